package dev.rollcall.clone;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Copy;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.WithAccountPerTry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ClonePropertiesTest extends WithAccountPerTry {
    private static final List<String> POLICIES = List.of(
            "",
            "--strip-tools",
            "--strip-tools=heavy",
            "--strip-tools=extreme",
            "--strip-reasoning",
            "--strip-reasoning=none",
            "--strip-tools=heavy --strip-reasoning=none",
            "--smart --strip-reasoning=summary-only",
            "--budget=12k",
            "--portable");

    private static Rollout session(Random random) {
        Rollout rollout = new Rollout(1, random.nextBoolean());
        for (int turn = random.nextInt(1, 16); turn > 0; turn--) {
            rollout.prompt(
                    "Prompt " + turn + " 漢字🙂", random.nextInt(5) == 0 ? new String[] {Rollout.IMAGE} : new String[0]);
            for (int call = random.nextInt(5); call > 0; call--) {
                String output = "out🙂put \"é\"\n".repeat(random.nextInt(80));
                switch (random.nextInt(12)) {
                    case 0 -> rollout.compact("Prompt " + turn + " 漢字🙂");
                    case 1 -> rollout.count(random.nextInt(1, 90_000));
                    case 2, 3 ->
                        rollout.custom(
                                "apply_patch",
                                "*** Begin Patch\n*** Add File: a\n" + "+🙂\n".repeat(random.nextInt(99))
                                        + "*** End Patch",
                                output);
                    case 4, 5 ->
                        rollout.custom(
                                "exec",
                                "text(await tools.exec_command({cmd: \"" + "ls ".repeat(random.nextInt(99)) + "\"}))",
                                output);
                    default -> rollout.run("echo " + "🙂".repeat(random.nextInt(200)), output, random.nextInt(2));
                }
            }
            rollout.answer("Answer " + turn);
        }
        return rollout;
    }

    private Path clone(Path file, String policy) {
        return user.copyFile(("clone " + file + " " + policy).strip().split(" "));
    }

    @Property(seed = "3", tries = 150)
    void aCloneIsAcceptedKeepsTheConversationAndCloningItChangesNothing(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Path file = session(random).writeTo(user.codex);
        String policy = POLICIES.get(random.nextInt(POLICIES.size()));
        Copy source = Copy.read(file);
        Path cloned = clone(file, policy);
        Copy copy = Copy.read(cloned);

        assertEquals(List.of(), copy.faults(source), policy);
        assertEquals(source.screen(), copy.screen(), policy);
        assertTrue(copy.messages("user").containsAll(source.messages("user")), policy);
        assertTrue(copy.messages("assistant").containsAll(source.messages("assistant")), policy);
        assertEquals(copy.body(), Copy.read(clone(cloned, policy)).body(), policy);
        assertEquals(
                user.json(("clone " + file + " --dry-run " + policy).strip().split(" "))
                        .get("tokensAfter"),
                user.json("info", cloned.toString()).get("estimatedTokens"),
                policy);
    }

    @Property(seed = "4", tries = 200)
    void noDamageCrashesACommandOrOutlivesARepair(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Path file = session(random).turn(1).writeTo(user.codex);
        List<String> lines = new ArrayList<>(Files.readAllLines(file, ISO_8859_1));
        for (int edits = random.nextInt(1, 6); edits > 0; edits--) {
            int at = random.nextInt(lines.size());
            String line = lines.get(at);
            int cut = random.nextInt(line.length() + 1);
            switch (random.nextInt(6)) {
                case 0 -> lines.remove(at);
                case 1 -> lines.add(random.nextInt(lines.size()), line);
                case 2 -> Collections.swap(lines, at, random.nextInt(lines.size()));
                case 3 -> lines.set(at, line.substring(0, cut));
                case 4 ->
                    lines.set(
                            at,
                            line.replaceFirst(
                                    "\"(payload|content|output|item|arguments|info|call_id)\":",
                                    "\"$1\":"
                                            + List.of("null", "7", "[]", "[1]", "{}", "\"\"")
                                                    .get(random.nextInt(6)) + ",\"was\":"));
                default ->
                    lines.set(
                            at,
                            line.substring(0, cut)
                                    + (char) random.nextInt(256)
                                    + line.substring(Math.min(line.length(), cut + 1)));
            }
        }
        Files.write(file, lines, ISO_8859_1);
        byte[] damaged = Files.readAllBytes(file);

        for (String command : List.of(
                "info",
                "show",
                "turns",
                "clone --force",
                "clone --force --strip-tools=heavy",
                "clone --force --portable")) {
            user.run((command + " " + file).split(" ")).ok();
        }
        assertEquals("", user.run("doctor").err());
        user.run("doctor", user.copyFile("repair", file.toString()).toString()).ok();
        assertArrayEquals(damaged, Files.readAllBytes(file));
    }
}
