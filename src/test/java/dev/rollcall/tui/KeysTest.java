package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysTest {
    private static final Path PAGE = Path.of("docs/keys.md");
    private static final String MARK =
            "<!-- The rest is generated from the key table: UPDATE_DOCS=1 mvn test -Dtest=KeysTest -->\n";

    @Test
    void theDocsAreCurrent() throws IOException {
        String page = Files.readString(PAGE);
        StringBuilder current = new StringBuilder(page.substring(0, page.indexOf(MARK)) + MARK);
        for (Keymap<?> keymap : KeyTable.all()) {
            current.append("\n## " + keymap.title() + "\n\n| Key | Action |\n|---|---|\n");
            for (Keymap.Binding<?> binding : keymap.bindings()) {
                current.append("| `" + String.join("` `", binding.keys()) + "` | " + binding.help() + " |\n");
            }
        }
        if (System.getenv("UPDATE_DOCS") != null) {
            Files.writeString(PAGE, current);
        }
        assertEquals(current.toString(), Files.readString(PAGE));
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
