package dev.rollcall.disk;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.clone.RoughSize;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.LineBlocks;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.codex.Scan;
import dev.rollcall.json.Json;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Category;
import dev.rollcall.session.Session;
import dev.rollcall.session.Shares;
import dev.rollcall.session.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What one thread's files are made of.
 *
 * @param cloneBytes about the size of its clone with the default trim; its own size if it cannot be read
 */
record Footprint(Causes causes, long cloneBytes) {
    /** Never fails for a fault in a file: what cannot be read is bookkeeping. */
    static Footprint measure(Summary thread, Catalog catalog, Job job) {
        try {
            Session session = catalog.open(thread, job);
            Causes causes = Causes.NONE;
            for (RolloutFile file : catalog.files(thread.threadId())) {
                causes = causes.plus(ofFile(file.path(), session, job));
            }
            return new Footprint(causes.fittedTo(thread.diskBytes(), causes.total()), RoughSize.of(session));
        } catch (IOException | Problem unreadable) {
            job.checkCancelled();
            return new Footprint(Causes.ofBookkeeping(thread.diskBytes()), thread.diskBytes());
        }
    }

    private static Causes ofFile(Path file, Session session, Job job) throws IOException {
        long size = Files.size(file);
        // The session leaves out what was undone. Where nothing was, the file need not be scanned again.
        boolean covered = session.files().equals(List.of(file))
                && Shares.bytes(session.entries()).total() == size;
        List<Entry> entries = covered ? session.entries() : Scan.of(file, job).entries();
        Shares.Sum sum = new Shares.Sum();
        long images = 0;
        try (RolloutReader reader = new RolloutReader()) {
            for (Entry entry : entries) {
                job.checkCancelled();
                long pictured = mayHoldImages(entry.kind()) ? imageBytes(entry.kind(), reader.payload(entry)) : 0;
                sum.add(Category.of(entry.kind()), entry.length() + 1 - pictured);
                images += pictured;
            }
        }
        Shares shares = sum.shares();
        Causes content = new Causes(
                shares.compaction(),
                images,
                shares.toolOutput(),
                shares.reasoning(),
                shares.instructions() + shares.other(),
                shares.messages() + shares.toolCalls());
        return content.fittedTo(size, LineBlocks.isCompressed(file) ? content.total() : size);
    }

    private static boolean mayHoldImages(Kind kind) {
        return switch (kind) {
            case PROMPT, INJECTED, OUTPUT, IMAGE_GENERATION, SHOWN_PROMPT, SHOWN_TOOL -> true;
            default -> false;
        };
    }

    private static long imageBytes(Kind kind, Json payload) {
        Json item = Items.shown(payload);
        if (kind == Kind.IMAGE_GENERATION
                || (kind == Kind.SHOWN_TOOL && item.get("result").isString())) {
            return item.get("result").size();
        }
        return kind == Kind.OUTPUT && payload.get("output").isString() ? 0 : pictures(item);
    }

    /** Images are data URLs, or the parts of an MCP result, at a depth that differs between releases. */
    private static long pictures(Json value) {
        if (value.isString()) {
            return value.head(11).equals("data:image/") ? value.size() : 0;
        }
        if (value.isObject()
                && value.get("type").is("image")
                && value.get("data").isString()) {
            return value.get("data").size();
        }
        long bytes = 0;
        for (Json.Member member : value.members()) {
            bytes += pictures(member.value());
        }
        for (Json element : value.elements()) {
            bytes += pictures(element);
        }
        return bytes;
    }
}
