package dev.rollcall.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Account;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsPageTest {
    private static final Path PAGE = Path.of("docs/commands.md");
    private static final String MARK =
            "<!-- The rest is generated from the command table: UPDATE_DOCS=1 mvn test -Dtest=CommandsPageTest -->\n";

    @Test
    void thePageIsCurrent() throws IOException {
        String page = Files.readString(PAGE);
        StringBuilder current = new StringBuilder(page.substring(0, page.indexOf(MARK)) + MARK);
        current.append("\n## Options of every command\n" + table(Flag.GLOBAL));
        for (Verb verb : Verbs.all()) {
            current.append("\n## `" + verb.synopsis() + "`\n\n" + verb.summary() + ".\n" + table(verb.flags()));
        }
        if (System.getenv("UPDATE_DOCS") != null) {
            Files.writeString(PAGE, current);
        }
        assertEquals(current.toString(), Files.readString(PAGE));
    }

    @Test
    void everyCommandHasHelpAndRefusesAnUnknownFlag(@TempDir Path root) throws IOException {
        Account user = new Account(root);
        for (Verb verb : Verbs.all()) {
            Account.assertHas(user.run((verb.name() + " --help").split(" ")).ok(), verb.synopsis(), verb.summary());
            Account.assertHas(
                    user.error(2, (verb.name() + " --nonsense").split(" ")), "--nonsense", verb.name() + " --help");
            assertTrue(verb.summary().matches("[A-Z].*[^.]"), verb::summary);
        }
    }

    private static String table(List<Flag> flags) {
        return flags.isEmpty()
                ? ""
                : flags.stream()
                        .map(flag -> "| `" + flag.synopsis().replace("|", "\\|") + "` | "
                                + flag.help().replace("|", "\\|") + " |\n")
                        .collect(Collectors.joining("", "\n| Option | Effect |\n|---|---|\n", ""));
    }
}
