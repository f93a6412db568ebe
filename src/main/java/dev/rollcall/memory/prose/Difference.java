package dev.rollcall.memory.prose;

/** Why two rules that look alike are not the same rule. */
public enum Difference {
    NEGATION("a negation"),
    NUMBER("a number"),
    PATH("a path"),
    COMMAND("a command or name"),
    ORDER("the order of steps"),
    WORD("a word");

    private final String label;

    Difference(String label) {
        this.label = label;
    }

    /** What completes "they differ by". */
    public String label() {
        return label;
    }
}
