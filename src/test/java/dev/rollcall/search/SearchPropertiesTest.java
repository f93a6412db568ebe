package dev.rollcall.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.github.luben.zstd.Zstd;
import dev.rollcall.Rollcall;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.WithAccountPerTry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SearchPropertiesTest extends WithAccountPerTry {
    private static final List<String> PIECES = List.of(
            "retry",
            "Retry",
            "RE",
            "try",
            "src/Main.java",
            "C:\\new\\bin",
            "\\u0041",
            "\\n",
            "say(\"hi\")",
            "100%",
            "a_b",
            "a*b",
            "OR",
            "it's",
            "データ",
            "漢字",
            "ПРИВЕТ",
            "привет",
            "École",
            "éCOLE",
            "ΟΔΟΣ",
            "οδος",
            "İz",
            "ız",
            "Iz",
            "\u212a",
            "k",
            "🙂",
            "𐐀",
            "𐐨",
            "abababab",
            "ababc",
            "a_very_long_identifier_of_more_than_thirty_two_bytes");
    private static final List<String> GAPS = List.of(" ", " ", "", "\n", "\t", "\033[31m");

    @Property(tries = 40)
    void hitsAgreeWithAPlainScanWhileTheHomeChanges(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Map<Integer, Rollout> sessions = new HashMap<>();
        Map<Integer, Path> files = new HashMap<>();
        for (int round = 0; round < 10; round++) {
            int number = random.nextInt(1, 5);
            if (files.containsKey(number)) {
                Files.delete(files.remove(number));
            }
            if (random.nextInt(5) == 0) {
                sessions.remove(number);
            } else {
                Rollout session = sessions.computeIfAbsent(number, key -> new Rollout(key, random.nextBoolean()));
                files.put(number, save(addTurn(session, random), random));
            }
            for (int i = 0; i < 4; i++) {
                List<String> terms = Stream.generate(() -> term(random))
                        .limit(random.nextInt(1, 3))
                        .toList();
                assertEquals(PlainScan.hits(user.codex, terms), search(terms), terms::toString);
            }
        }
    }

    @Property(tries = 3000)
    void aProbeFindsExactlyWhatIndexOfFinds(@ForAll long seed) {
        Random random = new Random(seed);
        String term = letters(random, "ab", random.nextInt(1, 7));
        String text = letters(random, "abABc", random.nextInt(30));
        int from = random.nextInt(text.length() + 1);
        int to = random.nextInt(from, text.length() + 1);
        assertEquals(
                text.substring(from, to).toLowerCase(Locale.ROOT).contains(term),
                new Probe(term).mayBeIn(text.getBytes(UTF_8), from, to));
    }

    private static String letters(Random random, String alphabet, int length) {
        return random.ints(length, 0, alphabet.length())
                .mapToObj(at -> alphabet.substring(at, at + 1))
                .collect(Collectors.joining());
    }

    private List<String> search(List<String> terms) {
        String query = terms.stream().map(term -> '"' + term + '"').collect(Collectors.joining(" "));
        try (Rollcall rollcall = Rollcall.open(user.host())) {
            return rollcall.run(new Search(query)).stream()
                    .map(hit ->
                            hit.threadId() + " " + hit.turn() + " " + hit.kind().singular())
                    .sorted()
                    .toList();
        }
    }

    /** A part of one or two pieces, in some letter case. */
    private static String term(Random random) {
        int[] letters = (pick(PIECES, random) + pick(List.of("", "", " " + pick(PIECES, random)), random))
                .codePoints()
                .toArray();
        int from = random.nextInt(Math.min(3, letters.length));
        int to = Math.max(from + 1, letters.length - random.nextInt(3));
        boolean capitals = random.nextBoolean();
        int[] cased = Arrays.stream(letters, from, to)
                .map(c -> capitals ? Character.toUpperCase(c) : c)
                .toArray();
        String term = new String(cased, 0, cased.length);
        boolean fitsInQuotes =
                !term.contains("\" ") && !term.isBlank() && term.strip().equals(term);
        return fitsInQuotes && !"/".contains(term) ? term : term(random);
    }

    private static Rollout addTurn(Rollout session, Random random) {
        session.prompt(text(random, 6));
        for (int calls = random.nextInt(4); calls > 0; calls--) {
            if (random.nextInt(4) == 0) {
                String lines = text(random, 8).replace("\n", "\n+");
                session.custom("apply_patch", "*** Begin Patch\n*** Add File: z\n+" + lines + "\n*** End Patch", "");
            } else {
                session.run(text(random, 4), text(random, 12), 0);
            }
        }
        return session.answer(text(random, 8));
    }

    private static String text(Random random, int most) {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(1, most); left > 0; left--) {
            text.append(pick(PIECES, random)).append(pick(GAPS, random));
        }
        return text.toString();
    }

    /** In any of the ways in which a rollout can be spelled and stored. */
    private Path save(Rollout session, Random random) throws IOException {
        String text = switch (random.nextInt(5)) {
            case 0 ->
                session.text()
                        .chars()
                        .mapToObj(c -> c < 0x80 ? Character.toString(c) : "\\u%04x".formatted(c))
                        .collect(Collectors.joining());
            case 1 -> session.text().replace("/", "\\/");
            case 2 -> session.text().replace("\n", "\r\n");
            default -> session.text();
        };
        boolean compressed = random.nextInt(4) == 0;
        Path folder = user.codex.resolve(random.nextInt(4) == 0 ? "archived_sessions" : "sessions/2027/01/01");
        Path file = Files.createDirectories(folder)
                .resolve("rollout-2027-01-01T10-00-00-" + session.id + (compressed ? ".jsonl.zst" : ".jsonl"));
        return Files.write(file, compressed ? Zstd.compress(text.getBytes(UTF_8)) : text.getBytes(UTF_8));
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
