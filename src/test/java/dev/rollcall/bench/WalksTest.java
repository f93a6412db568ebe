package dev.rollcall.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.tui.KeyTable;
import dev.rollcall.tui.app.Keymap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WalksTest {
    @Test
    void theBenchmarkTimesEveryActionInTheKeyTable() {
        List<String> untimed = new ArrayList<>();
        for (Keymap<?> section : KeyTable.all()) {
            List<String> timed = Stream.concat(Walks.ON_SESSIONS.stream(), Walks.ON_MEMORY.stream())
                    .filter(step -> step.section().equals(Optional.of(section)))
                    .map(step -> step.timed().replaceFirst(".+\\+", ""))
                    .toList();
            section.bindings().stream()
                    .filter(binding -> binding.keys().stream().noneMatch(timed::contains))
                    .forEach(binding -> untimed.add(section.title() + ": " + binding.help()));
        }
        assertEquals(List.of(), untimed);
    }
}
