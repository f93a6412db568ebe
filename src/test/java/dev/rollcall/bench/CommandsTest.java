package dev.rollcall.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.cli.Verb;
import dev.rollcall.cli.Verbs;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class CommandsTest {
    @Test
    void everyCommandIsTimed() {
        Set<String> untimed = new TreeSet<>(Verbs.all().stream().map(Verb::name).toList());
        for (Commands.Table table : Commands.TABLES) {
            for (Run run : table.runs()) {
                Verbs.all().stream()
                        .map(Verb::name)
                        .filter(name -> (run.command() + " ").startsWith("rollcall " + name + " "))
                        .max(Comparator.comparingInt(String::length))
                        .ifPresent(untimed::remove);
            }
        }
        assertEquals(Set.of(), untimed);
    }
}
