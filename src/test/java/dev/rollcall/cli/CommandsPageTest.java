package dev.rollcall.cli;

import dev.rollcall.harness.GeneratedPage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CommandsPageTest {
    @Test
    void thePageIsCurrent() throws IOException {
        StringBuilder current = new StringBuilder();
        current.append("\n## Options of every command\n" + table(Flag.GLOBAL));
        for (Verb verb : Verbs.all()) {
            current.append("\n## `" + verb.synopsis() + "`\n\n" + verb.summary() + ".\n" + table(verb.flags()));
        }
        GeneratedPage.assertEndsWith("commands.md", current);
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
