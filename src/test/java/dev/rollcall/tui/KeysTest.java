package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.harness.GeneratedPage;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Keys;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysTest {
    @Test
    void theDocsAreCurrent() throws IOException {
        StringBuilder current = new StringBuilder();
        for (Keymap<?> keymap : KeyTable.all()) {
            current.append("\n## " + keymap.title() + "\n\n| Key | Action |\n|---|---|\n");
            for (Keymap.Binding<?> binding : keymap.bindings()) {
                current.append("| `" + String.join("` `", binding.keys()) + "` | " + binding.help() + " |\n");
            }
        }
        GeneratedPage.assertEndsWith("keys.md", current);
    }

    @Test
    void noKeyIsBoundTwiceInASectionOrAmongTheSharedOnes() {
        KeyTable.all().forEach(keymap -> assertDistinct(List.of(keymap)));
        assertDistinct(List.of(Keys.EVERYWHERE, Keys.MOVING, KeyTable.OUTSIDE_DIALOGS, KeyTable.SESSION));
    }

    private static void assertDistinct(List<Keymap<?>> keymaps) {
        List<String> keys = keymaps.stream()
                .flatMap(keymap -> keymap.bindings().stream())
                .flatMap(binding -> binding.keys().stream())
                .toList();
        assertEquals(keys.stream().distinct().toList(), keys);
    }
}
