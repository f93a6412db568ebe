package dev.rollcall.memory.prose;

/**
 * One line of a {@link Document}.
 *
 * @param index its place, from 0
 * @param source its text, in which each byte that is not UTF-8 stands as a lone surrogate
 * @param ending the line break that follows it, or empty at the end of the file
 */
public record Line(int index, String source, String ending) {
    /** The text for people to read. */
    public String text() {
        return Lossless.printable(source);
    }

    public int number() {
        return index + 1;
    }

    public boolean isBlank() {
        return source.isBlank();
    }
}
