package dev.rollcall.memory.prose;

/** A unit of meaning in a rule. Words that mean the same have the same text. */
record Token(Kind kind, String text) {
    enum Kind {
        WORD,
        /** A word with a capital inside a sentence. */
        NAME,
        FILLER,
        /** Anything with a digit: a count, version, id or hash. */
        NUMBER,
        PATH,
        /** A command, flag or identifier. */
        CODE,
        NOT,
        /** A word such as "until", which turns a ban before it into a condition. */
        GATE,
        BEFORE,
        AFTER,
        ONLY,
        /** The end of a clause. */
        BREAK
    }

    boolean isLiteral() {
        return kind == Kind.NUMBER || kind == Kind.PATH || kind == Kind.CODE;
    }
}
