package dev.rollcall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bus.Command;
import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiPageTest {
    @Test
    void everyCommandIsInThePackageThatItsRowNames() throws Exception {
        Matcher row = Pattern.compile("(?m)^\\| `([a-z.]+)` \\|(.*)").matcher(Files.readString(Path.of("docs/api.md")));
        assertTrue(row.find());
        do {
            for (Matcher name = Pattern.compile("`([A-Z]\\w+)`").matcher(row.group(2)); name.find(); ) {
                Class<?> type = Class.forName("dev.rollcall." + row.group(1) + "." + name.group(1));
                assertTrue(
                        Command.class.isAssignableFrom(type) && Modifier.isPublic(type.getModifiers()), type::getName);
            }
        } while (row.find());
    }

    @Test
    void theExampleCompilesAndRuns(@TempDir Path root) throws Exception {
        Path example = Files.writeString(
                root.resolve("Lean.java"),
                Files.readString(Path.of("docs/api.md")).split("```(java)?\n", -1)[1]);
        Account user = new Account(root);
        new Rollout(1, true).turns(20, 10).writeTo(user.codex);
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                example.toString());
        java.environment().clear();
        java.environment().putAll(user.variables);
        Process process =
                java.directory(root.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertEquals(0, process.waitFor(), output);
        Account.assertHas(output, "Prompt 1.1: ", "codex resume ");
        // Progress is thinned out by time, so which activities appear depends on the machine.
        assertTrue(output.lines().anyMatch(line -> line.matches("[A-Z][a-z]+ \\d+/\\d+")), output);
        assertEquals(2, user.json("list").size());
    }
}
