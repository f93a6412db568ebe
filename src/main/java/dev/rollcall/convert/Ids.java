package dev.rollcall.convert;

import dev.rollcall.text.Fnv;
import dev.rollcall.text.Uuids;
import java.util.HexFormat;

/** Ids that look random and are the same on every run, so that a dry run prints what a real one writes. */
final class Ids {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private Ids() {}

    /** A version 4 UUID, different for each number. */
    static String uuid(long seed, long number) {
        long high = mix(seed + number + GOLDEN_RATIO);
        long low = mix(seed + number + GOLDEN_RATIO + GOLDEN_RATIO);
        return Uuids.spell((high & ~0xf000L) | 0x4000L, (low >>> 2) | Long.MIN_VALUE);
    }

    /** SplitMix64's. The JDK's generators do not promise the same numbers in every release. */
    private static long mix(long number) {
        long mixed = (number ^ (number >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    static String toolUse(long seed, int number) {
        return "toolu_" + HexFormat.of().toHexDigits(seed) + HexFormat.of().toHexDigits(number);
    }

    static String agent(String threadId) {
        return "a" + HexFormat.of().toHexDigits(Fnv.of(threadId));
    }
}
