package dev.rollcall.memory.layers;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Parallel;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * All of a Codex home's memory at one moment. Reading it changes and creates nothing.
 *
 * @param stores both of them, the one that Codex reads first
 */
public record Memory(CodexConfig config, List<Store> stores) {
    public static Memory read(Host host) throws IOException {
        return read(host, folders -> {});
    }

    /** Also does work on the files, v1 first, in the time that it takes to load SQLite. */
    public static Memory read(Host host, Consumer<List<Folder>> meanwhile) throws IOException {
        requireHome(host);

        AtomicReference<CodexConfig> config = new AtomicReference<>();
        Map<Layout, Tables> tables = new EnumMap<>(Layout.class);
        List<Store> stores = new ArrayList<>();
        Parallel.each(2, piece -> {
            if (piece == 0) {
                config.set(CodexConfig.read(host.codexDir(), host.variables()));
                tables.putAll(Tables.readAll(requireNonNull(config.get()), host.now()));
            } else {
                List<Folder> folders = Folder.readAll(host.codexDir(), Layout.V1);
                for (Folder folder : folders) {
                    stores.add(Store.of(folder));
                }
                meanwhile.accept(folders);
            }
        });
        stores.replaceAll(store -> store.with(tables.get(store.folder().layout())));
        if (Layout.active(requireNonNull(config.get())) == Layout.V2) {
            Collections.reverse(stores);
        }
        return new Memory(requireNonNull(config.get()), stores);
    }

    /** Both stores' files, the main one first, without the cost of opening a database. Notices become warnings. */
    public static List<Folder> readFolders(Job job) throws IOException {
        Host host = job.host();
        requireHome(host);
        CodexConfig config = CodexConfig.read(host.codexDir(), host.variables());
        List<Folder> folders = new ArrayList<>(Folder.readAll(host.codexDir(), Layout.active(config)));
        if (isInOtherStore(config, folders)) {
            Collections.reverse(folders);
        }
        for (String notice : notices(
                config, folders, folders.get(0).isEmpty() && folders.get(1).isEmpty())) {
            job.warn(notice);
        }
        return folders;
    }

    private static void requireHome(Host host) {
        if (!Files.isDirectory(host.codexDir())) {
            throw Problem.failed("There is no Codex home here.")
                    .at(host.codexDir())
                    .next("Name one with --codex-dir.");
        }
    }

    /** The store that Codex reads. With memory off, as in a synced folder without a config, the one that has files. */
    public Store main() {
        return stores.get(isInOtherStore(config, folders()) ? 1 : 0);
    }

    private static boolean isInOtherStore(CodexConfig config, List<Folder> folders) {
        return !config.memories().enabled()
                && folders.get(0).isEmpty()
                && !folders.get(1).isEmpty();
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
        List<String> notices = notices(
                config, folders(), stores.get(0).isEmpty() && stores.get(1).isEmpty());
        for (Store store : stores) {
            if (store.tables() != null && store.tables().fault() != null) {
                notices.add(store.tables().file() + " " + store.tables().fault() + ". Memory will not be changed.");
            } else if (store.tables() == null && !store.summaries().isEmpty()) {
                notices.add(store.folder().layout().folder() + " has no database, so usage is unknown.");
            }
        }
        return notices;
    }

    private static List<String> notices(CodexConfig config, List<Folder> folders, boolean empty) {
        List<String> notices = new ArrayList<>();
        if (config.fault() != null) {
            notices.add(config.fault());
        }
        if (!config.memories().enabled()) {
            notices.add("Memory is off: Codex neither writes nor reads it until config.toml sets features.memories.");
        } else if (!config.memories().injected()) {
            notices.add("Memory is not injected: config.toml sets memories.use_memories to false.");
        }
        if (empty) {
            notices.add("Memory is empty.");
        }
        for (Folder folder : folders) {
            for (String name : folder.unreadable()) {
                notices.add(folder.qualified(name) + " is UTF-16 or binary, so it cannot be read. Save it as UTF-8.");
            }
        }
        return notices;
    }
}
