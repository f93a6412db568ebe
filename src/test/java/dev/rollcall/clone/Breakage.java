package dev.rollcall.clone;

import static dev.rollcall.harness.Trees.object;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Each way in which sessions break, as an edit to the lines of a sound one, whose bytes are held as Latin-1. */
enum Breakage {
    HALF_THEN_WHOLE_ON_ONE_LINE(
            Flaw.BAD_LINE, "\"role\":\"assistant\"", line -> line.substring(0, line.length() / 2) + line),
    HALF_THEN_WHOLE_ON_TWO_LINES(
            Flaw.BAD_LINE, "\"role\":\"assistant\"", line -> line.substring(0, line.length() / 2) + "\n" + line),
    ANSWER_CUT_IN_HALF(Flaw.BAD_LINE, "\"role\":\"assistant\"", line -> line.substring(0, line.length() / 2)),
    PROMPT_ON_SCREEN_CUT_IN_HALF(Flaw.BAD_LINE, "\"UserMessage\"", line -> line.substring(0, line.length() / 2)),
    INVALID_UTF8(Flaw.BAD_LINE, "\"function_call_output\"", line -> line.replace("Output:", "Output:\u00ff\u00c3")),
    NUL_LINE(Flaw.BAD_LINE, "\"task_complete\"", line -> "\0".repeat(500) + "\n" + line),
    NULS_BEFORE_A_RECORD(Flaw.BAD_LINE, "\"AgentMessage\"", line -> "\0".repeat(500) + line),
    BACKWARD_ORDINAL(
            Flaw.BAD_ORDINAL, "\"AgentMessage\"", line -> line.replaceFirst("\"ordinal\":\\d+", "\"ordinal\":1")),
    CALL_WITHOUT_OUTPUT(
            Flaw.CALL_WITHOUT_OUTPUT, "\"function_call\"", line -> line.replace("\"call_id\":\"", "\"call_id\":\"x")),
    OUTPUT_WITHOUT_CALL(
            Flaw.OUTPUT_WITHOUT_CALL,
            "\"function_call_output\"",
            line -> line.replace("\"call_id\":\"", "\"call_id\":\"x")),
    ITEM_ID_ON_REASONING(Flaw.BAD_ID, "\"type\":\"reasoning\"", line -> line.replace("\"rs_", "\"item_")),
    UUID_ON_A_MESSAGE(Flaw.BAD_ID, "\"role\":\"assistant\"", payload(item -> item.put("id", Rollout.id(7)))),
    REASONING_CONTENT(
            Flaw.REASONING_CONTENT,
            "\"type\":\"reasoning\"",
            payload(item -> item.putArray("content").add(object("type", "reasoning_text", "text", "Hm")))),
    TOOL_NAME(Flaw.BAD_TOOL_NAME, "\"function_call\"", payload(item -> item.put("name", "files.read all"))),
    EMPTY_IMAGE(Flaw.BAD_IMAGE, "\"text\":\"Prompt 1.1\"", images(1, "")),
    IMAGE_NOT_BASE64(Flaw.BAD_IMAGE, "\"text\":\"Prompt 1.1\"", images(1, "data:image/png;base64,<redacted>")),
    IMAGES_PAST_16_MIB(
            Flaw.REQUEST_TOO_LARGE,
            "\"text\":\"Prompt 1.1\"",
            images(3, "data:image/png;base64," + "AAAA".repeat(1_500_000))),
    TOKEN_COUNT_PAST_THE_WINDOW(
            Flaw.BAD_TOKEN_COUNT,
            "\"token_count\"",
            line -> line.replaceAll("\"total_tokens\":\\d+", "\"total_tokens\":900000"));

    final Flaw flaw;
    private final String marker;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a pure function.
    private final UnaryOperator<String> edit;

    Breakage(Flaw flaw, String marker, UnaryOperator<String> edit) {
        this.flaw = flaw;
        this.marker = marker;
        this.edit = edit;
    }

    /** Breaks a file, and returns the number of the line that was changed. */
    int apply(Path file) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(file, ISO_8859_1));
        int[] marked = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains(marker))
                .toArray();
        int at = marked[flaw == Flaw.BAD_TOKEN_COUNT ? marked.length - 1 : 0];
        lines.set(at, edit.apply(lines.get(at)));
        Files.write(file, lines, ISO_8859_1);
        return at + 1;
    }

    private static UnaryOperator<String> images(int count, String url) {
        return payload(item -> ((ArrayNode) item.get("content"))
                .addAll(Collections.nCopies(count, object("type", "input_image", "image_url", url))));
    }

    private static UnaryOperator<String> payload(Consumer<ObjectNode> change) {
        return line -> {
            var record = Trees.parse(line);
            change.accept((ObjectNode) record.get("payload"));
            return record.toString();
        };
    }
}
