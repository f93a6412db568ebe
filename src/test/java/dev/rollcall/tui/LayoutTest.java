package dev.rollcall.tui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Main;
import dev.rollcall.bus.Host;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutTest extends OnDemo {
    @Test
    void aSmallScreenShowsOneListAndItsDetail() {
        Screen screen = open(80, 24)
                .shows("[1 Sessions]", "demo:~/.codex", "tokens on resume", "A clone would leave ~", "tool output")
                .lacks("Activity", "PROMPT");
        assertEquals(
                " Enter turns  / filter  c clone  v convert  h handoff  r resume  ? keys  q quit",
                screen.lines().get(23));
        assertTrue(
                screen.lines()
                        .get(3)
                        .matches("║>  25m +\\d+k █+░+ +\\d+K billing  Fix double charge on webhook retry +║"),
                screen::toString);
        assertTrue(screen.cell(1, 3).isReversed()
                && screen.cell(45, 3).isReversed()
                && !screen.cell(45, 4).isReversed());
    }

    @Test
    void aLargeScreenShowsEveryPaneAndEachFollowsTheSelectionWhenVisited() {
        open(140, 40)
                .shows("Sessions, by age", "Turns: Fix double charge", "Memory", "Stop the double charge", "Activity")
                .press("j")
                .shows("Turns: Fix double charge", "2 shows the selected session")
                .press("2")
                .lacks("2 shows")
                .press("4", "1")
                .shows("Turns: Migrate CI runners", "No handoff in ~/src/infra")
                .press("+")
                .lacks("Activity")
                .press("Esc")
                .shows("Activity");
    }

    @Test
    void aTinyScreenKeepsTheStateAndTakesNoKeys() {
        Screen screen = open().press("j")
                .resize(40, 10)
                .shows("too small")
                .press("j", "c")
                .resize(80, 24);
        assertTrue(screen.line("Migrate CI").startsWith("║>"), screen::toString);
    }

    @Test
    void everyViewFitsEverySize() {
        Screen screen = open(60, 12);
        for (String keys : List.of("1", "2", "3", "4", "1 c", "1 ?", "1 v", "1 h", "2 Enter", "1 j j j j f")) {
            screen.press(keys.split(" ", -1));
            for (int[] size : new int[][] {{61, 13}, {119, 31}, {120, 32}, {250, 70}, {60, 12}}) {
                assertTrue(screen.resize(size[0], size[1]).line("╚").contains("╝"), screen::toString);
            }
            screen.press("Esc");
        }
    }

    @Test
    void escGoesBackAndNeverQuits() {
        Screen screen = open().press("Enter", "Enter", "?")
                .shows("Keys", "Next turn")
                .press("Esc")
                .shows("Turn 1/5");
        screen.press("Esc").shows("[2 Turns]").press("Esc", "Esc", "Esc").shows("[1 Sessions]");
        assertFalse(screen.app().hasQuit());
        assertTrue(screen.press("Ctrl-C").app().hasQuit());
    }

    @Test
    void pastedTextIsNeverTakenForKeys() {
        Screen screen = open().paste("cq\n")
                .shows("Pasted text")
                .press("/")
                .paste("tax\n")
                .shows("Round tax", "1/1");
        assertFalse(screen.app().hasQuit());
    }

    @Test
    void panesThatComeIntoViewAreFilled() {
        Screen screen = open().press("j").resize(140, 40);
        screen.app().pass(Duration.ofSeconds(1));
        screen.shows("Turns: Migrate CI runners");
    }

    @Test
    void withoutAHomeItSaysWhereItLookedAndNamesTheDemo() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Host homeless = host.withCodexDir(host.userHome().resolve("absent"));
        assertEquals(
                1, Main.run(List.of(), homeless, InputStream.nullInputStream(), OutputStream.nullOutputStream(), err));
        assertTrue(err.toString(UTF_8).contains(homeless.codexDir().toString())
                && err.toString(UTF_8).contains("--demo"));
    }
}
