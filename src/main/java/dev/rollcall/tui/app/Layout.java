package dev.rollcall.tui.app;

import dev.rollcall.text.Cells;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where everything goes on a screen of any size. */
final class Layout {
    private static final int LEAST_WIDTH = 60;
    private static final int LEAST_HEIGHT = 12;
    private static final int ROOMY_WIDTH = 120;
    private static final int ROOMY_HEIGHT = 32;
    private static final int DETAIL_WIDTH = 76;
    private static final int DETAIL_HEIGHT = Pane.Detail.ROWS + 2;

    private static final int MOST_OTHER_ROWS = 14;

    private final App app;
    private final Desk desk;
    private int width = 80;
    private int height = 24;
    private boolean showedAll;

    Layout(App app, Desk desk) {
        this.app = app;
        this.desk = desk;
    }

    boolean fitsStatusLine(String text) {
        return Cells.width(text) <= width - 2;
    }

    boolean fits() {
        return width >= LEAST_WIDTH && height >= LEAST_HEIGHT;
    }

    boolean showsAllPanes() {
        return width >= ROOMY_WIDTH && height >= ROOMY_HEIGHT && !desk.isZoomed();
    }

    void draw(Canvas screen) {
        width = screen.width();
        height = screen.height();
        if (!fits()) {
            screen.lines(List.of(
                    Styled.of("The terminal is too small.", Style.STRONG),
                    Styled.of("It is " + width + "x" + height + ", and rollcall needs " + LEAST_WIDTH + "x"
                            + LEAST_HEIGHT + "."),
                    Styled.of("Enlarge it to go on, or press q to quit.")));
            return;
        }
        if (showsAllPanes() && !showedAll) {
            app.followSoon();
        }
        showedAll = showsAllPanes();
        Canvas body = screen.rows(1, height - 3);
        List<View> stack = desk.stack();
        int page = stack.size() - 1;
        while (page >= 0 && stack.get(page) instanceof Dialog) {
            page--;
        }
        if (page >= 0) {
            frame(stack.get(page), body);
        } else if (showsAllPanes()) {
            allPanes(body);
        } else {
            onePane(body);
        }
        for (View view : stack.subList(page + 1, stack.size())) {
            dialog((Dialog) view, body);
        }
        Bars.tabs(app, screen.rows(0, 1).padded());
        Bars.status(app, screen.rows(height - 2, 1).padded());
        Bars.footer(app, screen.rows(height - 1, 1).padded());
    }

    private void onePane(Canvas body) {
        boolean room = body.height() >= 3 * DETAIL_HEIGHT;
        Optional<Pane.Detail> detail = room ? desk.focused().detail(width - 4) : Optional.empty();
        int split = body.height() - (detail.isPresent() ? DETAIL_HEIGHT : 0);
        frame(desk.focused(), body.rows(0, split));
        detail.ifPresent(shown -> detail(shown, body.below(split)));
    }

    /**
     * The focused pane across the top, then its detail beside the log, then the other panes in a row. Nothing stands
     * beside the list that moves, since a terminal can only scroll whole lines.
     */
    private void allPanes(Canvas body) {
        int others = Math.min(MOST_OTHER_ROWS, body.height() * 3 / 10);
        int upper = body.height() - DETAIL_HEIGHT - others;
        frame(desk.focused(), body.rows(0, upper));

        int wide = Math.max(DETAIL_WIDTH, width * 58 / 100);
        Optional<Pane.Detail> detail = desk.focused().detail(wide - 4);
        detail.ifPresent(shown -> detail(shown, body.area(0, upper, wide, DETAIL_HEIGHT)));
        activity(body.area(detail.isPresent() ? wide : 0, upper, width, DETAIL_HEIGHT));

        List<Pane> panes = new ArrayList<>(desk.panes());
        panes.remove(desk.focused());
        for (int i = 0; i < panes.size(); i++) {
            int left = width * i / panes.size();
            frame(panes.get(i), body.area(left, upper + DETAIL_HEIGHT, width * (i + 1) / panes.size() - left, others));
        }
    }

    private void frame(View view, Canvas area) {
        view.draw(area.box(view.title(), view.equals(app.top())));
        area.status(view.status());
    }

    private static void detail(Pane.Detail detail, Canvas area) {
        area.box(detail.title(), false).padded().lines(detail.lines());
    }

    private void activity(Canvas area) {
        Canvas inside = area.box("Activity", false).padded();
        List<Styled> log = app.tasks().log();
        int first = Math.max(0, log.size() - inside.height());
        for (int i = first; i < log.size(); i++) {
            inside.line(i - first, log.get(i));
        }
        inside.text(0, 0, log.isEmpty() ? "What you do appears here as a command." : "", Style.FAINT);
    }

    private void dialog(Dialog dialog, Canvas body) {
        int columns = Math.min(dialog.width(), width);
        int wanted = dialog.height(columns - 4) + 2;
        // A sliver of the panes' borders around it would only confuse.
        int rows = wanted > body.height() - 3 ? body.height() : wanted;
        // Text that scrolls must have whole lines to itself.
        columns = columns > width - 6 || wanted > rows ? width : columns;
        Canvas area = body.area((width - columns) / 2, (body.height() - rows) / 3, columns, rows);
        boolean focused = dialog.equals(app.top());
        dialog.draw(area.box(dialog.title(), focused).padded());
        area.status(dialog.status());
    }
}
