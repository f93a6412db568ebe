package dev.rollcall.tui.clone;

import dev.rollcall.session.Category;
import dev.rollcall.session.Measure;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;

/** The clone dialog's figures: tokens and bytes before and after, by category. */
final class CloneTable {
    private static final int LABEL = 12;
    private static final int FIGURE = 6;

    private CloneTable() {}

    static Styled header(int width) {
        return Styled.of(
                row("", List.of("TOKENS", "AFTER"), Styled.EMPTY, List.of("DISK", "AFTER"), width)
                        .text(),
                Style.FAINT);
    }

    /** One line for each category that holds anything. */
    static List<Styled> categories(CompareClones.Outcome outcome, int width) {
        long largest = 1;
        for (Category category : Category.values()) {
            largest = Math.max(
                    largest, outcome.total(result -> result.tokensBefore().of(category)));
        }
        List<Styled> lines = new ArrayList<>();
        for (Category category : Category.values()) {
            long before = outcome.total(result -> result.tokensBefore().of(category));
            long after = outcome.total(result -> result.tokensAfter().of(category));
            long bytes = outcome.total(result -> result.bytesBefore().of(category));
            long bytesAfter = outcome.total(result -> result.bytesAfter().of(category));
            int cells = (int) Math.min(barWidth(width), (before * barWidth(width) + largest - 1) / largest);
            if (before + after + bytes > 0) {
                lines.add(row(
                        category.label(),
                        List.of(Units.tokens(before, false), Units.tokens(after, false)),
                        Styled.EMPTY.bar(after, before, cells, Style.GOOD),
                        List.of(Units.bytes(bytes), Units.bytes(bytesAfter)),
                        width));
            }
        }
        return lines;
    }

    static Styled total(CompareClones.Outcome outcome, List<Measure> measures, int width) {
        long before = measures.stream().mapToLong(Measure::tokens).sum();
        long window = measures.stream().mapToLong(Measure::window).sum();
        long after = outcome.total(result -> result.tokens());
        List<String> tokens = List.of(
                Units.tokens(before, measures.stream().allMatch(Measure::recorded)), Units.tokens(after, false));
        List<String> bytes = List.of(
                Units.bytes(outcome.total(result -> result.bytesBefore().total())),
                "~" + Units.bytes(outcome.total(result -> result.bytesAfter().total())));
        String share = Units.percent(before, window) + "% → " + Units.percent(after, window) + "%";
        Styled middle = Styled.of(barWidth(width) > 20 ? "window " + share : share);
        return Styled.of(row("on resume", tokens, middle, bytes, width).text(), Style.STRONG);
    }

    private static int barWidth(int width) {
        return Math.max(0, width - LABEL - 4 * (FIGURE + 1) - 2);
    }

    private static Styled row(String label, List<String> tokens, Styled middle, List<String> bytes, int width) {
        return Styled.EMPTY
                .left(label, LABEL, Style.PLAIN)
                .right(tokens.get(0), FIGURE, Style.PLAIN)
                .right(tokens.get(1), FIGURE, Style.PLAIN)
                .add(" ")
                .add(middle)
                .add(" ".repeat(Math.max(0, barWidth(width) - middle.width())))
                .right(bytes.get(0), FIGURE, Style.PLAIN)
                .right(bytes.get(1), FIGURE, Style.PLAIN);
    }
}
