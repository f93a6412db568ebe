package dev.rollcall.memory.layers;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.CodexConfig;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All of a Codex home's memory at one moment. Reading it changes and creates nothing.
 *
 * @param stores both of them, in the order of the folders
 */
public record Memory(CodexConfig config, List<Store> stores) {
    public static Memory read(Host host) throws IOException {
        Tables.preload(host.codexDir());
        return of(Folders.read(host), host.now());
    }

    /** Reads the rest of memory: the rendered files and the databases. */
    public static Memory of(Folders folders, Instant now) {
        List<Store> stores = new ArrayList<>();
        for (Folder folder : folders.all()) {
            stores.add(Store.of(folder));
        }
        // Last, so that SQLite has had time to load.
        Map<Layout, Tables> tables = Tables.readAll(folders.config(), now);
        stores.replaceAll(store -> store.with(tables.get(store.folder().layout())));
        return new Memory(folders.config(), stores);
    }

    public Store main() {
        return stores.getFirst();
    }

    public List<Folder> folders() {
        return List.of(stores.get(0).folder(), stores.get(1).folder());
    }

    public Set<String> threadIds() {
        Set<String> ids = stores.get(0).threadIds();
        ids.addAll(stores.get(1).threadIds());
        return ids;
    }

    /** What the user should know of the state of memory before anything else, such as that it is off. */
    public List<String> notices() {
        boolean hasRows =
                !stores.get(0).outputs().isEmpty() || !stores.get(1).outputs().isEmpty();
        List<String> notices = new Folders(config, folders()).notices(hasRows);
        for (Store store : stores) {
            if (store.tables() != null && store.tables().fault() != null) {
                notices.add(store.tables().file() + " " + store.tables().fault() + ". Memory will not be changed.");
            } else if (store.tables() == null && !store.summaries().isEmpty()) {
                notices.add(store.folder().layout().folder() + " has no database, so usage is unknown.");
            }
        }
        return notices;
    }
}
