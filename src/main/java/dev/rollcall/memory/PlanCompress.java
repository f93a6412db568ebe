package dev.rollcall.memory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.memory.change.FileEdit;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Folders;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Draft;
import dev.rollcall.memory.prose.Guard;
import dev.rollcall.memory.prose.Injection;
import dev.rollcall.memory.prose.Line;
import dev.rollcall.memory.prose.Rewording;
import dev.rollcall.memory.prose.Shortener;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plans the shortening of {@code MEMORY.md} and the summary.
 *
 * @param withCodex whether to ask the user's own Codex for rewrites too, which sends it the lines to be rewritten
 */
public record PlanCompress(boolean withCodex) implements Command<PlanCompress.Compress> {
    public static final PlanCompress BY_RULES = new PlanCompress(false);

    /** The plan, and the rewrites from Codex that the guard turned down. */
    public record Compress(Plan plan, List<Refusal> refused) {}

    public record Refusal(String file, String before, String after, String reason) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Compress run(Job job) throws IOException {
        List<Folder> folders = Folders.read(job).all();
        List<FileEdit> edits = new ArrayList<>();
        List<Refusal> refused = new ArrayList<>();
        for (Folder folder : folders) {
            folder.requireReadable();
            for (String name : Folder.PROSE) {
                if (folder.has(name)) {
                    Document shorter = Shortener.shorten(folder.file(name), folder.headers());
                    shorter = withCodex ? rewritten(folder.qualified(name), shorter, job, refused) : shorter;
                    edits.add(FileEdit.of(
                            folder, name, name.equals(Folder.SUMMARY) ? fitted(shorter, folder, job) : shorter));
                }
            }
        }
        return new Compress(new Plan("compression of memory", edits, List.of(), folders), refused);
    }

    private Document fitted(Document summary, Folder folder, Job job) {
        Document fitted = Shortener.fit(summary, folder.file(Folder.HANDBOOK));
        int excess = Injection.of(fitted).bytes() - Injection.CAP;
        if (excess > 0) {
            job.warn(folder.qualified(Folder.SUMMARY) + " stays " + Units.count(excess, "byte")
                    + " over the cap. Try memory dedupe, memory trim --review"
                    + (withCodex ? "." : " or --with-codex."));
        }
        return fitted;
    }

    private static Document rewritten(String file, Document document, Job job, List<Refusal> refused)
            throws IOException {
        List<Line> lines = Shortener.rewritable(document);
        List<String> rewrites = new CodexRewriter(job)
                .rewrite(lines.stream().map(line -> Rewording.of(line).words()).toList());
        Draft draft = document.edit();
        for (int i = 0; i < lines.size(); i++) {
            Rewording old = Rewording.of(lines.get(i));
            String words = old.bare(rewrites.get(i));
            if (!words.isEmpty() && words.getBytes(UTF_8).length < old.words().getBytes(UTF_8).length) {
                Optional<String> objection = Guard.objection(old.words(), words);
                if (objection.isPresent()) {
                    refused.add(new Refusal(file, old.words(), words, objection.get()));
                } else {
                    draft.replace(lines.get(i), old.with(words));
                }
            }
        }
        return draft.finish();
    }
}
