package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits a rule into {@link Token}s. Chinese is cut at the glossary's words, and between them into character pairs. */
final class Lexer {
    private static final Token BREAK = new Token(Kind.BREAK, "");
    private static final String JOINERS = "-_./\\:~$@=+*%#'’";
    private static final Set<String> ABBREVIATIONS = Set.of("e.g", "i.e", "and/or");

    private final String text;
    private final char[] chars;
    private final List<Token> tokens;
    private boolean preferring;

    private Lexer(String text) {
        this.text = text;
        this.chars = text.toCharArray();
        this.tokens = new ArrayList<>(chars.length / 4);
    }

    static List<Token> tokens(String text) {
        Lexer lexer = new Lexer(text);
        int at = 0;
        while (at < lexer.chars.length) {
            at = lexer.chars[at] == ' ' ? at + 1 : lexer.next(at);
        }
        return lexer.tokens;
    }

    private int next(int at) {
        char c = chars[at];
        int close = c == '`' ? text.indexOf('`', at + 1) : -1;
        if (close > 0) {
            code(text.substring(at + 1, close).strip());
            return close + 1;
        }
        if (isChunkPart(c)) {
            return chunk(at);
        }
        if (isUnspaced(c)) {
            return unspaced(at);
        }
        if (",;!?()>，。；：！？（）—→".indexOf(c) >= 0) {
            tokens.add(BREAK);
        }
        return at + 1;
    }

    private void code(String span) {
        if (!span.isEmpty()) {
            Kind kind = span.indexOf(' ') < 0 ? kindOf(span) : Kind.CODE;
            tokens.add(new Token(kind == Kind.WORD ? Kind.CODE : kind, span));
        }
    }

    /** Reads a word, or a path, number or flag that stands without backticks. */
    private int chunk(int start) {
        int end = start;
        while (end < chars.length && chars[end] >= 'a' && chars[end] <= 'z') {
            end++;
        }
        if (end == chars.length || !isChunkPart(chars[end])) {
            word(text.substring(start, end));
            return end;
        }
        while (end < chars.length && isChunkPart(chars[end])) {
            end++;
        }
        int from = start;
        int to = end;
        while (from < to && "*_'’:#".indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (to > from && ".:*_'’-".indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        String chunk = text.substring(from, to);
        Kind kind = ABBREVIATIONS.contains(chunk) ? Kind.FILLER : kindOf(chunk);
        if (kind != Kind.WORD) {
            tokens.add(new Token(kind, chunk));
        } else {
            for (String word : chunk.toLowerCase(Locale.ROOT).replace('’', '\'').split("-", -1)) {
                word(word);
            }
            int last = tokens.size() - 1;
            boolean inSentence = last > 0 && tokens.get(last - 1).kind() != Kind.BREAK;
            if (inSentence
                    && Character.isUpperCase(chunk.charAt(0))
                    && tokens.get(last).kind() == Kind.WORD
                    && chunk.indexOf('-') < 0) {
                tokens.set(last, new Token(Kind.NAME, tokens.get(last).text()));
            }
        }
        if (to < end && ".:".indexOf(text.charAt(end - 1)) >= 0) {
            tokens.add(BREAK);
        }
        return end;
    }

    private void word(String word) {
        boolean rejects = (preferring && word.equals("over")) || word.equals("rather");
        preferring |= word.startsWith("prefer");
        if (!word.isEmpty()) {
            tokens.add(Glossary.word(rejects ? "not" : word));
        }
    }

    private static Kind kindOf(String chunk) {
        boolean digit = false;
        boolean letter = false;
        boolean separator = false;
        boolean symbol = chunk.startsWith("-");
        for (int i = 0; i < chunk.length(); i++) {
            char c = chunk.charAt(i);
            if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
                letter = true;
                continue;
            }
            digit |= Character.isDigit(c);
            letter |= Character.isLetter(c);
            separator |= c == '/'
                    || c == '\\'
                    || (c == '.' && i + 1 < chunk.length() && Character.isLetter(chunk.charAt(i + 1)));
            symbol |= "_$@=:+#".indexOf(c) >= 0;
        }
        if (!letter) {
            return digit ? Kind.NUMBER : Kind.FILLER;
        }
        return separator ? Kind.PATH : digit ? Kind.NUMBER : symbol ? Kind.CODE : Kind.WORD;
    }

    private int unspaced(int start) {
        int unknown = start;
        int at = start;
        while (at < text.length() && isUnspaced(text.charAt(at))) {
            int length = Math.min(Glossary.LONGEST_CHINESE, text.length() - at);
            Token known = null;
            while (length > 0 && (known = Glossary.chinese(text.substring(at, at + length))) == null) {
                length--;
            }
            if (known == null) {
                at++;
            } else {
                pairs(unknown, at);
                // In Chinese "before" and "after" follow what they refer to.
                boolean follows = known.kind() == Kind.BEFORE || known.kind() == Kind.AFTER;
                tokens.add(follows ? clauseStart() : tokens.size(), known);
                if (follows) {
                    tokens.add(BREAK);
                }
                at += length;
                unknown = at;
            }
        }
        pairs(unknown, at);
        return at;
    }

    private int clauseStart() {
        int start = tokens.size();
        while (start > 0 && tokens.get(start - 1).kind() != Kind.BREAK) {
            start--;
        }
        return start;
    }

    private void pairs(int from, int to) {
        for (int at = from; at < Math.max(from + 1, to - 1) && at < to; at++) {
            tokens.add(new Token(Kind.WORD, text.substring(at, Math.min(to, at + 2))));
        }
    }

    private static boolean isChunkPart(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c != ' ' && (JOINERS.indexOf(c) >= 0 || (Character.isLetterOrDigit(c) && !isUnspaced(c))));
    }

    /** Whether the character is Chinese or Japanese. */
    static boolean isUnspaced(char c) {
        return c >= 0x3040 && c <= 0x9FFF;
    }
}
