package dev.rollcall.convert;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Fnv;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One conversion: of a session, and of the subagents that it started, each into a file of its own. */
final class Converter {
    private static final long WINDOW = 200_000;
    /** Leaves room in that window for Claude Code's own prompt and tools, its denser tokenizer, and new work. */
    private static final long USUAL_BUDGET = 120_000;

    private static final long LEAST_BUDGET = 500;

    /** Where the bytes of each file go. */
    interface Sink {
        OutputStream open(Path file) throws IOException;
    }

    private final Job job;
    private final Catalog catalog;
    private final Summary source;
    private final ClaudeHome home;
    private final Session session;
    private final String project;
    private final long budget;
    private final boolean searchTools;
    private final Slot slot;
    private final Set<String> started = new HashSet<>();

    Converter(Job job, String reference, ConvertOptions options, boolean preview) throws IOException {
        this.job = job;
        budget = options.budget() == null ? USUAL_BUDGET : options.budget().in(WINDOW);
        if (budget < LEAST_BUDGET) {
            throw Problem.refused(
                    "The budget is too small even for a summary. The least is " + LEAST_BUDGET + " tokens.");
        }
        searchTools = options.searchTools();
        home = ClaudeHome.of(job.host(), options.claudeDir());
        catalog = Catalog.around(job, reference);
        source = catalog.find(reference);
        session = catalog.open(source);
        project = project(options.project(), preview);
        session.warnOfFaults(job);
        String origin = String.join(
                "\n",
                source.path().toString(),
                title(),
                project,
                source.fileSizeBytes() + " " + budget + " " + searchTools);
        slot = Slot.find(home.sessions(project), source.threadId(), Long.toHexString(Fnv.of(origin)));
    }

    /** The real path of the folder to resume in. A session filed under a folder that is not there is never listed. */
    private String project(@Nullable Path chosen, boolean preview) {
        String recorded = session.header().cwd();
        Path folder = chosen == null ? Path.of(recorded) : job.host().resolve(chosen.toString());
        if (isFolder(folder)) {
            return PrivateFiles.real(folder).toString();
        }
        if (chosen != null && Files.exists(folder)) {
            throw Problem.usage("--project must be a folder.").at(folder);
        }
        if (chosen == null && !preview) {
            throw Problem.failed(Conversion.absence(recorded));
        }
        return chosen == null ? recorded : folder.toString();
    }

    private static boolean isFolder(Path path) {
        return path.isAbsolute() && Files.isDirectory(path);
    }

    Slot slot() {
        return slot;
    }

    private String title() {
        return Cells.line(source.title());
    }

    Conversion write(Sink sink) throws IOException {
        started.add(source.threadId());
        RecordWriter writer = new RecordWriter(sink.open(slot.file()), envelope(), "");
        Conversation.Result result = conversation(session, sink, writer, "", 0).write(job, true);

        writer.notice(result.end(), "Imported from Codex session " + source.threadId());
        writer.metadata(slot.record("ai-title", "aiTitle", title()));
        if (source.name() != null) {
            writer.metadata(slot.record("custom-title", "customTitle", title()));
        }
        writer.metadata(slot.seal(writer.bytes()));
        return new Conversion(
                slot.sessionId(),
                slot.file(),
                project,
                isFolder(Path.of(project)),
                title(),
                home.resumeCommand(project, slot.sessionId()),
                source.threadId(),
                source.path(),
                result.sent().tokens(),
                result.sent().summarizedPrompts(),
                writer.lines(),
                writer.bytes(),
                result.counter().carried(started.size() - 1));
    }

    private RecordWriter.Envelope envelope() {
        return new RecordWriter.Envelope(slot.sessionId(), project, source.branch());
    }

    private Conversation conversation(Session thread, Sink sink, RecordWriter writer, String agentId, int depth) {
        Path file = agentId.isEmpty() ? slot.file() : slot.agentFile(agentId, ".jsonl");
        Folders folders = new Folders(thread.header().cwd(), session.header().cwd(), project);
        Conversation.Subagents subagents = new Conversation.Subagents() {
            @Override
            public Optional<Subagent> carry(String threadId, String toolUseId) throws IOException {
                Optional<Summary> found = catalog.thread(threadId);
                return found.isPresent() ? subagent(found.get(), toolUseId, sink, depth + 1) : Optional.empty();
            }

            @Override
            public void carryTheRest() throws IOException {
                for (Summary other : catalog.all()) {
                    if (thread.id().equals(other.parentThreadId())) {
                        subagent(other, "", sink, depth + 1);
                    }
                }
            }
        };
        return new Conversation(
                thread, new Uses(folders, searchTools), new Window(writer, new Digest(file), budget), subagents);
    }

    private Optional<Subagent> subagent(Summary thread, String toolUseId, Sink sink, int depth) throws IOException {
        if (thread.problem() != null) {
            job.warn("A subagent's work was left out: " + thread.problem());
        }
        if (thread.problem() != null || !started.add(thread.threadId())) {
            return Optional.empty();
        }
        String id = Ids.agent(thread.threadId());
        Path file = slot.agentFile(id, ".jsonl");
        RecordWriter writer = new RecordWriter(sink.open(file), envelope(), id);
        Session child = catalog.open(thread, job.quiet());
        child.warnOfFaults(job);
        Subagent subagent = new Subagent(
                id,
                requireNonNullElse(thread.agent(), "Subagent"),
                file,
                conversation(child, sink, writer, id, depth).write(job.quiet(), false));
        subagent.metadata(toolUseId, depth).writeTo(sink.open(slot.agentFile(id, ".meta.json")));
        return Optional.of(subagent);
    }
}
