package dev.rollcall.tui.app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which view is where: the panes, the focus, and the pages and dialogs that lie on top of them. */
public final class Desk {
    private final List<Pane> panes;
    private final List<View> stack = new ArrayList<>();
    private final Map<Pane, String> followed = new HashMap<>();
    private int focus;
    private boolean zoomed;

    /** Makes a desk whose first pane decides which session the others follow. */
    Desk(List<Pane> panes) {
        this.panes = panes;
    }

    public List<Pane> panes() {
        return panes;
    }

    public Pane focused() {
        return panes.get(focus);
    }

    /** The pages and dialogs that are open, lowest first. */
    public List<View> stack() {
        return stack;
    }

    View top() {
        return stack.isEmpty() ? focused() : stack.getLast();
    }

    /** Closes all pages and goes to a pane. */
    public void focus(int index) {
        List.copyOf(stack).forEach(this::close);
        focus = index;
        follow(focused());
    }

    public void cycle(int step) {
        focus(Math.floorMod(focus + step, panes.size()));
    }

    public void zoom() {
        zoomed = !zoomed;
    }

    boolean isZoomed() {
        return zoomed;
    }

    void open(View view) {
        stack.add(view);
    }

    void close(View view) {
        if (stack.remove(view)) {
            view.closed();
        }
    }

    void back() {
        View view = top();
        if (view.back()) {
            return;
        }
        if (!stack.isEmpty()) {
            close(view);
        } else if (zoomed) {
            zoomed = false;
        } else {
            focus(0);
        }
    }

    /** The session of the uppermost view that is on one. */
    public Optional<Selection> selection() {
        for (int i = stack.size() - 1; i >= 0; i--) {
            if (stack.get(i).selection().isPresent()) {
                return stack.get(i).selection();
            }
        }
        return panes.getFirst().selection();
    }

    /**
     * Brings the panes in view to the selected session. A move of the cursor must stay cheap on a slow link, so after
     * the start a pane that already shows a session follows only when the user goes to it.
     */
    void follow(boolean allInView, boolean starting) {
        for (Pane pane : panes) {
            if (pane.equals(focused()) || (allInView && (starting || !followed.containsKey(pane)))) {
                follow(pane);
            }
        }
    }

    private void follow(Pane pane) {
        Selection session = panes.getFirst().selection().orElse(null);
        if (session != null && !session.id().equals(followed.put(pane, session.id()))) {
            pane.follow(session);
        }
    }
}
