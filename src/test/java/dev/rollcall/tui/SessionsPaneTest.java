package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bus.Host;
import dev.rollcall.harness.Rollout;
import dev.rollcall.session.Summary;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SessionsPaneTest extends OnDemo {
    private static String selected(Screen screen) {
        return screen.line("║>");
    }

    @Test
    void showsBadgesAndMarksEstimates() {
        Screen screen = open(140, 40)
                .press("+")
                .shows(
                        "[live] Migrate",
                        "[hidden: provider]",
                        "[hidden: exec]",
                        "[hidden: archived]",
                        "bad lines]",
                        "(+3 subagents)",
                        "日本語");
        assertTrue(screen.line("Ranking experiments").contains("~"));
        assertFalse(screen.line("Migrate CI").contains("~"));
    }

    @Test
    void filtersAsYouTypeAndNarrowsToThisFolderOrTheHidden() {
        Screen screen = open().type("/web CHECK")
                .shows("Checkout redesign")
                .lacks("Migrate")
                .press("Esc")
                .shows("Migrate");
        assertTrue(selected(screen).contains("Checkout redesign"));
        screen.press(".")
                .shows("in ~/src/billing", "Round tax")
                .lacks("Migrate")
                .press("Esc", "H")
                .shows("Reindex", "Build the address")
                .lacks("Round tax");
    }

    @Test
    void sortsAndGroupsSubagents() {
        Screen screen = open().lacks("Build the").press("s").shows("by tokens");
        assertTrue(selected(screen).contains("Migrate CI"), screen::toString);
        screen.press("s", "s", "s", "j", "j", "j", "Right")
                .shows("└ Build the payment")
                .press("j", "Left")
                .lacks("Build the");
        assertTrue(selected(screen).contains("Checkout redesign"));
    }

    @Test
    void showsNewAndGrowingSessionsWithoutMovingARowUnderTheCursor() throws IOException {
        Screen screen = open().type("/ranking").press("Esc");
        int row = screen.lines().indexOf(selected(screen));
        Files.writeString(session("Ranking experiments").path(), """
                {"timestamp":"2027-03-01T11:59:50.000Z","type":"event_msg","payload":{"type":"task_started","turn_id":"more"}}
                {"timestamp":"2027-03-01T11:59:50.000Z","type":"event_msg","payload":{"type":"user_message","message":"One more thing"}}
                """, StandardOpenOption.APPEND);
        screen.app().pass(Duration.ofSeconds(16));
        assertEquals(row, screen.shows("3 turns").lines().indexOf(screen.line("║>  now")));

        new Rollout(1, false).prompt("A newcomer").answer("Hello").writeTo(host.codexDir());
        screen.app().pass(Duration.ofSeconds(16));
        assertTrue(selected(screen.shows("A newcomer")).contains("Ranking"));
    }

    @Test
    void anUnreadableFileGetsABadgeAndHidesNothing() throws IOException {
        Files.writeString(session("Round tax for each line").path(), "");
        open().shows("[unreadable]", "Migrate CI", "/11")
                .type("/round")
                .press("Enter")
                .shows("The file is empty.");
    }

    @Test
    void oneKeyRepairsDamageOrMakesAHiddenSessionVisible() {
        Screen screen = open().type("/backfill")
                .press("Enter", "f")
                .shows("Repair: Backfill", "line ")
                .press("Enter")
                .shows("Wrote 1 clone", "mended");
        assertFalse(selected(screen.press("Esc")).contains("bad line"), screen::toString);

        screen.type("/reindex").press("Enter", "f").shows("Its provider is not").press("Enter", "Esc");
        assertTrue(selected(screen).contains("search   Reindex"), screen::toString);
        screen.press("f").shows("nothing to fix");
    }

    @Test
    void resumesInTheSessionsFolderAndCopiesTheCommand() throws IOException {
        Summary infra = session("Migrate CI runners to arm64");
        Path codex = Files.createFile(
                host.userHome().resolve("codex"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        host = Host.of(Map.of("HOME", host.userHome().toString()), host.workingDir(), host.clock())
                .withCodexBin(codex);
        Headless app = open().press("j", "r", "y").shows("Copied: codex resume").app();

        assertEquals(
                List.of(codex.toString(), "resume", infra.threadId()),
                app.programs().get(0).command());
        assertEquals(new File(infra.cwd()), app.programs().get(0).directory());
        assertEquals(List.of("codex resume " + infra.threadId()), app.copied());
    }

    @Test
    void anEmptyHomeSaysSo() throws IOException {
        host = host.withCodexDir(Files.createDirectory(host.userHome().resolve("empty")));
        open().shows("There are no sessions")
                .press("Enter")
                .shows("No session is selected")
                .press("Space", "s", "2", "p", "Enter", "3", "4")
                .shows("[4 Handoff]");
    }

    @Test
    void aCloneCanBeToldFromItsSourceHoweverLongTheTitle() {
        Screen screen = open().type("/dependencies").press("Enter", "c", "Enter", "Esc");
        assertTrue(selected(screen).contains("... (Clone)"), screen::toString);
    }

    @Test
    void theTurnsOfASessionThatIsGoneLeaveTheScreen() {
        open(140, 40)
                .press("c", "Enter", "Esc", "2", "1", "j")
                .shows("retry (Clone)")
                .press("u", "Enter", "Ctrl-L")
                .lacks("(Clone)")
                .shows("Turns: Fix double");
    }

    @Test
    void theLogNamesTheFolderThatACommandNeeds() {
        open(200, 40)
                .press("4", "v", "Esc")
                .shows("$ rollcall handoff verify")
                .press("1", "j", "h", "Ctrl-S", "Esc")
                .shows("/src/infra && rollcall handoff save");
    }

    @Test
    void subagentsAreScrolledIntoView() {
        open(100, 12)
                .press("j", "j", "j", "Right")
                .shows("Build the address", "Build the payment", "Build the summary");
    }
}
