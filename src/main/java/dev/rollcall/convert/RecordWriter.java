package dev.rollcall.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.json.Json;
import dev.rollcall.text.Fnv;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.HexFormat;

/** Writes messages as Claude Code's records, in one {@code parentUuid} chain. The same messages give the same bytes. */
final class RecordWriter {
    /** The release whose format this follows. */
    private static final String VERSION = "2.1.358";
    /** In a larger file, Claude Code does not show what comes before the boundary. */
    private static final long SHOWN_BYTES = 6 << 20;

    private static final HexFormat HEX = HexFormat.of();

    /** What every record of a session and its subagents says. The branch may be empty. */
    record Envelope(String sessionId, String cwd, String branch) {}

    private final OutputStream out;
    private final String sidechain;
    private final byte[] ending;
    private final long seed;
    private final String seedDigits;
    private String parent = "null";
    private Instant lastTime = Instant.MIN;
    private String timestamp = "";
    private long messages;
    private long lines;
    private long bytes;

    /** Starts a session's own file or, given an agent id, a subagent's. */
    RecordWriter(OutputStream out, Envelope envelope, String agentId) {
        this.out = out;
        this.sidechain = agentId.isEmpty() ? "false" : "true,\"agentId\":" + Json.of(agentId);
        this.ending = (",\"userType\":\"external\",\"entrypoint\":\"cli\",\"cwd\":" + Json.of(envelope.cwd())
                        + ",\"sessionId\":" + Json.of(envelope.sessionId()) + ",\"version\":\"" + VERSION
                        + "\",\"gitBranch\":" + Json.of(envelope.branch()) + "}\n")
                .getBytes(UTF_8);
        this.seed = Fnv.of(envelope.sessionId() + agentId);
        this.seedDigits = HEX.toHexDigits(seed);
    }

    long lines() {
        return lines;
    }

    long bytes() {
        return bytes;
    }

    /** Writes a message from before the boundary. Once nobody will see those, an output is stored once, not twice. */
    void writeEarly(Message message) throws IOException {
        if (message instanceof Message.Use use
                && bytes > SHOWN_BYTES
                && !use.tool().name().equals(Tool.AGENT)) {
            use(use, use.tool().result(), Json.MISSING);
        } else {
            write(message);
        }
    }

    void write(Message message) throws IOException {
        switch (message) {
            case Message.Prompt prompt -> {
                open("user");
                raw(
                        ",\"message\":{\"role\":\"user\",\"content\":",
                        prompt.content().json());
                raw(
                        switch (prompt.sender()) {
                            case USER, INTERRUPTION -> "}";
                            case SYSTEM -> "},\"isMeta\":true";
                            case SUMMARY -> "},\"isCompactSummary\":true,\"isVisibleInTranscriptOnly\":true";
                        });
                close(message.time());
                messages++;
            }
            case Message.Answer answer -> {
                assistant("\"end_turn\"", "{\"type\":\"text\",\"text\":", answer.text());
                close(message.time());
            }
            case Message.Thinking thinking -> {
                assistant("null", "{\"type\":\"thinking\",\"signature\":\"imported\",\"thinking\":", thinking.text());
                raw(",\"isVirtual\":true");
                close(message.time());
            }
            case Message.Use use ->
                use(use, use.tool().result().clipped(), use.tool().details().get());
        }
    }

    private void use(Message.Use use, Content result, Json details) throws IOException {
        Tool tool = use.tool();
        String call = "{\"type\":\"tool_use\",\"id\":\"" + use.id() + "\",\"name\":\"" + tool.name() + "\",\"input\":";
        assistant("\"tool_use\"", call, tool.input());
        if (!use.command().isEmpty() && !tool.name().equals(Tool.BASH)) {
            raw(",\"codexCommand\":", Json.of(use.command()));
        }
        close(use.time());
        open("user");
        raw(
                ",\"message\":{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"" + use.id()
                        + (tool.failed() ? "\",\"is_error\":true" : "\"") + ",\"content\":",
                result.json());
        raw(details.isMissing() ? "}]}" : "}]},\"toolUseResult\":", details);
        close(use.time());
        messages++;
    }

    /** It keeps its parent, unlike a native boundary, so that the earlier turns stay on screen. */
    void boundary(Instant time, long tokensBefore) throws IOException {
        open("system");
        raw(",\"subtype\":\"compact_boundary\",\"content\":\"Conversation compacted\",\"level\":\"info\""
                + ",\"logicalParentUuid\":" + parent
                + ",\"compactMetadata\":{\"trigger\":\"auto\",\"preTokens\":" + tokensBefore + "}");
        close(time);
    }

    /** A line on screen that the model does not receive. */
    void notice(Instant time, String text) throws IOException {
        open("system");
        raw(",\"subtype\":\"informational\",\"level\":\"notice\",\"content\":", Json.of(text));
        close(time);
    }

    /** A record outside the chain, such as a title. */
    void metadata(Json record) throws IOException {
        raw("", record);
        raw("\n");
        lines++;
    }

    /** Records share a message id until the next user record. With no model named, the user's default applies. */
    private void assistant(String stopReason, String block, Json lastValue) throws IOException {
        open("assistant");
        raw(
                ",\"message\":{\"id\":\"msg_" + seedDigits + HEX.toHexDigits((int) messages)
                        + "\",\"type\":\"message\",\"role\":\"assistant\",\"stop_reason\":" + stopReason
                        + ",\"usage\":{\"input_tokens\":0,\"output_tokens\":0},\"content\":[" + block,
                lastValue);
        raw("}]}");
    }

    private void open(String type) throws IOException {
        raw("{\"parentUuid\":" + parent + ",\"isSidechain\":" + sidechain + ",\"type\":\"" + type + '"');
    }

    private void close(Instant time) throws IOException {
        parent = '"' + Ids.uuid(seed, lines++) + '"';
        timestamp = time.equals(lastTime) ? timestamp : Times.iso(time);
        lastTime = time;
        raw(",\"uuid\":" + parent + ",\"timestamp\":\"" + timestamp + '"');
        out.write(ending);
        bytes += ending.length;
    }

    private void raw(String ascii, Json value) throws IOException {
        raw(ascii);
        value.writeTo(out);
        bytes += value.size();
    }

    private void raw(String ascii) throws IOException {
        byte[] encoded = ascii.getBytes(ISO_8859_1);
        out.write(encoded);
        bytes += encoded.length;
    }
}
