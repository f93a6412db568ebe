package dev.rollcall.cli;

import dev.rollcall.text.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Rows of text in aligned columns. */
public final class Table {
    private final String alignment;
    private final List<String[]> rows = new ArrayList<>();

    /** Makes a table with one letter for each column: {@code l} aligns it left and {@code r} right. */
    public Table(String alignment) {
        this.alignment = alignment;
    }

    public Table row(String... cells) {
        String[] clean = new String[alignment.length()];
        for (int i = 0; i < clean.length; i++) {
            clean[i] = i < cells.length ? Cells.line(cells[i]) : "";
        }
        rows.add(clean);
        return this;
    }

    /** The lines, each after the indent, with no newline at the end. */
    public String render(String indent) {
        int[] widths = new int[alignment.length()];
        for (String[] row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], Cells.width(row[i]));
            }
        }
        StringJoiner lines = new StringJoiner("\n");
        for (String[] row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int i = 0; i < widths.length; i++) {
                if (widths[i] > 0) {
                    line.append(
                                    alignment.charAt(i) == 'r'
                                            ? Cells.padLeft(row[i], widths[i])
                                            : Cells.padRight(row[i], widths[i]))
                            .append("  ");
                }
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }

    @Override
    public String toString() {
        return render("");
    }
}
