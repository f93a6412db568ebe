package dev.rollcall.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bus.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
    @TempDir
    Path folder;

    @Test
    void theVariablesOfAGitHookDoNotPointItAtAnotherRepository() throws IOException {
        Git git = git(Map.of("GIT_DIR", folder.resolve("other").toString()));
        git.run(new byte[0], "init", "--quiet");
        Files.writeString(folder.resolve("a b"), "text");

        assertTrue(Files.isDirectory(folder.resolve(".git")));
        assertEquals(List.of("a b"), Git.entries(git.ask("ls-files", "-z", "-o").require()));
    }

    @Test
    void settingsFromTheEnvironmentStillCount() throws IOException {
        Git git = git(Map.of("GIT_CONFIG_COUNT", "1", "GIT_CONFIG_KEY_0", "a.b", "GIT_CONFIG_VALUE_0", "c"));

        assertEquals(Optional.of("c\n"), git.ask("config", "a.b").answer());
    }

    @Test
    void aFailureComesInGitsOwnWords() throws IOException {
        Git git = git(Map.of());

        assertEquals(Optional.empty(), git.ask("hash-object", "absent.txt").answer());
        IOException failure = assertThrows(IOException.class, git.ask("hash-object", "absent.txt")::require);
        assertTrue(String.valueOf(failure.getMessage()).contains("absent.txt"), failure.getMessage());
    }

    @Test
    void inputReachesIt() throws IOException {
        assertEquals("a\n", git(Map.of()).run("a  \n\n".getBytes(UTF_8), "stripspace"));
    }

    private Git git(Map<String, String> more) throws IOException {
        Map<String, String> variables = new HashMap<>(more);
        variables.put("HOME", folder.toString());
        variables.put("PATH", Host.system().variable("PATH").orElseThrow());
        return new Git(Host.of(variables, folder, Clock.systemUTC()), folder);
    }
}
