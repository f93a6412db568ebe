package dev.rollcall.handoff.hooks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.handoff.bundle.Sha256;
import dev.rollcall.handoff.project.Storage;
import dev.rollcall.json.Json;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Times;
import dev.rollcall.text.secret.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the hooks have seen since the last save: two files of bounded size beside {@code current}. */
public final class Spool {
    static final int LARGEST_FILE = 128 << 10;

    private final Path newer;
    private final Path older;

    public Spool(Storage storage) {
        this.newer = storage.folder().resolve("spool.jsonl");
        this.older = storage.folder().resolve("spool.older.jsonl");
    }

    /** Records the few harmless fields of a hook's payload, which also carries prompts, commands and output. */
    boolean add(Json payload, Instant time) throws IOException {
        String event = payload.get("hook_event_name").text();
        if (!HookEvent.isKnown(event) || Files.isSymbolicLink(newer)) {
            return false;
        }
        Json record = Json.OBJECT
                .with("at", Times.iso(time))
                .with("event", event)
                .with("tool", tool(payload.get("tool_name").text()))
                .with("session", reference(payload.get("session_id")))
                .with("turn", reference(payload.get("turn_id")));
        if (newer.toFile().length() >= LARGEST_FILE) {
            Files.move(newer, older, StandardCopyOption.ATOMIC_MOVE);
        }
        PrivateFiles.appendLine(newer, record.toString());
        return true;
    }

    private static Json tool(String name) {
        if (name.isEmpty()) {
            return Json.MISSING;
        }
        return Json.of(name.matches("[\\w.:/-]{1,100}") && Secrets.find(name).isEmpty() ? name : "other");
    }

    private static Json reference(Json id) {
        return id.isString() ? Json.of(Sha256.reference(id.text())) : Json.MISSING;
    }

    /** One milestone for each turn, with its tools counted, and one for each other event. */
    public List<Json> milestones() throws IOException {
        Map<String, Json> milestones = new LinkedHashMap<>();
        for (Json record : records()) {
            String name = HookEvent.milestone(record.get("event").text());
            boolean turn = name.equals(HookEvent.TURN);
            String key = turn ? record.get("session") + " " + record.get("turn") : "#" + milestones.size();
            Json milestone = milestones
                    .getOrDefault(key, Json.OBJECT)
                    .with("at", record.get("at"))
                    .with("event", name)
                    .with("session", record.get("session"))
                    .with("turn", record.get("turn"));
            String tool = record.get("tool").text();
            if (record.get("event").is(HookEvent.TOOL) && !tool.isEmpty()) {
                Json tools = milestone.get("tools");
                milestone =
                        milestone.with("tools", tools.with(tool, tools.get(tool).number(0) + 1));
            }
            milestones.put(key, milestone);
        }
        return new ArrayList<>(milestones.values());
    }

    public void clear() throws IOException {
        Files.deleteIfExists(older);
        Files.deleteIfExists(newer);
    }

    private List<Json> records() throws IOException {
        List<Json> records = new ArrayList<>();
        for (Path file : List.of(older, newer)) {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                for (String line : Files.readAllLines(file, ISO_8859_1)) {
                    records.add(Json.tryParse(line));
                }
            }
        }
        records.removeIf(record -> !HookEvent.isKnown(record.get("event").text()));
        return records;
    }
}
