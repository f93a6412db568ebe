package dev.rollcall.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.json.Json;
import dev.rollcall.text.Fnv;
import dev.rollcall.text.Uuids;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * The file that a conversion goes to. Nothing is ever written over, except a conversion by its own exact repeat.
 *
 * <p>A converted file ends in a seal that gives its origin and its length. Claude Code appends when it resumes, so a
 * file whose seal is still in place has not been used.
 *
 * @param origin stands for the source and the options
 * @param repeat whether the same conversion is already there
 */
record Slot(String sessionId, Path file, String origin, boolean repeat) {
    private static final int LONGEST_SEAL = 512;

    /** The thread's own id if that is free, else the first of a series of ids that follow from it. */
    static Slot find(Path folder, String threadId, String origin) throws IOException {
        // Claude Code's picker lists no name but a UUID, and no other may become a path.
        for (int number = Uuids.isSpelled(threadId) ? 0 : 1; ; number++) {
            String id = number == 0 ? threadId : Ids.uuid(Fnv.of("session " + threadId), number);
            Path file = folder.resolve(id + ".jsonl");
            boolean free = !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
            if (free || isUnused(file, origin)) {
                return new Slot(id, file, origin, !free);
            }
        }
    }

    static boolean isUnused(Path file, String origin) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] tail = new byte[(int) Math.min(LONGEST_SEAL, in.length())];
            long from = in.length() - tail.length;
            in.seek(from);
            in.readFully(tail);
            String text = new String(tail, ISO_8859_1);
            int lastLine = text.lastIndexOf('\n', text.length() - 2) + 1;
            Json seal = Json.tryParse(text.substring(lastLine)).get("rollcall");
            return seal.get("origin").is(origin) && seal.get("offset").number(-1) == from + lastLine;
        }
    }

    /** The last record, after so many bytes. It also tags the session {@code #codex} in the picker. */
    Json seal(long offset) {
        return record("tag", "tag", "codex")
                .with("rollcall", Json.OBJECT.with("origin", origin).with("offset", offset));
    }

    Json record(String type, String key, String value) {
        return Json.OBJECT.with("type", type).with(key, value).with("sessionId", sessionId);
    }

    Path agentFile(String agentId, String suffix) {
        return file.resolveSibling(sessionId).resolve("subagents").resolve("agent-" + agentId + suffix);
    }
}
