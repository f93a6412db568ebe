package dev.rollcall.memory.prose;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** UTF-8 that survives a round trip when it is not valid: a bad byte becomes a lone surrogate, and back. */
final class Lossless {
    private static final char ESCAPES = 0xDC00;
    private static final char REPLACEMENT = 0xFFFD;

    private Lossless() {}

    static String decode(byte[] bytes, int from, int to) {
        String plain = new String(bytes, from, to - from, UTF_8);
        if (plain.indexOf(REPLACEMENT) < 0) {
            return plain;
        }
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
        CharBuffer out = CharBuffer.allocate(to - from);
        while (decoder.decode(in, out, true).isError()) {
            out.put((char) (ESCAPES | (in.get() & 0xFF)));
        }
        return out.flip().toString();
    }

    static byte[] encode(String text) {
        if (isValid(text)) {
            return text.getBytes(UTF_8);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream(text.length());
        int from = 0;
        for (int at = nextEscape(text, 0); at >= 0; at = nextEscape(text, from)) {
            out.writeBytes(text.substring(from, at).getBytes(UTF_8));
            out.write(text.charAt(at));
            from = at + 1;
        }
        out.writeBytes(text.substring(from).getBytes(UTF_8));
        return out.toByteArray();
    }

    /** The text with U+FFFD for each bad byte. */
    static String printable(String text) {
        StringBuilder printable = null;
        for (int at = nextEscape(text, 0); at >= 0; at = nextEscape(text, at + 1)) {
            printable = printable == null ? new StringBuilder(text) : printable;
            printable.setCharAt(at, REPLACEMENT);
        }
        return printable == null ? text : printable.toString();
    }

    static boolean isValid(String text) {
        return nextEscape(text, 0) < 0;
    }

    private static int nextEscape(String text, int from) {
        for (int at = from; at < text.length(); at++) {
            if (Character.isLowSurrogate(text.charAt(at))
                    && (at == 0 || !Character.isHighSurrogate(text.charAt(at - 1)))) {
                return at;
            }
        }
        return -1;
    }
}
