package dev.rollcall.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.WithAccount;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest extends WithAccount {
    @Test
    void everyCommandHasHelpAndRefusesAnUnknownFlag() {
        for (Verb verb : Verbs.all()) {
            Account.assertHas(user.run((verb.name() + " --help").split(" ")).ok(), verb.synopsis(), verb.summary());
            Account.assertHas(
                    user.error(2, (verb.name() + " --nonsense").split(" ")), "--nonsense", verb.name() + " --help");
            assertTrue(verb.summary().matches("[A-Z].*[^.]"), verb::summary);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--limit 3 list, Put the command before its own options",
        "-- list, The command goes before",
        "memory rules edit 1, RULE is missing",
        "memory nonsense, memory audit",
        "list --limit, --limit needs a value",
        "info a b, Unexpected \"b\""
    })
    void aWrongCommandLineIsToldWhy(String line, String cause) {
        Account.assertHas(user.error(2, line.split(" ", -1)), cause);
    }

    @Test
    void theStartOfACommandListsOnlyItsEndings() {
        String error = user.error(2, "handoff", "hooks");
        Account.assertHas(error, "handoff hooks install");
        assertFalse(error.contains("handoff save"), error);
    }
}
