package dev.rollcall.tui.part;

import dev.rollcall.text.Caseless;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;

/** Lines that wrap, scroll and can be searched. Only those in view are wrapped, so any number is quick. */
public final class Scroller implements Movable {
    private List<Styled> lines = List.of();
    private String query = "";
    private int width = 78;
    private int height = 1;
    /** The first line in view, and how many of its rows are above the view. */
    private int top;

    private int skipped;
    private int match = -1;
    private int wrappedLine = -1;
    private List<Styled> wrapped = List.of();

    /** Replaces the lines and keeps the place. */
    public void set(List<Styled> text) {
        lines = text;
        wrappedLine = -1;
        top = Math.max(0, Math.min(top, lines.size() - 1));
    }

    /** How many rows the lines fill at this width, counted no further than the limit. */
    public int rows(int columns, int limit) {
        int rows = 0;
        for (int i = 0; i < lines.size() && rows < limit; i++) {
            rows += lines.get(i).wrap(columns).size();
        }
        return Math.min(rows, limit);
    }

    /** The index of the first line in view. */
    public int top() {
        return top;
    }

    public void scrollTo(int line) {
        top = Math.max(0, Math.min(line, lines.size() - 1));
        skipped = 0;
    }

    public String query() {
        return query;
    }

    /** The index of the last line in view. */
    public int bottom() {
        int line = top;
        for (int rows = wrap(top).size() - skipped; rows < height && line < lines.size() - 1; ) {
            rows += wrap(++line).size();
        }
        return line;
    }

    public void highlight(String words) {
        query = words;
    }

    /** Highlights the words, moves to their first occurrence from the top of the view, and says if there is one. */
    public boolean search(String words) {
        query = words;
        match = top - 1;
        return next(1);
    }

    /** Moves to the next match, or the previous for -1, going round at the ends, and says if there is one. */
    public boolean next(int direction) {
        return find(direction, lines.size());
    }

    /** The same, but stopping at the ends. */
    public boolean onward(int direction) {
        return find(direction, direction > 0 ? lines.size() - 1 - match : match);
    }

    private boolean find(int direction, int most) {
        for (int step = 1; step <= most; step++) {
            int line = Math.floorMod(match + step * direction, lines.size());
            if (Caseless.find(lines.get(line).text(), query, 0) >= 0) {
                match = line;
                scrollTo(line);
                List<Styled> rows = wrap(line);
                while (skipped < rows.size() && Caseless.find(rows.get(skipped).text(), query, 0) < 0) {
                    skipped++;
                }
                skipped = skipped == rows.size() ? 0 : skipped;
                move(-Math.min(2, height / 3));
                return true;
            }
        }
        return false;
    }

    @Override
    public void move(int rows) {
        if (Math.abs((long) rows) >= Integer.MAX_VALUE) {
            scrollTo(rows < 0 ? 0 : lines.size());
            skipped = rows < 0 ? 0 : wrap(top).size() - 1;
            return;
        }
        skipped += rows;
        while (skipped < 0 && top > 0) {
            skipped += wrap(--top).size();
        }
        while (top < lines.size() - 1 && skipped >= wrap(top).size()) {
            skipped -= wrap(top++).size();
        }
        skipped = Math.max(0, Math.min(skipped, wrap(top).size() - 1));
    }

    @Override
    public int page() {
        return height;
    }

    /** Whether the last row is in view. */
    public boolean atEnd() {
        return visible(height + 1).size() <= height;
    }

    /** Such as "/cart (line 12) 40%"; empty when all is in view. */
    public String status() {
        String place = !atEnd() ? Units.percent(top, lines.size()) + "%" : top + skipped > 0 ? "end" : "";
        boolean found = match >= 0
                && match < lines.size()
                && Caseless.find(lines.get(match).text(), query, 0) >= 0;
        return (query.isEmpty() ? place : "/" + query + (found ? " (line " + (match + 1) + ") " : " ") + place).strip();
    }

    public void draw(Canvas canvas) {
        wrappedLine = canvas.width() == width ? wrappedLine : -1;
        width = canvas.width();
        height = canvas.height();
        move(visible(height).size() - height);
        List<Styled> rows = visible(height);
        for (int y = 0; y < rows.size(); y++) {
            canvas.line(y, rows.get(y).highlight(query));
        }
    }

    private List<Styled> visible(int count) {
        List<Styled> rows = new ArrayList<>();
        for (int line = top; line < lines.size() && rows.size() < count; line++) {
            List<Styled> own = wrap(line);
            int from = line == top ? Math.min(skipped, own.size() - 1) : 0;
            rows.addAll(own.subList(from, Math.min(own.size(), from + count - rows.size())));
        }
        return rows;
    }

    /** Remembers the last long line, since one can fill thousands of rows. */
    private List<Styled> wrap(int line) {
        if (line == wrappedLine) {
            return wrapped;
        }
        List<Styled> rows = (line < lines.size() ? lines.get(line) : Styled.EMPTY).wrap(width);
        if (rows.size() > height) {
            wrappedLine = line;
            wrapped = rows;
        }
        return rows;
    }
}
