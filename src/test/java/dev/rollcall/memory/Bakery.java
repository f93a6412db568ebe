package dev.rollcall.memory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Main;
import dev.rollcall.bus.Host;
import dev.rollcall.json.Json;
import dev.rollcall.memory.MadeMemory.Era;
import dev.rollcall.memory.MadeMemory.Topic;
import dev.rollcall.program.Child;
import dev.rollcall.store.Sqlite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scratch user whose memory has one thread of each kind, and the means to run rollcall as that user. */
public final class Bakery {
    public static final Topic OVEN = Topic.of(
            1,
            "Calibrate the oven probe",
            "/srv/kitchen",
            3,
            7,
            "kitchen devices",
            "The probe reads 4 degrees low, so `oven.cfg` holds an offset.",
            "Run `make check` before every commit.");
    public static final Topic MIXER = Topic.of(
            2,
            "Flash mixer firmware 1.2",
            "/srv/kitchen",
            40,
            0,
            "kitchen devices",
            "Unplug the dough hook while flashing the mixer.");
    public static final Topic NEW_MIXER = Topic.of(
            3,
            "Flash mixer firmware 1.3",
            "/srv/kitchen",
            5,
            25,
            "kitchen devices",
            "The bootloader waits 8 s for a key.");
    public static final Topic TILL = Topic.of(
            4,
            "Round prices at the till",
            "/srv/till",
            9,
            2,
            "till software",
            "Cash totals round to five cents.",
            "Before every commit, run `make check`.",
            "Never run `make check` before a commit of receipts.");
    public static final Topic HELLO = Topic.of(5, "Say hello", "/srv/till", 20, 0, "", "The assistant greeted back.");
    public static final Topic PORT =
            Topic.of(6, "Find the printer port", "/srv/till", 15, 0, "", "The printer listens on 9100.");
    public static final Topic FONT = Topic.of(7, "Pick a menu font", "/srv/menu", 30, 19, "", "A serif was chosen.");
    public static final Topic MAP = Topic.of(8, "Map the modules", "/srv/menu", 30, 20, "", "There are six modules.");
    public static final Topic YOUNG =
            Topic.of(9, "Explain a warning", "/srv/menu", 13, 0, "", "A variable was unused.");
    public static final Topic FRESH = Topic.of(10, "Count the flour", "/srv/kitchen", 0, 0, "", "Sacks weigh 25 kg.");
    public static final List<Topic> TOPICS =
            List.of(OVEN, MIXER, NEW_MIXER, TILL, HELLO, PORT, FONT, MAP, YOUNG, FRESH);

    private static final String RULE = "Ask before ordering supplies.";

    /** How a command line ended. */
    public record Result(int exitCode, String out, String err) {
        public Json json() {
            assertEquals(0, exitCode, err);
            return Json.tryParse(out);
        }

        void refused(String words) {
            assertEquals(3, exitCode, out + err);
            assertTrue(err.contains(words), err);
        }
    }

    final Path user;
    final Path home;
    final Path folder;
    final Path database;
    final Map<String, String> variables = new HashMap<>();
    Instant now = MadeMemory.NOW;

    public Bakery(Path user, Era era) throws IOException {
        this(user, Files.createDirectories(user.resolve(".codex")), era);
        MadeMemory.write(
                home,
                era,
                TOPICS,
                List.of(
                        "Run `make check` before every commit.",
                        "Cash totals round to five cents.",
                        RULE + " [ad-hoc note]"));
        MadeMemory.index(home, TOPICS);
        Files.writeString(
                home.resolve("config.toml"),
                "[features]\nmemories = true\n[memories]\nversion = \"" + (era == Era.V2 ? "v2" : "v1") + "\"\n");
        write("extensions/ad_hoc/notes/2027-02-01T08-00-00-supplies.md", "# Supplies\n\n- " + RULE + "\n");
        git("init", "-q");
        commitAll();
    }

    /** The user of a home that exists already. */
    Bakery(Path user, Path home, Era era) {
        this.user = user;
        this.home = home;
        this.folder = home.resolve(era.folder);
        this.database = home.resolve(era.database);
        variables.putAll(Map.of("HOME", user.toString(), "PATH", System.getenv("PATH")));
    }

    public Host host() {
        return Host.of(Map.copyOf(variables), user, Clock.fixed(now, ZoneOffset.UTC));
    }

    public Result run(String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(List.of(words), host(), InputStream.nullInputStream(), out, err);
        return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a memory command with {@code --yes --json}. */
    public Json memory(String... words) {
        return attempt(words).json();
    }

    Result attempt(String... words) {
        return run(Stream.concat(Stream.of("--yes", "--json", "memory"), Stream.of(words))
                .toArray(String[]::new));
    }

    /** Puts a stand-in for Codex first on PATH, which notes the arguments of each {@code exec}. */
    public void codexAnswering(String answer) throws IOException {
        Files.writeString(user.resolve("answer"), answer);
        Path codex =
                Files.writeString(Files.createDirectories(user.resolve("bin")).resolve("codex"), """
                #!/bin/sh
                [ "$1" = exec ] || exit 0
                echo "$@" >> "$HOME/arguments"
                while [ "$1" != -o ]; do shift; done
                cp "$HOME/answer" "$2"
                """);
        Files.setPosixFilePermissions(codex, PosixFilePermissions.fromString("rwx------"));
        variables.put("PATH", codex.getParent() + ":" + variables.get("PATH"));
    }

    void undo() {
        run("undo", "--yes", "--json").json();
    }

    public String read(String name) throws IOException {
        return new String(Files.readAllBytes(folder.resolve(name)), UTF_8);
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    void replace(String name, String old, String fresh) throws IOException {
        assertTrue(read(name).contains(old), old);
        write(name, read(name).replace(old, fresh));
    }

    String git(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Codex", "-c", "user.email=codex@localhost"));
        command.addAll(List.of(arguments));
        return Child.run(host().process(command).directory(folder.toFile()), new byte[0])
                .requireSuccess();
    }

    void commitAll() throws IOException {
        git("add", "-A");
        git("commit", "-qm", "baseline");
    }

    void sql(String statement, Object... arguments) throws IOException {
        try (Sqlite open = Sqlite.readWrite(database)) {
            open.update(statement, arguments);
        }
    }

    /** The first column of each row, joined by commas. */
    static String select(Path database, String query) throws IOException {
        try (Sqlite open = Sqlite.readOnly(database)) {
            return open.query(query).stream()
                    .map(row -> String.valueOf(
                            row.values().values().stream().findFirst().orElse(null)))
                    .collect(Collectors.joining(","));
        }
    }

    /** Every memory file with its mode, every row, and what git holds uncommitted. */
    public Map<String, String> state() throws IOException {
        Map<String, String> state = files(folder);
        state.keySet().removeIf(name -> name.startsWith(".git/"));
        for (Path file : new TreeSet<>(List.of(database, home.resolve("state_5.sqlite")))) {
            try (Sqlite open = Sqlite.readOnly(file)) {
                for (String table : List.of("stage1_outputs", "jobs", "threads")) {
                    if (!open.columns(table).isEmpty()) {
                        state.put(
                                table,
                                open.query("SELECT * FROM " + table + " ORDER BY 1, 2").stream()
                                        .map(row -> new TreeMap<>(row.values()) + "\n")
                                        .collect(Collectors.joining()));
                    }
                }
            }
        }
        state.put("git status", git("--no-optional-locks", "status", "--porcelain"));
        return state;
    }

    static Map<String, String> files(Path root) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(
                        root.relativize(path).toString(),
                        PosixFilePermissions.toString(Files.getPosixFilePermissions(path))
                                + Files.readString(path, ISO_8859_1));
            }
        }
        return files;
    }

    static List<String> texts(Json array) {
        return array.elements().stream().map(Json::text).toList();
    }

    static List<String> each(Json array, String key) {
        return array.elements().stream().map(element -> element.get(key).text()).toList();
    }
}
