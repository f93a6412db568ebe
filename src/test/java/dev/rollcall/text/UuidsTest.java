package dev.rollcall.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class UuidsTest {
    @Property(seed = "1")
    void spellsAsTheJdkDoes(@ForAll long high, @ForAll long low) {
        String text = Uuids.spell(high, low);

        assertEquals(new UUID(high, low).toString(), text);
        assertTrue(Uuids.isSpelled(text));
        assertFalse(Uuids.isSpelled("../" + text.substring(3)));
        assertFalse(Uuids.isSpelled("A" + text.substring(1)));
        assertFalse(Uuids.isSpelled(text.substring(1)));
    }
}
