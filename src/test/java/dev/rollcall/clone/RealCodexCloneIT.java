package dev.rollcall.clone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.AppServer;
import dev.rollcall.harness.ModelRequest;
import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Reply;
import dev.rollcall.harness.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The real Codex records sessions, and then lists, shows and resumes each kind of clone of them. */
class RealCodexCloneIT {
    private static final List<String> TRIMS = List.of(
            "",
            "--strip-tools",
            "--strip-tools=aggressive",
            "--strip-tools=heavy",
            "--strip-tools=extreme",
            "--strip-reasoning",
            "--strip-reasoning=summary-only");
    private static final String PROMPT = "Prompt ";

    /** A recorded thread, and how an untouched fork of it resumed. */
    private record Source(String id, Path file, String text, RealCodex.Resumed resumed) {}

    private static final Map<String, Source> sources = new LinkedHashMap<>();

    @AutoClose
    private static RealCodex codex;

    @BeforeAll
    static void record(@TempDir Path root) throws Exception {
        codex = new RealCodex(root);
        Map<String, String> threads = new LinkedHashMap<>();
        try (AppServer server = codex.appServer()) {
            threads.put("code mode", work(server, server.startThread(), 1, 22));
            threads.put("legacy", work(server, server.startThread("historyMode", "legacy", "model", "gpt-5.5"), 1, 12));

            String compacted = work(server, server.startThread(), 1, 3);
            server.compact(compacted);
            threads.put("compacted", work(server, compacted, 4, 6));

            String parent = work(server, server.startThread(), 1, 2);
            threads.put("fork", work(server, server.fork(parent), 3, 4));
            work(server, parent, 5, 5);
        }
        for (Map.Entry<String, String> thread : threads.entrySet()) {
            String fork;
            Path file;
            try (AppServer server = codex.appServer()) {
                fork = server.fork(thread.getValue());
                file = Path.of(Trees.text(
                        server.call("thread/read", "threadId", thread.getValue())
                                .path("thread"),
                        "path"));
            }
            sources.put(
                    thread.getKey(), new Source(thread.getValue(), file, Files.readString(file), codex.resume(fork)));
        }
    }

    /** Plays turns with long output, a failure, a patch and commentary. */
    private static String work(AppServer server, String thread, int first, int last) throws Exception {
        for (int n = first; n <= last; n++) {
            Reply step = switch (n % 3) {
                case 0 ->
                    Reply.patch("*** Begin Patch\n*** Add File: note" + n + ".txt\n+第 " + n + "\n*** End Patch\n");
                case 1 -> Reply.run("seq 400").saying("Counting for " + n + ".");
                default -> Reply.run("echo broken >&2; exit 3");
            };
            server.turn(thread, PROMPT + n + ": \"見て\" 🙂\nplease", step, Reply.say("Answer " + n + "."));
        }
        return thread;
    }

    static Stream<Arguments> clones() {
        return sources.keySet().stream().flatMap(kind -> TRIMS.stream().map(trim -> Arguments.of(kind, trim)));
    }

    @ParameterizedTest
    @MethodSource("clones")
    void codexListsShowsAndResumesTheClone(String kind, String trim) throws Exception {
        Source source = sources.get(kind);
        String name = "Lean " + kind + trim;
        Stream<String> words = Stream.of("clone", source.id(), "--json", "--name", name, trim);
        JsonNode report = codex.sandbox()
                .rollcall(words.filter(word -> !word.isEmpty()).toArray(String[]::new))
                .json();
        String clone = Trees.text(report, "clonedThreadId");

        try (AppServer server = codex.appServer()) {
            List<String> names = server.picker().stream()
                    .filter(row -> Trees.text(row, "id").equals(clone))
                    .map(row -> Trees.text(row, "name"))
                    .toList();
            assertEquals(List.of(name), names);
        }
        RealCodex.Resumed resumed = codex.resume(clone);
        assertEquals(source.resumed().screen(), resumed.screen());
        assertFalse(resumed.request().isCompaction());
        assertEquals(conversation(source.resumed().request()), conversation(resumed.request()));
        assertTrue(conversation(resumed.request()).size() >= 8);
        if (trim.endsWith("extreme")) {
            assertEquals(List.of(), resumed.request().outputs());
        }
        assertEquals(source.text(), Files.readString(source.file()));
    }

    @Test
    void theNotesCommandPrintsAMaskedCallInTheReadOnlySandboxForACloneOfAClone() throws Exception {
        JsonNode first = codex.sandbox()
                .rollcall("clone", sources.get("legacy").id(), "--json")
                .json();
        JsonNode second = codex.sandbox()
                .rollcall("clone", Trees.text(first, "clonedThreadId"), "--json")
                .json();
        String file = Files.readString(Path.of(Trees.text(second, "clonedSessionFilePath")));
        String command = between(file, "run:\\n`", "`").replace(" ID ", " " + between(file, "\\n[masked ", "]") + " ");

        try (AppServer server = codex.appServer()) {
            String thread = server.startThread("sandbox", "read-only", "model", "gpt-5.5");
            server.turn(thread, "Look", Reply.run("touch probe; " + command), Reply.say("Seen."));
        }

        List<ModelRequest> requests = codex.model().requests();
        String printed = requests.getLast().outputs().get(0);
        assertTrue(printed.contains("seq 400") && printed.contains("\n399\n400"), printed);
        assertFalse(Files.exists(codex.sandbox().project().resolve("probe")));
    }

    private static String between(String text, String opening, String closing) {
        int from = text.indexOf(opening) + opening.length();
        return text.substring(from, text.indexOf(closing, from));
    }

    /** The prompts and then the answers that the model received, without the context that Codex injects. */
    private static List<String> conversation(ModelRequest request) {
        Stream<String> prompts = request.messages("user").stream().filter(text -> text.startsWith(PROMPT));
        return Stream.concat(prompts, request.messages("assistant").stream()).toList();
    }
}
