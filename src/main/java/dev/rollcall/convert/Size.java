package dev.rollcall.convert;

import dev.rollcall.json.Json;

/** What some messages add to a request. */
record Size(long tokens, int images, int largeImages, long imageBytes) {
    static final Size NONE = new Size(0, 0, 0, 0);

    static final int BYTES_PER_TOKEN = 4;
    private static final int MESSAGE_TOKENS = 6;
    private static final int CALL_TOKENS = 36;
    private static final int LARGE_SIDE = 2000;
    private static final int MOST_IMAGES = 90;
    private static final int MOST_IMAGES_IF_LARGE = 15;
    private static final int MOST_IMAGE_BYTES = 24_000_000;

    /** Counts tokens by length alone: never more than {@link #of} gives, and with no pass over the text. */
    static Size atLeast(Message message) {
        return measure(message, false);
    }

    static Size of(Message message) {
        return measure(message, true);
    }

    /** Claude's tokenizer is not public, so this takes the larger of two estimates. */
    static long tokens(Json value) {
        return Math.max(value.size() / BYTES_PER_TOKEN, value.tokens());
    }

    private static Size measure(Message message, boolean fully) {
        if (message instanceof Message.Prompt prompt) {
            return measure(prompt.content(), MESSAGE_TOKENS, fully);
        }
        if (message instanceof Message.Answer answer) {
            return new Size(MESSAGE_TOKENS + tokens(answer.text(), fully), 0, 0, 0);
        }
        if (message instanceof Message.Use use) {
            return measure(
                    use.tool().result().clipped(),
                    CALL_TOKENS + tokens(use.tool().input(), fully),
                    fully);
        }
        return NONE;
    }

    private static Size measure(Content content, long overhead, boolean fully) {
        long tokens = overhead;
        for (Json text : content.texts()) {
            tokens += tokens(text, fully);
        }
        Size size = new Size(tokens, 0, 0, 0);
        for (Image image : content.images()) {
            int large = image.longestSide() > LARGE_SIDE ? 1 : 0;
            size = size.plus(new Size(Image.TOKENS, 1, large, image.data().size()));
        }
        return size;
    }

    private static long tokens(Json value, boolean fully) {
        return fully ? tokens(value) : value.size() / BYTES_PER_TOKEN;
    }

    Size plus(Size other) {
        return new Size(
                tokens + other.tokens,
                images + other.images,
                largeImages + other.largeImages,
                imageBytes + other.imageBytes);
    }

    Size minus(Size other) {
        return plus(new Size(-other.tokens, -other.images, -other.largeImages, -other.imageBytes));
    }

    /** Whether this leaves room under the API's limits: 32 MB, and 100 images, or 20 if one of them is large. */
    boolean fits(long budget) {
        return tokens <= budget
                && imageBytes <= MOST_IMAGE_BYTES
                && images <= (largeImages > 0 ? MOST_IMAGES_IF_LARGE : MOST_IMAGES);
    }
}
