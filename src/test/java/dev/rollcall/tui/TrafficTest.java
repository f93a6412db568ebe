package dev.rollcall.tui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Rollcall;
import dev.rollcall.bus.Host;
import dev.rollcall.handoff.SaveHandoff;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import dev.rollcall.memory.MadeMemory;
import dev.rollcall.memory.MadeMemory.Topic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the app sends to the terminal, on lists that are longer than the screen and whose rows are all unlike. */
class TrafficTest {
    private static final int MOST_BYTES = 500;
    private static final int ITEMS = 60;
    private static final List<String> ENGLISH =
            List.of("why", "does", "the", "upload", "fail", "after", "a", "restart", "of", "queue", "workers", "again");
    private static final List<String> JAPANESE = List.of("検索", "結果を", "改善する", "原因", "調べて", "テスト", "ください");

    /** The keys that lead to each list or text from the start. */
    private static final Map<String, String> VIEWS = new TreeMap<>(Map.of(
            "sessions", "1",
            "turns", "2",
            "transcript", "2 Enter",
            "memory", "3",
            "memory review", "3 t",
            "handoff", "4",
            "search", "S q u e u e",
            "disk", "U p",
            "keys", "?",
            "clone", "c"));

    private static Host host;

    @BeforeAll
    static void writeHome(@TempDir Path home) throws IOException {
        Account user = new Account(home);
        user.variables.put("LANG", "C.UTF-8");
        Random random = new Random(1);
        List<Topic> topics = new ArrayList<>();
        Path newest = home;
        for (int number = 1; number <= ITEMS; number++) {
            String folder =
                    home.resolve("src/" + words(random, 2).replace(' ', '-')).toString();
            if (number % 5 != 1) {
                Files.createDirectories(Path.of(folder));
            }
            Rollout session = new Rollout(number, true, "cwd", folder);
            for (int turn = number == ITEMS ? ITEMS : 1 + random.nextInt(3); turn > 0; turn--) {
                session.prompt(words(random, 5 + random.nextInt(50)));
                session.run("make", (words(random, 12) + "\n").repeat(random.nextInt(300)), 0);
                session.answer(Stream.generate(() -> words(random, 30))
                        .limit(number == ITEMS ? 80 : 1)
                        .collect(Collectors.joining("\n")));
            }
            session.writeTo(user.codex);
            newest = Path.of(folder);
            topics.add(Topic.of(
                    number,
                    words(random, 12),
                    folder,
                    40 + number,
                    number % 3,
                    number % 2 == 0 ? "" : "group " + number,
                    words(random, 20)));
        }
        MadeMemory.write(user.codex, MadeMemory.Era.V1, topics, List.of());
        host = user.host();
        List<String> actions =
                Stream.generate(() -> words(random, 12)).limit(ITEMS).toList();
        Draft draft = new Draft(
                "Go on", List.of(), List.of(), List.of(), List.of(), List.of(), actions, List.of(), List.of());
        try (Rollcall rollcall = Rollcall.open(host)) {
            rollcall.run(new SaveHandoff(newest, draft));
        }
    }

    private static String words(Random random, int count) {
        List<String> words = random.nextBoolean() ? ENGLISH : JAPANESE;
        return random.ints(count, 0, words.size()).mapToObj(words::get).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({"60, 12", "80, 24", "120, 32", "240, 50"})
    void aMoveSendsLittleAndAnIdleScreenNothing(int columns, int rows) throws IOException {
        List<String> moves = new ArrayList<>(Collections.nCopies(ITEMS, "Down"));
        moves.addAll(Collections.nCopies(ITEMS, "Up"));
        Map<String, Integer> most = new TreeMap<>();
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        try (Headless app = Headless.on(host, sent, columns, rows)) {
            for (Map.Entry<String, String> view : VIEWS.entrySet()) {
                app.press(view.getValue().split(" ", -1));
                for (String move : moves) {
                    sent.reset();
                    app.press(move);
                    most.merge(view.getKey(), sent.size(), Math::max);
                }
                sent.reset();
                app.pass(Duration.ofSeconds(4));
                assertEquals("", sent.toString(UTF_8), view.getKey());
                app.press("Esc", "Esc");
            }
        }
        assertTrue(most.values().stream().allMatch(bytes -> bytes > 0 && bytes < MOST_BYTES), most::toString);
    }
}
