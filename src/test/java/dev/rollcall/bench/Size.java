package dev.rollcall.bench;

/** The homes that are timed. */
enum Size {
    SMALL("300 KB", home -> home.session(300_000)),
    MEDIUM("30 MB", home -> home.session(30_000_000)),
    LARGE("300 MB", home -> home.session(300_000_000)),
    COMPRESSED("300 MB as .zst", home -> home.compressed(300_000_000)),
    SCREENSHOTS("2 GB", home -> home.screenshots(2_000_000_000)),
    HUNDREDS("200 sessions", home -> home.many(200, 340_000)),
    THOUSANDS("2,000 sessions", home -> home.many(2_000, 340_000)),
    SMALL_MEMORY("25 memory threads", home -> Recollections.write(home, 25)),
    MEMORY("250 memory threads", home -> Recollections.write(home, 250)),
    TENFOLD_MEMORY("2,500 memory threads", home -> Recollections.write(home, 2_500)),
    /** Sessions of a turn or two, because 20,000 ordinary ones would take 12 GB. */
    SHORT_THOUSANDS("2,000 short sessions", home -> home.many(2_000, 1)),
    SHORT_MYRIAD("20,000 short sessions", home -> home.many(20_000, 1));

    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A function with no state.
    final Site.Contents contents;

    Size(String label, Site.Contents contents) {
        this.label = label;
        this.contents = contents;
    }
}
