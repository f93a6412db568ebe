package dev.rollcall.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Problem;
import java.util.Arrays;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;

/** The work that {@link Json} leaves to Jackson: the rare escapes, and the wording of syntax errors. */
final class Jackson {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private Jackson() {}

    /** The text in these bytes, which follow a quote. */
    static String decode(byte[] bytes, int from, int to) {
        byte[] quoted = Arrays.copyOfRange(bytes, from - 1, to + 1);
        quoted[quoted.length - 1] = '"';
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), quoted)) {
            parser.nextToken();
            return parser.getString();
        }
    }

    static byte[] encode(String text) {
        StringBuilder quoted = new StringBuilder(text.length() + 16).append('"');
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString().getBytes(UTF_8);
    }

    /** Says what is wrong with text that is not JSON. */
    static Problem explain(byte[] bytes, String place) {
        try (JsonParser parser =
                FACTORY.createParser(ObjectReadContext.empty(), new String(bytes, UTF_8).replace("\uFEFF", ""))) {
            if (parser.nextToken() == null) {
                return Problem.failed("It is empty; expected JSON.").at(place);
            }
            parser.skipChildren();
            boolean more = parser.nextToken() != null;
            return Problem.failed(
                            more
                                    ? "Not valid JSON: more text follows the value."
                                    : "Not valid JSON: it is not UTF-8, or is nested too deeply.")
                    .at(place);
        } catch (JacksonException error) {
            if (bytes.length > 1
                    && (bytes[0] == 0 || bytes[1] == 0 || bytes[0] == (byte) 0xff || bytes[0] == (byte) 0xfe)) {
                return Problem.failed("It is not UTF-8 text.").at(place).next("Save it as UTF-8.");
            }
            String line =
                    error.getLocation() == null ? "" : ":" + error.getLocation().getLineNr();
            return Problem.failed("Not valid JSON: " + withoutAdvice(error.getOriginalMessage()))
                    .at(place + line);
        }
    }

    /** Jackson goes on to tell the programmer which of its features would allow it. */
    private static String withoutAdvice(String message) {
        return message.replaceFirst("(: enable `| \\(not recognized as one since).*", "");
    }
}
