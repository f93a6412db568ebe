package dev.rollcall.tui.part;

import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A list with a cursor that follows an id, marks and a filter. Only the rows in view are ever built.
 *
 * @param <T> what a row stands for
 */
public final class Rows<T> implements Movable {
    /** The cells that the cursor and the mark take at the left of each row. */
    public static final int GUTTER = 2;

    /** Below this width a row leaves out its lesser columns. */
    public static final int NARROW = 50;

    private final Function<T, ?> id;
    private final Function<T, String> searchable;
    private final Set<Object> marks = new HashSet<>();
    private List<T> all = List.of();
    private List<T> shown = List.of();
    private String filter = "";
    private int cursor;
    private int top;
    private int page = 1;

    /** Makes an empty list; the filter looks for its words in an item's searchable text. */
    public Rows(Function<T, ?> id, Function<T, String> searchable) {
        this.id = id;
        this.searchable = searchable;
    }

    /** Replaces the items. The cursor stays on its item, and on its line of the screen where it can. */
    public void set(List<T> items) {
        Optional<T> before = selected();
        int line = cursor - top;
        all = items;
        shown = filter.isBlank() ? items : matching(items);
        move(0);
        if (before.isPresent() && select(id.apply(before.get()))) {
            top = top == 0 ? 0 : Math.max(0, cursor - line);
        }
    }

    private List<T> matching(List<T> items) {
        List<String> words = List.of(filter.toLowerCase(Locale.ROOT).strip().split(" +", -1));
        List<T> kept = new ArrayList<>();
        for (T item : items) {
            String text = searchable.apply(item).toLowerCase(Locale.ROOT);
            if (words.stream().allMatch(text::contains)) {
                kept.add(item);
            }
        }
        return kept;
    }

    /** The items that pass the filter. */
    public List<T> shown() {
        return shown;
    }

    /** The items that were in view when the list was last drawn. */
    public List<T> inView() {
        return shown.subList(Math.min(top, shown.size()), Math.min(top + page, shown.size()));
    }

    public String filter() {
        return filter;
    }

    public void filter(String words) {
        if (!words.equals(filter)) {
            filter = words;
            cursor = words.isEmpty() ? cursor : -1;
            top = 0;
            set(all);
        }
    }

    public Optional<T> selected() {
        return cursor >= 0 && cursor < shown.size() ? Optional.of(shown.get(cursor)) : Optional.empty();
    }

    /**
     * The style for an item's label. The selected row is all in reverse video unless it uses this to narrow that down,
     * which halves what a move of the cursor sends.
     */
    public Style labelStyle(T item, Style usual) {
        return selected().map(id).filter(id.apply(item)::equals).isPresent() ? Style.SELECTED : usual;
    }

    /** Puts the cursor on the item with this id, and says whether there is one. */
    public boolean select(Object wanted) {
        for (int i = 0; i < shown.size(); i++) {
            if (id.apply(shown.get(i)).equals(wanted)) {
                cursor = i;
                return true;
            }
        }
        return false;
    }

    /** Scrolls, if need be, so that so many rows under the cursor are in view too. */
    public void reveal(int below) {
        top = Math.max(top, Math.min(cursor, cursor + below - page + 1));
    }

    /** Marks or unmarks the selected item and moves to the next. */
    public void toggleMark() {
        selected().ifPresent(item -> mark(item, !isMarked(item)));
        move(1);
    }

    public void mark(T item, boolean marked) {
        if (marked) {
            marks.add(id.apply(item));
        } else {
            marks.remove(id.apply(item));
        }
    }

    public boolean isMarked(T item) {
        return marks.contains(id.apply(item));
    }

    public List<T> marked() {
        return marks.isEmpty() ? List.of() : all.stream().filter(this::isMarked).toList();
    }

    /** The marked items, or else the selected one. */
    public List<T> targets() {
        List<T> marked = marked();
        return marked.isEmpty() ? selected().map(List::of).orElse(List.of()) : marked;
    }

    public void clearMarks() {
        marks.clear();
    }

    /** Takes one step back, by clearing the filter or else the marks, and says whether there was one to take. */
    public boolean back() {
        boolean any = !filter.isEmpty() || !marks.isEmpty();
        if (filter.isEmpty()) {
            clearMarks();
        }
        filter("");
        return any;
    }

    @Override
    public void move(int rows) {
        cursor = (int) Math.max(0, Math.min(shown.size() - 1L, (long) cursor + rows));
    }

    @Override
    public int page() {
        return page;
    }

    /** Such as "/cart 2/143, 1 marked". */
    public String status() {
        int marked = marked().size();
        return (filter.isEmpty() ? "" : "/" + filter + " ")
                + Math.min(cursor + 1, shown.size()) + "/" + shown.size()
                + (marked == 0 ? "" : ", " + marked + " marked");
    }

    /** Draws a header, unless it is empty, and the rows. A row has the canvas's width less the {@link #GUTTER}. */
    public void draw(Canvas canvas, Styled header, Function<T, Styled> row) {
        canvas.text(GUTTER, 0, header.text(), Style.FAINT);
        Canvas body = canvas.below(header.spans().isEmpty() ? 0 : 1);
        page = Math.max(1, body.height());
        top = Math.max(Math.min(top, Math.min(cursor, shown.size() - page)), Math.max(0, cursor - page + 1));
        for (int y = 0; y < page && top + y < shown.size(); y++) {
            T item = shown.get(top + y);
            String mark = isMarked(item) ? "*" : " ";
            Styled line = row.apply(item);
            if (top + y == cursor) {
                body.text(0, y, ">" + mark, Style.SELECTED);
                body.text(GUTTER, y, line.has(Style.SELECTED) ? line : Styled.of(line.text(), Style.SELECTED));
            } else {
                body.text(1, y, mark, isMarked(item) ? Style.WARN : Style.PLAIN);
                body.text(GUTTER, y, line);
            }
        }
        if (shown.isEmpty() && !filter.isEmpty()) {
            body.text(GUTTER, 0, "Nothing matches. Esc clears the filter.", Style.FAINT);
        }
    }
}
