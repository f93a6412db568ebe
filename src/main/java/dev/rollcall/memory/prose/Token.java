package dev.rollcall.memory.prose;

import dev.rollcall.text.Fnv;

/**
 * A unit of meaning in a rule. Words that mean the same have the same text.
 *
 * @param term the hash of the text. With 64 bits, two words of one memory do not share one by chance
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
        this(kind, text, Fnv.of(text));
    }

    boolean isLiteral() {
        return kind == Kind.NUMBER || kind == Kind.PATH || kind == Kind.CODE;
    }
}
