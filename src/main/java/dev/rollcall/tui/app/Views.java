package dev.rollcall.tui.app;

import java.util.List;

/** What the features put into the app, which itself knows none of them. */
public interface Views {
    /** The panes, of which the first decides which session the others follow. */
    List<Pane> panes(App app);

    Keys keys();
}
