package dev.rollcall.text.secret;

/** Where a possible secret stands in a text. It never holds the value, so it is safe to print. */
public record Secret(SecretKind kind, int start, int end) implements Comparable<Secret> {
    @Override
    public int compareTo(Secret other) {
        return start != other.start ? Integer.compare(start, other.start) : kind.compareTo(other.kind);
    }
}
