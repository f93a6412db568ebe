package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.tui.screen.Key;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomKeysTest extends OnDemo {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void noSequenceOfKeysAndSizesCrashesTheApp(int seed) {
        List<String> keys = new ArrayList<>(List.of("日", "😀", "Backspace"));
        KeyTable.all().forEach(keymap -> keymap.bindings().forEach(binding -> keys.addAll(binding.keys())));
        keys.addAll(Collections.nCopies(20, "Esc"));
        keys.removeAll(List.of("q", "Ctrl-C"));
        Random random = new Random(seed);
        Screen screen = open();
        for (int step = 0; step < 250; step++) {
            screen.app()
                    .send(random.ints(1 + random.nextInt(4), 0, keys.size())
                            .mapToObj(index -> Key.named(keys.get(index)))
                            .toArray(Key[]::new));
            screen.lacks("Unexpected error");
            if (step % 10 == 0) {
                screen.resize(60 + random.nextInt(90), 12 + random.nextInt(30));
            }
        }
        assertFalse(screen.app().hasQuit());
    }
}
