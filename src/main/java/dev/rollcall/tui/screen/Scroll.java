package dev.rollcall.tui.screen;

/**
 * Rows that the terminal can move by itself, so that they need not be sent again.
 *
 * @param distance how far they move up; negative for down
 * @param saving how many cells that spares
 */
record Scroll(int first, int last, int distance, int saving) {
    /** Its saving is the least that makes a scroll worth its own bytes. */
    static final Scroll NONE = new Scroll(0, 0, 0, 40);

    private static final int FARTHEST = 3;

    /** The scroll that brings one frame closest to the next. Its distance is 0 if none helps. */
    static Scroll between(Frame before, Frame after) {
        int[] inPlace = new int[after.height()];
        int changed = 0;
        for (int y = 0; y < inPlace.length; y++) {
            inPlace[y] = after.differences(y, before, y);
            changed += inPlace[y];
        }
        Scroll best = NONE;
        for (int distance = -FARTHEST; distance <= FARTHEST && changed > NONE.saving; distance++) {
            // The run of rows with the largest total saving, less the rows that scroll in blank.
            int start = Math.max(0, -distance);
            int total = 0;
            for (int y = start; y < inPlace.length - Math.max(0, distance); y++) {
                if (total <= 0) {
                    start = y;
                    total = 0;
                }
                total += inPlace[y] - after.differences(y, before, y + distance);
                int saving = total - Math.abs(distance) * after.width() / 2;
                if (saving > best.saving) {
                    best = new Scroll(start + Math.min(0, distance), y + Math.max(0, distance), distance, saving);
                }
            }
        }
        return best;
    }
}
