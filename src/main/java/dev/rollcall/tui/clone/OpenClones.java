package dev.rollcall.tui.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.clone.CloneSource;
import dev.rollcall.clone.PrepareClone;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Session;
import dev.rollcall.tui.app.Selection;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Makes sessions ready for the clone dialog. */
record OpenClones(List<Selection> sessions) implements Command<List<OpenClones.Source>> {
    /** One session, and whether its folder is no longer there. */
    record Source(Selection selection, CloneSource source, boolean homeless) {}

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public List<Source> run(Job job) throws IOException {
        Catalog catalog = Catalog.of(job);
        List<Source> sources = new ArrayList<>();
        for (Selection selection : sessions) {
            Session session = catalog.open(catalog.find(selection.id()));
            boolean homeless = !new File(session.header().cwd()).isDirectory();
            sources.add(new Source(selection, new PrepareClone(session).run(job), homeless));
        }
        return sources;
    }
}
