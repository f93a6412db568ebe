package dev.rollcall.codex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PatchTest {
    private static final String TEXT = """
            *** Begin Patch
            *** Add File: notes.md
            +it's "new"
            +*** End Patch
            *** Update File: a.py
            *** Move to: lib/a.py
             import os

            -x = 1
            +x = 2
            @@ def last():
            +    pass
            *** End of File
            *** Delete File: /tmp/old.py
            *** End Patch""";

    private static final Patch PATCH = new Patch(List.of(
            new Patch.Add("notes.md", "it's \"new\"\n*** End Patch\n"),
            new Patch.Update(
                    "a.py",
                    "lib/a.py",
                    List.of(
                            new Patch.Hunk("", List.of(" import os", " ", "-x = 1", "+x = 2"), false),
                            new Patch.Hunk("def last():", List.of("+    pass"), true))),
            new Patch.Delete("/tmp/old.py")));

    @Test
    void readsEveryKindOfChange() {
        assertEquals(Optional.of(PATCH), Patch.parse(TEXT));
        assertEquals(Optional.of(PATCH), Patch.parse(TEXT.replace("\n", "\r\n")));
        assertEquals(List.of("notes.md", "a.py", "lib/a.py", "/tmp/old.py"), PATCH.paths());
    }

    @Test
    void refusesWhatCodexRefuses() {
        for (String body : List.of("", "hello\n", "*** Update File: a\n", "*** Add File: a\nno plus\n")) {
            assertEquals(Optional.empty(), Patch.parse("*** Begin Patch\n" + body + "*** End Patch"), body);
        }
        assertEquals(Optional.empty(), Patch.parse("*** Begin Patch\n*** Delete File: a\n"));
    }

    @Test
    void findsThePatchHoweverAShellPassesIt() {
        for (String command : List.of(
                "apply_patch <<'EOF'\n" + TEXT + "\nEOF\n",
                "applypatch <<PATCH\n" + TEXT + "\nPATCH",
                "apply_patch '" + TEXT.replace("'", "'\\''") + "'",
                "apply_patch \"" + TEXT.replace("\"", "\\\"") + "\n\"",
                "@'\n" + TEXT + "\n'@ | apply_patch")) {
            assertEquals(Optional.of(new ShellPatch(PATCH, true)), ShellPatch.find(command), command);
        }
    }

    @Test
    void followsALeadingCdAndNoticesOtherWork() {
        ShellPatch found = ShellPatch.find("cd 'my app' && apply_patch <<EOF\n" + TEXT + "\nEOF\nmake")
                .orElseThrow();

        assertEquals(
                List.of("my app/notes.md", "my app/a.py", "my app/lib/a.py", "/tmp/old.py"),
                found.patch().paths());
        assertFalse(found.alone());
    }

    @Test
    void aPatchThatIsOnlyPrintedIsNone() {
        assertEquals(Optional.empty(), Patch.inCommand("cat <<EOF\n" + TEXT + "\nEOF"));
    }

    @Test
    void resolvesPathsInTheStyleOfTheRecordingMachine() {
        assertEquals("C:\\shop\\lib\\a.py", RecordedPath.resolve("C:\\shop", "lib/a.py"));
        assertEquals("D:/b.py", RecordedPath.resolve("C:\\shop", "D:/b.py"));
        assertEquals("/shop/a.py", RecordedPath.resolve("/shop", "./a.py"));
    }
}
