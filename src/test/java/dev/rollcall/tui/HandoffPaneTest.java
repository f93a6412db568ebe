package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bus.Host;
import dev.rollcall.demo.Demo;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoffPaneTest {
    private Host host;
    private Screen screen;

    @BeforeEach
    void demo(@TempDir Path home) throws IOException {
        host = Demo.write(home.toRealPath(), Host.system());
        screen = new Screen(host, 110, 30);
    }

    @AfterEach
    void close() {
        screen.close();
    }

    @Test
    void showsTheSelectedProjectsHandoffAndCopiesItsPrompt() {
        screen.press("4")
                .shows(
                        "~/src/billing",
                        "valid, no secrets, no drift",
                        "Stop the double charge",
                        "Have finance approve",
                        "14 passed");
        screen.press("v").shows("Valid: true").press("Esc", "y").shows("Copied");
        assertTrue(screen.app().copied().toString().contains("Continue the task"));
        screen.press("Esc", "1", "j", "4")
                .shows("No handoff in ~/src/infra")
                .press("v")
                .shows("There is no handoff");
    }

    @Test
    void savesAnEditedDraftAndKeepsTheEntriesThatWereNotTouched() throws IOException {
        screen.press("h").shows("Customers are charged twice", "Run the dry run against staging");
        screen.type(" Urgent.")
                .press("Tab", "Enter")
                .paste("Call the bank, DB_PASSWORD=sesame")
                .press("Ctrl-S")
                .shows("Handoff saved");
        Draft saved =
                Folder.read(host.resolve(".codex-handoff/current")).state().task();
        assertTrue(saved.goal().contains("Urgent."));
        assertTrue(
                saved.nextActions().contains("Call the bank, DB_PASSWORD=[REDACTED:secret-assignment]"),
                saved::toString);
        assertTrue(saved.validation().stream().anyMatch(check -> check.exitCode() != null), saved::toString);
        screen.press("Esc").shows("Urgent.");
    }

    @Test
    void exportsWithTheSessionAndImportsIntoAnotherProject() {
        screen.press("4", "e", "Tab", "Right", "Enter").shows("Exported:", "handoff.zip");
        screen.press("Esc", "1", "j", "4", "i", "Enter").shows("Imported:", "codex resume");
        screen.press("Esc", "1").shows("Handoff: Stop the double");
    }

    @Test
    void namesASecretAndRefusesToExportIt() throws IOException {
        Files.writeString(
                host.resolve(".codex-handoff/current/HANDOFF.md"), "DB_PASSWORD=sesame\n", StandardOpenOption.APPEND);
        screen.press("4", "v", "Esc")
                .shows("Handoff(!)", "NOT VALID", "possible secret")
                .lacks("sesame");
        screen.press("e", "Enter").shows("Not exported");
    }
}
