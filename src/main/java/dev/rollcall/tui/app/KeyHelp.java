package dev.rollcall.tui.app;

import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keys that work just now, as a dialog. */
final class KeyHelp {
    private static final int KEY_COLUMN = 14;

    private KeyHelp() {}

    static void open(App app) {
        if (app.top().title().equals("Keys")) {
            app.desk().back();
            return;
        }
        List<Styled> lines = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Keys.Active section : app.keys().active(app)) {
            lines.add(Styled.of(section.keymap().title(), Style.HEADING));
            for (Keymap.Binding<?> binding : section.keymap().bindings()) {
                if (taken.addAll(binding.keys())) {
                    lines.add(Styled.of(" ")
                            .left(String.join(" ", binding.keys()), KEY_COLUMN, Style.STRONG)
                            .add(binding.help()));
                }
            }
        }
        app.open(new Pager(app, "Keys", lines));
    }
}
