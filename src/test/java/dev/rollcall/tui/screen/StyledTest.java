package dev.rollcall.tui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.text.Cells;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StyledTest {
    private static List<String> wrap(String text, int cells) {
        return Styled.of(text).wrap(cells).stream().map(Styled::text).toList();
    }

    @Test
    void wrapsBetweenWordsAndKeepsTheIndent() {
        assertEquals(List.of("  one two", "  three", "  four"), wrap("  one two three four", 10));
        assertEquals(List.of("日本", "語"), wrap("日本語", 5));
        assertEquals(List.of(""), wrap("", 5));
    }

    @Property(tries = 300, seed = "7")
    void wrappingLosesNothingAndFits(@ForAll String text) {
        List<String> rows = wrap(text, 12);
        assertEquals(
                Styled.of(text).text().replace(" ", ""), String.join("", rows).replace(" ", ""));
        assertTrue(rows.stream().allMatch(row -> Cells.width(row) <= 12), rows::toString);
    }

    @Test
    void highlightsAcrossSpansInAnyCase() {
        Styled line = Styled.of("a CA", Style.GOOD).add("RT b", Style.BAD).highlight("cart");
        assertEquals(
                List.of(
                        new Styled.Span("a ", Style.GOOD),
                        new Styled.Span("CART", Style.MATCH),
                        new Styled.Span(" b", Style.BAD)),
                line.spans());
    }
}
