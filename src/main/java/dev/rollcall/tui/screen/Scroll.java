package dev.rollcall.tui.screen;

import java.util.function.IntUnaryOperator;

/**
 * Rows that the terminal can move by itself, so that they need not be sent again.
 *
 * @param distance how far they move up; negative for down
 * @param saving about how many bytes that spares
 */
record Scroll(int first, int last, int distance, int saving) {
    /** Its saving is what a scroll itself costs. */
    static final Scroll NONE = new Scroll(0, 0, 0, 30);

    private static final int FARTHEST = 3;

    /** The scroll that brings one frame closest to the next. Its distance is 0 if none helps. */
    static Scroll between(Frame before, Frame after) {
        int height = after.height();
        Frame blank = new Frame(after.width(), 1);
        int[] inPlace = sums(height, y -> after.cost(y, before, y));
        if (inPlace[height] <= NONE.saving) {
            return NONE;
        }
        int[] afresh = sums(height, y -> after.cost(y, blank, 0));
        Scroll best = NONE;
        for (int distance = -FARTHEST; distance <= FARTHEST; distance++) {
            int step = distance;
            int[] moved = sums(height, y -> y + step < 0 || y + step >= height ? 0 : after.cost(y, before, y + step));
            for (int first = 0; first < height; first++) {
                for (int end = first + Math.abs(distance) + 1; end <= height; end++) {
                    // The rows from one to the other are moved there, and the rest of the region comes in blank.
                    int from = first - Math.min(0, distance);
                    int to = end - Math.max(0, distance);
                    int cost = afresh[from] - afresh[first] + moved[to] - moved[from] + afresh[end] - afresh[to];
                    int saving = inPlace[end] - inPlace[first] - cost;
                    best = saving > best.saving ? new Scroll(first, end - 1, distance, saving) : best;
                }
            }
        }
        return best;
    }

    /** For each row, the cost of all rows above it. */
    private static int[] sums(int rows, IntUnaryOperator cost) {
        int[] sums = new int[rows + 1];
        for (int y = 0; y < rows; y++) {
            sums[y + 1] = sums[y] + cost.applyAsInt(y);
        }
        return sums;
    }
}
