package dev.rollcall.memory;

import static dev.rollcall.memory.Bakery.files;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.memory.MadeMemory.Era;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Memory as editors and word processors leave it gives the same result as Codex's own. */
class SavedFormsTest {
    private static final String NO_BREAK = "\u00a0";

    static Stream<Arguments> forms() {
        return Stream.of(
                Arguments.of("\n", "\r"),
                Arguments.of("\n", "\r\n"),
                Arguments.of("# ", "#" + NO_BREAK),
                Arguments.of("Task ", "Task" + NO_BREAK),
                Arguments.of(" [", NO_BREAK + "["),
                Arguments.of("-hoc note", "-hoc" + NO_BREAK + "note"),
                Arguments.of("\n- ", "\n-" + NO_BREAK),
                Arguments.of("\n- ", "\n-\t"),
                Arguments.of("\n- ", "\n+ "),
                Arguments.of("five cents.", "five cents.\0"));
    }

    /** The words of every file after one change of each kind. */
    private static Map<String, String> changed(Path user, String usual, String saved) throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        for (String name : markdown(bakery).keySet()) {
            bakery.write(name, bakery.read(name).replace(usual, saved));
        }
        for (String command : List.of("forget 01a30001", "dedupe", "compress", "trim", "rules edit 1 Sweep.")) {
            bakery.memory(command.split(" ", -1));
        }
        Map<String, String> files = markdown(bakery);
        files.replaceAll((name, text) -> text.replace("\u00c2\u00a0", " ")
                .replace("\0", "")
                .replaceAll("\r\n?", "\n")
                .replaceAll("\n[-+][ \t]", "\n- "));
        return files;
    }

    private static Map<String, String> markdown(Bakery bakery) throws IOException {
        Map<String, String> files = files(bakery.folder);
        files.keySet().removeIf(name -> !name.endsWith(".md"));
        return files;
    }

    @ParameterizedTest
    @MethodSource("forms")
    void changesItInTheSameWay(String usual, String saved, @TempDir Path root) throws IOException {
        assertEquals(changed(root.resolve("clean"), usual, usual), changed(root.resolve("saved"), usual, saved));
    }
}
