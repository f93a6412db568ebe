package dev.rollcall.memory.prose;

/**
 * A unit of meaning in a rule. Words that mean the same have the same text.
 *
 * @param term a number that stands for the text
 */
record Token(Kind kind, String text, long term) {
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

    Token(Kind kind, String text) {
        this(kind, text, termOf(text));
    }

    /** FNV-1a. With 64 bits, two words of one memory do not share a number by chance. */
    static long termOf(String text) {
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
        }
        return hash;
    }

    boolean isLiteral() {
        return kind == Kind.NUMBER || kind == Kind.PATH || kind == Kind.CODE;
    }
}
