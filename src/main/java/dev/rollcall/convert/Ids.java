package dev.rollcall.convert;

import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.UUID;

/** Ids that look random and are the same on every run, so that a dry run prints what a real one writes. */
final class Ids {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private Ids() {}

    static long hash(String text) {
        long hash = FNV_OFFSET;
        for (int at = 0; at < text.length(); at++) {
            hash = (hash ^ text.charAt(at)) * FNV_PRIME;
        }
        return hash;
    }

    /** A version 4 UUID, different for each number. */
    static String uuid(long seed, long number) {
        SplittableRandom random = new SplittableRandom(seed + number);
        return new UUID((random.nextLong() & ~0xf000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE)
                .toString();
    }

    static String toolUse(long seed, int number) {
        return "toolu_" + HexFormat.of().toHexDigits(seed) + HexFormat.of().toHexDigits(number);
    }

    static String agent(String threadId) {
        return "a" + HexFormat.of().toHexDigits(hash(threadId));
    }
}
