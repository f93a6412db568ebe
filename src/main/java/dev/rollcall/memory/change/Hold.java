package dev.rollcall.memory.change;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexConfig;
import dev.rollcall.memory.layers.Tables;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.store.Sqlite;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The right to change memory: a lock against other rollcall processes, and the lease of each store's database. */
final class Hold implements Closeable {
    private final Deque<Closeable> held = new ArrayDeque<>();
    private final Map<Path, Sqlite> databases = new LinkedHashMap<>();
    private final List<Path> leased = new ArrayList<>();
    private final CodexConfig config;

    private Hold(CodexConfig config) {
        this.config = config;
    }

    static Hold take(Host host) throws IOException {
        Hold hold = new Hold(CodexConfig.read(host.codexDir(), host.variables()));
        if (hold.config.fault() != null) {
            throw Problem.refused(hold.config.fault()).next("It may move Codex's databases, so nothing was changed.");
        }
        for (Tables tables : Tables.readJobs(hold.config, host.now()).values()) {
            tables.requireWritable();
            hold.leased.add(tables.file());
        }
        try {
            hold.lock(host);
            for (Path file : hold.leased) {
                hold.held.push(Lease.take(file, hold.database(file), host.now()));
            }
            return hold;
        } catch (IOException | RuntimeException failure) {
            hold.close();
            throw failure;
        }
    }

    /** Whether a run that is under way, or was killed, may have a lease. It is told without opening a database. */
    static boolean isTaken(Host host) {
        return lockFile(host).toFile().length() > 0;
    }

    /** It is empty unless it is held, or its holder was killed. */
    private static Path lockFile(Host host) {
        return host.stateDir()
                .resolve("memory")
                .resolve(PrivateFiles.key(PrivateFiles.real(host.codexDir())) + ".lock");
    }

    private void lock(Host host) throws IOException {
        Path file = lockFile(host);
        PrivateFiles.createFolders(requireNonNull(file.getParent()));
        FileChannel channel = PrivateFiles.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        held.push(channel);
        Problem taken = Problem.refused("Another rollcall is changing memory. Nothing was changed.");
        try {
            if (channel.tryLock() == null) {
                throw taken;
            }
        } catch (OverlappingFileLockException inThisProcess) {
            throw taken;
        }
        channel.write(ByteBuffer.allocate(1), 0);
        held.push(() -> channel.truncate(0));
    }

    /** Whether this database holds a store's tables. */
    boolean leases(Path file) {
        return leased.contains(file);
    }

    Path sqliteHome() {
        return config.sqliteHome();
    }

    /** A database, open for writing until the hold ends. */
    Sqlite database(Path file) throws IOException {
        Sqlite database = databases.get(file);
        if (database == null) {
            database = Sqlite.readWrite(file);
            databases.put(file, database);
            held.push(database);
        }
        return database;
    }

    /** The databases that are open. */
    Map<Path, Sqlite> databases() {
        return Collections.unmodifiableMap(databases);
    }

    /** Does work inside a transaction on every open database. */
    void transaction(Sqlite.Work work) throws IOException {
        Sqlite.Work nested = work;
        for (Sqlite database : databases.values()) {
            Sqlite.Work inner = nested;
            nested = () -> database.transaction(inner);
        }
        nested.run();
    }

    @Override
    public void close() throws IOException {
        if (!held.isEmpty()) {
            try {
                held.pop().close();
            } finally {
                close();
            }
        }
    }
}
