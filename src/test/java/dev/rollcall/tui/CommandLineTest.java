package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.bus.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class CommandLineTest extends OnDemo {
    @Test
    void runsOnTheSelectionAndAsksInADialog() {
        Screen screen = open().press("j")
                .type(":clone --name 'My copy'")
                .press("Enter")
                .shows("Wrote \"My copy\"")
                .press("Esc");
        assertEquals("infra", session("My copy").project());
        screen.shows("My copy")
                .type(":undo")
                .press("Enter")
                .shows("Enter goes ahead")
                .press("Esc")
                .shows("My copy");
        screen.press(":", "Up", "Enter", "Enter", "Esc").lacks("My copy");
    }

    @Test
    void completesCommandsFlagsAndTheirValues() {
        Screen screen = open().type(":clo")
                .press("Tab")
                .type("--str")
                .press("Tab")
                .shows(":clone --strip-", "--strip-tools  --strip-reasoning");
        screen.type("t").press("Tab").type("ag").press("Tab").shows(":clone --strip-tools aggressive");
        screen.press("Ctrl-U").type("memory de").press("Tab").shows(":memory dedupe");
    }

    @Test
    void keepsAPrivateHistoryBetweenRuns() throws IOException {
        open().type(":info").press("Enter");
        open().press(":", "Up").shows(":info");
        assertEquals(
                "rw-------",
                PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(host.stateDir().resolve("history"))));
    }

    @Test
    void showsMistakes() {
        open().type(":nonsense")
                .press("Enter")
                .shows("There is no command")
                .press("Esc")
                .type(":info 'a")
                .press("Enter")
                .shows("A quote is not closed.");
    }

    @Test
    void oneYesIsEnoughHoweverLongTheUserThinks() {
        AtomicLong seconds = new AtomicLong();
        InstantSource ticking = () -> NOW.plusSeconds(seconds.get());
        host = Host.of(host.variables(), host.workingDir(), ticking.withZone(ZoneOffset.UTC));
        Screen screen =
                open().press("c", "Enter", "Esc").type(":undo").press("Enter").shows("ago)?");
        seconds.set(10);
        screen.press("Enter").lacks("ago)?").press("Esc").lacks("(Clone)");
    }

    @Test
    void aNoChangesNothingAndSaysSo() {
        open().press("c", "Enter", "Esc").type(":undo").press("Enter", "n").shows("Nothing was changed.", "(Clone)");
    }
}
