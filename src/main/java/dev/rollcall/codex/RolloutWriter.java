package dev.rollcall.codex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.json.Json;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the lines of a new rollout, numbering them if it is paginated. */
public final class RolloutWriter {
    private final OutputStream out;
    private final boolean paginated;
    private final String threadId;
    private long records;
    private long bytes;

    public RolloutWriter(OutputStream out, boolean paginated, String threadId) {
        this.out = out;
        this.paginated = paginated;
        this.threadId = threadId;
    }

    public long bytes() {
        return bytes;
    }

    public static Json record(Json time, String type, Json payload) {
        return Json.OBJECT.with("timestamp", time).with("type", type).with("payload", payload);
    }

    public void write(Json record) throws IOException {
        put(numbered(record));
        put("\n");
    }

    /** Writes a compaction whose snapshot is given item by item, as it can be too large to build. */
    public void writeCompaction(Json record, Snapshot snapshot) throws IOException {
        Json numbered =
                numbered(record.update("payload", payload -> payload.with("replacement_history", Json.array())));
        byte[] frame = numbered.toBytes();
        int inside = numbered.get("payload").get("replacement_history").offsetIn(numbered) + 1;
        out.write(frame, 0, inside);
        for (int i = 0; i < snapshot.size(); i++) {
            put(i == 0 ? "" : ",");
            put(snapshot.item(i));
        }
        out.write(frame, inside, frame.length - inside);
        bytes += frame.length;
        put("\n");
    }

    /** The items that a compaction leaves. */
    public interface Snapshot {
        int size();

        Json item(int index) throws IOException;
    }

    /** Writes {@code task_started} or {@code task_complete}. */
    public void writeTurnEvent(Json time, String type, String turnId) throws IOException {
        write(record(time, "event_msg", Json.OBJECT.with("type", type).with("turn_id", turnId)));
    }

    /** Puts a prompt or an answer on the screen. */
    public void writeShown(Json time, String turnId, boolean prompt, String text) throws IOException {
        Json event = Json.OBJECT
                .with("type", prompt ? "user_message" : "agent_message")
                .with("message", text);
        if (paginated) {
            Json part = Json.OBJECT.with("type", prompt ? "text" : "Text").with("text", text);
            Json item = Json.OBJECT
                    .with("type", prompt ? "UserMessage" : "AgentMessage")
                    .with("id", "item-" + threadId + "-" + records)
                    .with("content", Json.array(part));
            event = Json.OBJECT
                    .with("type", "item_completed")
                    .with("thread_id", threadId)
                    .with("turn_id", turnId)
                    .with("item", item);
        }
        write(record(time, "event_msg", event));
    }

    private Json numbered(Json record) {
        records++;
        if (!paginated) {
            return record;
        }
        // Codex writes the ordinal second, where a reader finds it without passing over the payload.
        return record.get("ordinal").exists()
                ? record.with("ordinal", records - 1)
                : record.withAfter("timestamp", "ordinal", Json.of(records - 1));
    }

    private void put(Json json) throws IOException {
        json.writeTo(out);
        bytes += json.size();
    }

    private void put(String ascii) throws IOException {
        out.write(ascii.getBytes(UTF_8));
        bytes += ascii.length();
    }
}
