package dev.rollcall.tui.app;

import dev.rollcall.bus.Event;
import dev.rollcall.bus.Host;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The three lines around the panes: tabs, status and footer. */
final class Bars {
    private static final String GAP = "  ";

    private Bars() {}

    static void tabs(App app, Canvas line) {
        int x = 0;
        for (int i = 0; i < app.desk().panes().size(); i++) {
            Pane pane = app.desk().panes().get(i);
            boolean focused = pane.equals(app.desk().focused());
            String tab = (i + 1) + " " + pane.tab();
            x = line.text(x, 0, focused ? "[" + tab + "]" : " " + tab + " ", focused ? Style.HEADING : Style.PLAIN);
        }
        Host host = app.host();
        String mode = host.readOnly() ? " [read-only]" : "";
        String machine = host.variable("HOSTNAME").map(name -> name + ":").orElse("");
        String home =
                Cells.cut(machine + host.abbreviate(host.codexDir().toString()), line.width() - x - 1 - mode.length());
        Styled place = Styled.of(home, Style.FAINT).add(mode, Style.WARN);
        line.text(line.width() - place.width(), 0, place);
    }

    static void status(App app, Canvas line) {
        Optional<Prompt> prompt = app.prompt();
        if (prompt.isPresent()) {
            prompt.get().draw(line);
        } else if (app.message().width() > 0) {
            line.line(0, app.message());
        } else {
            app.tasks()
                    .foremost()
                    .ifPresent(task -> progress(task, line, app.top().typing()));
        }
    }

    private static void progress(Task<?> task, Canvas line, boolean typing) {
        Event.Progress progress = task.progress().orElse(null);
        Styled text = Styled.of(progress == null ? task.activity() + "..." : progress.activity());
        if (progress != null && progress.total() > 0) {
            text = text.add(GAP)
                    .bar(progress.bytes(), progress.total(), line.width() / 6, Style.ACCENT)
                    .add(" " + Units.percent(progress.bytes(), progress.total()) + "%");
        }
        // Work that takes a moment is megabytes; a smaller total counts records or sessions.
        if (progress != null && progress.total() >= 1 << 20) {
            text = text.add(GAP + Units.bytes(progress.bytes()) + "/" + Units.bytes(progress.total()));
        }
        if (progress != null && progress.tokens() > 0) {
            text = text.add(GAP + Units.tokens(progress.tokens(), false) + " tokens");
        }
        line.line(0, text);
        Styled cancel = hint(typing ? "Ctrl-C" : "x", "cancel");
        line.text(line.width() - cancel.width(), 0, cancel);
    }

    /** As many of the view's keys as fit, then the keys that always show. */
    static void footer(App app, Canvas line) {
        Optional<Prompt> prompt = app.prompt();
        if (prompt.isPresent()) {
            line.line(0, prompt.get().hint());
            return;
        }
        boolean typing = app.top().typing();
        Styled last = app.desk().stack().isEmpty() ? Styled.EMPTY : hint("Esc", "back");
        List<Styled> own = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Keys.Active section : app.keys().active(app)) {
            for (Keymap.Binding<?> binding : section.keymap().bindings()) {
                String key = binding.keys().getFirst();
                if (taken.addAll(binding.keys()) && !binding.label().isEmpty() && !(typing && key.length() == 1)) {
                    if (section.keymap() == Keys.EVERYWHERE) {
                        last = last.add(hint(key, binding.label()));
                    } else {
                        own.add(hint(key, binding.label()));
                    }
                }
            }
        }
        Styled footer = Styled.EMPTY;
        for (Styled hint : own) {
            if (footer.width() + hint.width() + last.width() > line.width() + GAP.length()) {
                break;
            }
            footer = footer.add(hint);
        }
        footer = footer.add(last);
        line.line(0, footer.slice(GAP.length(), footer.text().length()));
    }

    private static Styled hint(String key, String label) {
        return Styled.of(GAP).add(key, Style.HEADING).add(" " + label);
    }
}
