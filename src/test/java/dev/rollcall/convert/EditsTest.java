package dev.rollcall.convert;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.codex.Patch;
import dev.rollcall.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Makes random files and random changes to them, writes those as a patch, and replays the converted edits. */
class EditsTest {
    private static final List<String> AWKWARD =
            List.of("", "}", "x = 1", "x = 10", "  x = 1", "+ plus", "- minus", "@@", "EOF", "日本語 🛒 \"'\\");

    @Provide
    Arbitrary<Random> randoms() {
        return Arbitraries.longs().map(Random::new);
    }

    @Property(seed = "4", tries = 1000)
    void editsOfFilesThatTheSessionNeverSawHaveThePatchsEffect(@ForAll("randoms") Random random) {
        Project project = new Project(random, false);
        for (int file = 0; file < 3; file++) {
            project.files.put(project.newPath(), project.lines(12));
        }
        project.replayed.putAll(project.texts());

        project.patchAndCompare();
    }

    @Property(seed = "4", tries = 1000)
    void editsStayUniqueInKnownFilesFullOfRepeatedLines(@ForAll("randoms") Random random) {
        Project project = new Project(random, true);
        for (int patch = 0; patch < 5; patch++) {
            project.patchAndCompare();
        }
    }

    @Test
    void anAnchorDecidesBetweenEqualLinesAndGivesTheRealLineNumber() {
        Edits edits = new Edits();
        edits.learn("/a.py", Json.of("def f():\n    pass\ndef g():\n    pass\n"), 0);

        Edit.Replace edit = (Edit.Replace) only(edits, "@@ def g():\n-pass\n+    return 1\n");

        assertEquals("def g():\n    pass\n", edit.oldString());
        assertEquals("def g():\n    return 1\n", edit.newString());
        assertEquals(3, edit.hunk().line());
    }

    @Test
    void aFileThatChangedBehindOurBackIsTakenAsThePatchDescribesIt() {
        Edits edits = new Edits();
        edits.learn("/a.py", Json.of("old\n"), 0);

        assertEquals("formatted\n", ((Edit.Replace) only(edits, "-formatted\n+new\n")).oldString());
    }

    @Test
    void anAdditionFollowsTheLastLineOnlyIfThatIsKnown() {
        Edits edits = new Edits();
        edits.learn("/a.py", Json.of("one\ntwo\n"), 9);
        assertEquals("two\nthree\n", ((Edit.Replace) only(edits, "+three\n")).newString());

        edits.forget("echo four >> a.py");
        assertInstanceOf(Edit.Run.class, only(edits, "+five\n"));

        edits.learn("/a.py", Json.of("one\ntwo\n"), 2);
        assertInstanceOf(Edit.Run.class, only(edits, "+six\n"));
    }

    private static Edit only(Edits edits, String hunk) {
        List<Edit> all = edits.of(parse("*** Update File: /a.py\n" + hunk));
        assertEquals(1, all.size());
        return all.get(0);
    }

    private static Patch parse(CharSequence body) {
        return Patch.parse("*** Begin Patch\n" + body + "*** End Patch").orElseThrow();
    }

    private static final class Project {
        final Map<String, List<String>> files = new TreeMap<>();
        final Map<String, String> replayed = new TreeMap<>();
        private final Edits edits = new Edits();
        private final Random random;
        private final boolean repeats;
        private int serial;

        Project(Random random, boolean repeats) {
            this.random = random;
            this.repeats = repeats;
        }

        String newPath() {
            return "/p/" + (random.nextBoolean() ? "" : "my dir/") + "f" + serial++;
        }

        List<String> lines(int most) {
            List<String> lines = new ArrayList<>();
            for (int count = random.nextInt(most + 1); count > 0; count--) {
                String line = AWKWARD.get(random.nextInt(AWKWARD.size()));
                lines.add(repeats ? line : line + " #" + serial++);
            }
            return lines;
        }

        Map<String, String> texts() {
            Map<String, String> texts = new TreeMap<>();
            files.forEach((path, lines) -> texts.put(path, signed("", lines)));
            return texts;
        }

        void patchAndCompare() {
            StringBuilder patch = new StringBuilder();
            for (String path : List.copyOf(files.keySet())) {
                patch.append(random.nextInt(8) == 0 ? delete(path) : update(path));
            }
            String added = newPath();
            files.put(added, lines(12));
            patch.append("*** Add File: " + added + "\n" + signed("+", files.get(added)));

            edits.of(parse(patch)).forEach(this::replay);

            assertEquals(texts(), replayed, patch::toString);
        }

        private String delete(String path) {
            files.remove(path);
            return "*** Delete File: " + path + "\n";
        }

        private String update(String path) {
            List<String> old = files.remove(path);
            List<String> changed = new ArrayList<>();
            StringBuilder hunks = new StringBuilder();
            int done = 0;
            while (done < old.size() && random.nextInt(5) > 0) {
                int from = done + random.nextInt(old.size() - done);
                List<String> matched = old.subList(from, from + 1 + random.nextInt(Math.min(4, old.size() - from)));
                String anchor = from > done && random.nextBoolean() ? old.get(from - 1) : "";
                int searched =
                        anchor.isEmpty() ? done : done + old.subList(done, from).indexOf(anchor) + 1;
                // A hunk means the first place that it fits, which may come before the one it was taken from.
                from = searched + Collections.indexOfSubList(old.subList(searched, old.size()), matched);
                changed.addAll(old.subList(done, from));
                hunks.append(anchor.isEmpty() ? "@@\n" : "@@ " + anchor + "\n");
                for (String line : matched) {
                    List<String> kept = random.nextBoolean() ? List.of(line) : List.of();
                    List<String> inserted = lines(2);
                    hunks.append((kept.isEmpty() ? "-" : " ") + line + "\n" + signed("+", inserted));
                    changed.addAll(kept);
                    changed.addAll(inserted);
                }
                done = from + matched.size();
            }
            changed.addAll(old.subList(done, old.size()));
            List<String> appended = random.nextInt(3) == 0 ? lines(2) : List.of();
            hunks.append(appended.isEmpty() ? "" : "@@\n" + signed("+", appended));
            changed.addAll(appended);
            String target = hunks.isEmpty() || random.nextInt(5) == 0 ? newPath() : path;
            files.put(target, changed);
            return "*** Update File: " + path + "\n" + (target.equals(path) ? "" : "*** Move to: " + target + "\n")
                    + hunks;
        }

        private static String signed(String sign, List<String> lines) {
            return lines.stream().map(line -> sign + line + "\n").collect(Collectors.joining());
        }

        /** Does what Claude Code would do with the tool's input. */
        private void replay(Edit edit) {
            Tool tool = Tool.edit(edit, Ending.DONE);
            Json input = tool.input();
            String path = input.get("file_path").text();
            switch (tool.name()) {
                case "Write" -> replayed.put(path, input.get("content").text());
                case "Edit" -> {
                    String text = replayed.get(path);
                    String old = input.get("old_string").text();
                    assertTrue(!old.isEmpty() && text.contains(old), old);
                    assertEquals(text.indexOf(old), text.lastIndexOf(old), "Edit refuses text that occurs twice");
                    replayed.put(path, text.replace(old, input.get("new_string").text()));
                }
                default -> run(input.get("command").text());
            }
        }

        private void run(String command) {
            Matcher append = Pattern.compile("(?s)(cat) >> (.*?) <<'(\\w+)'\n(.*?)(?<=\n)\\3(\n|$)")
                    .matcher(command);
            if (append.lookingAt()) {
                replayed.merge(ShellWords.of(append.group(2)).get(0), append.group(4), String::concat);
                return;
            }
            List<String> words = ShellWords.of(command.replaceFirst("^mkdir -p .* && ", ""));
            String text = requireNonNull(replayed.remove(words.get(1)));
            if (words.get(0).equals("mv")) {
                replayed.put(words.get(2), text);
            } else {
                assertEquals("rm", words.get(0));
            }
        }
    }
}
