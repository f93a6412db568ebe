package dev.rollcall.tui;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keys;
import dev.rollcall.tui.app.Loop;
import dev.rollcall.tui.app.Pane;
import dev.rollcall.tui.app.Views;
import dev.rollcall.tui.handoff.HandoffPane;
import dev.rollcall.tui.memory.MemoryPane;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.sessions.SessionsPane;
import dev.rollcall.tui.turns.TurnsPane;
import java.util.List;

/** Puts the features' panes and keys into the app. */
final class Features implements Views {
    private Features() {}

    /** Makes the app and starts listing the sessions. The other panes load once the first rows are on the screen. */
    static Loop start(Host host, Bus bus, Look look) {
        Loop loop = new Loop(host, bus, look, new Features());
        App app = loop.app();
        app.pane(SessionsPane.class).load(() -> app.desk().panes().forEach(Pane::start));
        return loop;
    }

    @Override
    public List<Pane> panes(App app) {
        return List.of(new SessionsPane(app), new TurnsPane(app), new MemoryPane(app), new HandoffPane(app));
    }

    @Override
    public Keys keys() {
        return new Keys(KeyTable.SESSION, KeyTable.OUTSIDE_DIALOGS);
    }
}
