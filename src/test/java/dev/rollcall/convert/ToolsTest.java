package dev.rollcall.convert;

import static dev.rollcall.harness.Account.assertHas;
import static dev.rollcall.harness.Trees.object;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each of Codex's calls becomes. */
class ToolsTest {
    private static final String PATCH = "*** Begin Patch\n*** Update File: a.c\n@@\n-old\n+new\n*** End Patch";
    private static final String EDIT =
            "Edit {\"file_path\":\"/shop/a.c\",\"old_string\":\"old\\n\",\"new_string\":\"new\\n\"}";

    private Account user;
    private Rollout rollout = new Rollout(1, false, "cwd", "/shop").prompt("Go");

    @BeforeEach
    void logIn(@TempDir Path home) throws IOException {
        user = new Account(home);
    }

    private String outline(String... flags) throws IOException {
        return Converted.of(user, rollout, flags).outline();
    }

    private void call(String name, String arguments, Object output) {
        String id = "call " + rollout.lines.size();
        rollout.item(object("type", "function_call", "name", name, "arguments", arguments, "call_id", id));
        if (output != null) {
            rollout.item(object("type", "function_call_output", "call_id", id, "output", output));
        }
    }

    @Test
    void commandsKeepTheirOutputFolderAndFailure() throws IOException {
        rollout.run("make", "no rule\n", 2)
                .run("true", "", 0)
                .run("sed -n '3,4p' a.c", "x\ny\n", 0)
                .run("rg -n x", "a.c:3:x", 0);
        call(
                "shell_command",
                "{\"command\":\"ls\",\"workdir\":\"src\"}",
                "Exit code: 0\nWall time: 0 seconds\nOutput:\nb.c");
        call("shell", "{\"command\":[\"bash\",\"-lc\",\"sleep 9\"]}", null);

        assertEquals("""
                Go
                Bash {"command":"make"}
                ! Exit code 2|no rule
                Bash {"command":"true"}
                > (Bash completed with no output)
                Read {"file_path":"/shop/a.c","offset":3,"limit":2}
                > x|y
                Bash {"command":"rg -n x"}
                > a.c:3:x
                Bash {"command":"ls","description":"Run in /shop/src"}
                > b.c
                Bash {"command":"sleep 9"}
                ! Codex recorded no result for this call.
                (The Codex session ends here.)
                """, outline());
    }

    @Test
    void aReadTellsTheScreenItsLines() throws IOException {
        rollout.run("sed -n '3,9p' a.c", "x\\n\ny\n", 0)
                .run("cat b.c", "x\ny\nz", 0)
                .run("cat c.c", "", 0);

        assertHas(
                Converted.of(user, rollout).records().toString(),
                "\"numLines\":2,\"startLine\":3",
                "\"numLines\":3,",
                "\"numLines\":0,");
    }

    @Test
    void aToolThatWaitsIsKeptBesideTheCommandThatEndedMeanwhile() throws IOException {
        rollout = new Rollout(1, true)
                .prompt("Go")
                .item(object("type", "function_call", "name", "write_stdin", "arguments", "{}", "call_id", "w"))
                .event(
                        "item_completed",
                        "item",
                        object(
                                "type",
                                "CommandExecution",
                                "id",
                                "e",
                                "command",
                                List.of("make"),
                                "aggregated_output",
                                "all of it",
                                "exit_code",
                                2))
                .item(object(
                        "type",
                        "function_call_output",
                        "call_id",
                        "w",
                        "output",
                        "Process exited with code 2\nOutput:\nno rule"));

        assertHas(
                outline(),
                "Bash {\"command\":\"make\"}\n! Exit code 2|all of it\nmcp__codex__write_stdin {}\n! Exit code 2|no rule");
    }

    @Test
    void searchToolsAreAskedFor() throws IOException {
        rollout.run("rg -n x src", "", 1).run("rg --files", "a.c\n", 0);

        assertHas(outline("--search-tools"), """
                Grep {"-n":true,"pattern":"x","output_mode":"content","path":"/shop/src"}
                > No matches found
                Glob {"pattern":"**/*"}
                > a.c
                """);
    }

    @Test
    void aPatchIsAnEditHoweverItWasInvoked() throws IOException {
        String heredoc = "apply_patch <<'EOF'\n" + PATCH + "\nEOF";
        rollout.custom("apply_patch", PATCH, "Success.").run(heredoc, "Success.", 0);
        call("shell", object("command", List.of("apply_patch", PATCH)).toString(), "Success.");
        rollout.custom("exec", "text(await tools.apply_patch(`" + PATCH + "`));", "Script completed\nOutput:\n{}");
        rollout.run(heredoc + "\nmake", "Success. Updated the following files:\nno rule", 2);
        rollout.custom("apply_patch", PATCH, "apply_patch verification failed: no such line");

        assertHas(
                outline(),
                "Go\n" + (EDIT + "\n> The file /shop/a.c has been updated successfully.\n").repeat(5) + "Bash ",
                "\\nmake\"}\n! Exit code 2",
                EDIT + "\n! apply_patch verification failed: no such line");
    }

    @Test
    void aDiffHasTheLineNumbersThatCodexRecorded() throws IOException {
        rollout.custom("apply_patch", PATCH, "Success.");
        Object change = object("type", "update", "unified_diff", "@@ -40,2 +41,2 @@\n above\n-old\n+new\n");
        rollout.event(
                "patch_apply_end", "call_id", "call_1_1", "success", true, "changes", object("/shop/a.c", change));

        assertHas(
                Converted.of(user, rollout).records().toString(),
                "\"structuredPatch\":[{\"oldStart\":42,\"oldLines\":1,\"newStart\":42,\"newLines\":1,\"lines\":[\"-old\",\"+new\"]}]");
    }

    @Test
    void aScriptGivesEachCommandItsOutputAndIsKeptOnlyIfItDidMore() throws IOException {
        String script =
                "text(await tools.exec_command({cmd: 'pwd'})); text(await tools.exec_command({cmd: \"false\"}));";
        List<?> parts = Stream.of("Script completed\nOutput:\n", "/shop", "{\"exit_code\":1,\"output\":\"\"}")
                .map(part -> object("type", "input_text", "text", part))
                .toList();
        rollout.item(object("type", "custom_tool_call", "name", "exec", "call_id", "c", "input", script))
                .item(object("type", "custom_tool_call_output", "call_id", "c", "output", parts))
                .custom(
                        "exec",
                        "for (const cmd of all) await tools.exec_command({cmd});",
                        "Script completed\nOutput:\nok");

        assertHas(outline(), """
                Bash {"command":"pwd"}
                > /shop
                Bash {"command":"false"}
                ! Exit code 1
                mcp__codex__exec {"input":"for (const cmd of all) await tools.exec_command({cmd});"}
                > ok
                """);
    }

    @Test
    void otherToolsStayVisibleAndOnOneLine() throws IOException {
        call("mcp__docs__search", "{\n  \"q\": [1, {\"a\": \"b c\"}]\n}", "Found");
        call("web.run", "not JSON", " ");

        assertHas(outline(), """
                mcp__docs__search {"q":[1,{"a":"b c"}]}
                > Found
                mcp__codex__web_run {"input":"not JSON"}
                > (No output)
                """);
    }

    @Test
    void anImageThatTheApiWouldRefuseBecomesANote() throws IOException {
        rollout.prompt(
                "",
                image("jpeg", 8),
                image("png", 8001),
                image("bmp", 8),
                "data:image/png;base64,REDACTED!",
                "data:image/png;base64," + "A".repeat(6 << 20),
                "https://example.com/a.png");
        call("view_image", "{}", List.of(object("type", "input_image", "image_url", image("gif", 8))));

        assertHas(outline(), """
                [An image was left out: it is more than 8,000 pixels across.]
                [An image was left out: it is not a PNG, JPEG, GIF or WebP.]
                [An image was left out: its data is damaged.]
                [An image was left out: it is larger than 5 MB.]
                [An image was left out: it is at https://example.com/a.png.]
                <image/jpeg>
                mcp__codex__view_image {}
                > <image/gif>
                """);
    }

    @Test
    void largeImagesStayUnderTheApisCount() throws IOException {
        for (int count = 0; count < 25; count++) {
            rollout.prompt("Look", image("jpeg", 2001));
        }

        assertEquals(
                15,
                Converted.of(user, rollout).sent().stream()
                        .filter(block -> block.has("source"))
                        .count());
    }

    @Test
    void pathsFollowAWindowsSessionToTheProject() throws IOException {
        rollout = new Rollout(1, false, "cwd", "\\\\?\\C:\\Shop").prompt("Go");
        rollout.run("cat src/a.c", "x", 0).run("cat 'c:\\shop\\b.c'", "x", 0).run("cat 'C:\\Shopping\\c.c'", "x", 0);

        assertHas(
                outline("--project", "."),
                "\"" + user.home.toRealPath() + "/src/a.c\"",
                "\"" + user.home.toRealPath() + "/b.c\"",
                "C:\\\\Shopping\\\\c.c");
    }

    @Test
    void powerShellGivesUpItsScriptHoweverTheFlagIsSpelled() throws IOException {
        call("shell", "{\"command\":[\"powershell.exe\",\"-NoProfile\",\"-command\",\"dir '桌面'\"]}", "a");

        assertHas(outline(), "Bash {\"command\":\"dir '桌面'\"}");
    }

    @Test
    void aPlanIsCarriedThoughTheScreensAnswerLacksIt() throws IOException {
        rollout.event("agent_message", "message", "Here:\n")
                .item(Rollout.message("assistant", "Here:\n<proposed_plan>\n1. Round\n</proposed_plan>"));

        assertEquals("Go\nHere:|<proposed_plan>|1. Round|</proposed_plan>\n", outline());
    }

    /** Always labelled as a PNG, which only the bytes can confirm. */
    private static String image(String format, int width) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), format, bytes);
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
