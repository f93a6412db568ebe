package dev.rollcall.convert;

import dev.rollcall.json.Json;
import dev.rollcall.json.Strings;
import java.util.ArrayList;
import java.util.List;

/**
 * What a message or a tool result holds.
 *
 * @param texts JSON strings, none blank. They stay undecoded, because most of a large session is only copied.
 */
record Content(List<Json> texts, List<Image> images) {
    private static final int LONGEST_OUTPUT = 64_000;

    static Content of(String text) {
        return of(Json.of(text), List.of());
    }

    /** A text and images given as data URLs, with a note for each image that the API would refuse. */
    static Content of(Json text, List<Json> imageUrls) {
        List<Json> texts = new ArrayList<>(1);
        List<Image> images = new ArrayList<>(imageUrls.size());
        if (!isBlank(text)) {
            texts.add(text);
        }
        for (Json url : imageUrls) {
            try {
                images.add(Image.of(url));
            } catch (Image.Refused refused) {
                texts.add(Json.of(String.valueOf(refused.getMessage())));
            }
        }
        return new Content(texts, images);
    }

    /** Decodes no more than it must, since many an output starts with indented code. */
    private static boolean isBlank(Json text) {
        for (int length = 16; isBlank(text.head(length)); length *= 4) {
            if (length >= text.size()) {
                return true;
            }
        }
        return false;
    }

    /** Wider than {@link String#isBlank}, as the API's own test is. */
    static boolean isBlank(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (!Character.isWhitespace(c) && !Character.isSpaceChar(c) && c != 0x85 && c != 0xfeff) {
                return false;
            }
        }
        return true;
    }

    boolean isEmpty() {
        return texts.isEmpty() && images.isEmpty();
    }

    Content orElse(String placeholder) {
        return isEmpty() ? of(placeholder) : this;
    }

    /** All the text as one JSON string. */
    Json joined() {
        return Strings.lines(texts);
    }

    /** How many lines the text has, counted without decoding it. */
    int lines() {
        return Strings.countLines(joined());
    }

    /** All the text, decoded. */
    String text() {
        return joined().text();
    }

    /** The same with the middle of a very long text left out, so that one output cannot fill the context. */
    Content clipped() {
        if (textBytes() <= LONGEST_OUTPUT) {
            return this;
        }
        String text = text();
        int characters = (int) ((long) text.length() * LONGEST_OUTPUT / textBytes());
        return new Content(List.of(Json.of(excerpt(text, characters))), images);
    }

    /** The start and the end of a text, so many characters in all. */
    static String excerpt(String text, int characters) {
        if (text.length() <= characters) {
            return text;
        }
        int head = characters * 2 / 3;
        int tail = text.length() - (characters - head);
        head -= head > 0 && Character.isLowSurrogate(text.charAt(head)) ? 1 : 0;
        tail += tail < text.length() && Character.isLowSurrogate(text.charAt(tail)) ? 1 : 0;
        return text.substring(0, head) + " [... " + (tail - head) + " characters left out ...] " + text.substring(tail);
    }

    /** A string where that will do, as in native sessions, and else a list of blocks. */
    Json json() {
        if (texts.size() == 1 && images.isEmpty()) {
            return texts.getFirst();
        }
        List<Json> blocks = new ArrayList<>();
        for (Json text : texts) {
            blocks.add(block(text));
        }
        for (Image image : images) {
            blocks.add(image.block());
        }
        return Json.array(blocks);
    }

    static Json block(Json text) {
        return Json.OBJECT.with("type", "text").with("text", text);
    }

    long textBytes() {
        long bytes = 0;
        for (Json text : texts) {
            bytes += text.size();
        }
        return bytes;
    }
}
