package dev.rollcall.handoff.bundle;

import dev.rollcall.bus.Problem;
import java.io.IOException;
import java.io.InputStream;

/** The sizes past which a bundle is refused. Saving applies them too, so whatever is saved can be imported. */
final class Limits {
    static final int ARCHIVE = 32 << 20;
    private static final int DOCUMENT = 8 << 20;
    private static final int TOTAL = 32 << 20;

    private Limits() {}

    /** Reads one file of a bundle, and stops as soon as it has seen more than is allowed. */
    static byte[] read(InputStream in, String name, long totalBefore) throws IOException {
        byte[] bytes = in.readNBytes(most(name) + 1);
        check(name, bytes.length, totalBefore);
        return bytes;
    }

    /** Returns the new total. */
    static long check(String name, int size, long totalBefore) {
        if (size > most(name)) {
            throw tooLarge(name, most(name));
        }
        if (totalBefore + size > TOTAL) {
            throw tooLarge("The unpacked handoff", TOTAL);
        }
        return totalBefore + size;
    }

    static Problem tooLarge(String what, int limit) {
        return Problem.refused(what + " is too large: the limit is " + (limit >> 20) + " MiB.");
    }

    private static int most(String name) {
        return name.equals(Bundle.SESSION) ? TOTAL : DOCUMENT;
    }
}
