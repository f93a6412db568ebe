package dev.rollcall.memory.prose;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.text.Tokens;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DocumentTest {
    @Property
    void anyBytesSurviveADraft(@ForAll byte[] bytes) {
        assertArrayEquals(bytes, Document.of(bytes).edit().finish().bytes());
    }

    @Property
    void anEditCarriedOverToItsOwnBaseGivesItsResult(
            @ForAll @Size(max = 30) List<@IntRange(max = 12) Integer> base,
            @ForAll @Size(max = 30) List<@IntRange(max = 12) Integer> ours) {
        assertEquals(
                lines(ours).text(),
                ThreeWay.merge(lines(base), lines(ours), lines(base)).text());
    }

    @Property
    void costsWhatItsTextCosts(@ForAll @Chars({'a', ' ', '\\', 'n', '\n', '"', 'é', '中'}) String text) {
        assertEquals(Tokens.of(text), Document.of(text).tokens());
    }

    @Test
    void anEditKeepsEachLinesOwnEnding() {
        Document document = Document.of("a\rb\r\nc\nd");
        Draft draft =
                document.edit().replace(document.line(1), "B").remove(2, 3).insert(4, List.of("e"));
        assertEquals("a\rB\r\nd\re\r", draft.finish().text());
    }

    private static Document lines(List<Integer> numbers) {
        return Document.of(numbers.stream().map(number -> number + "\n").collect(Collectors.joining()));
    }

    @Test
    void aMergeKeepsTheirWordingWhereBothRewroteALine() {
        Document merged = ThreeWay.merge(
                Document.of("a\nb\nc\nd\n"),
                Document.of("a\nours\nc\nback\nd\n"),
                Document.of("new\na\ntheirs\nc\nd\n"));
        assertEquals("new\na\ntheirs\nc\nback\nd\n", merged.text());
    }
}
