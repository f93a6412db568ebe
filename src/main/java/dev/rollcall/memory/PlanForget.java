package dev.rollcall.memory;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Store;
import dev.rollcall.memory.prose.Pointer;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Plans the removal of threads from every layer and store, so that they never come back. A thread that Codex has not
 * extracted yet can be forgotten too.
 *
 * @param threads each by id, prefix, slug, summary file, or as a session is named
 * @param project a folder, for every thread that ran in or below it, or empty. It is text, since a folder that was
 *     synced may have the paths of another system
 */
public record PlanForget(List<String> threads, String project) implements Command<PlanForget.Forget> {
    /** The ids of all the threads, and those of them that memory holds now. */
    public record Forget(Plan plan, List<String> ids, List<MemoryThread> remembered) {}

    public static PlanForget of(String... threads) {
        return new PlanForget(List.of(threads), "");
    }

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Forget run(Job job) throws IOException {
        Memory memory = Memory.read(job.host());
        memory.notices().forEach(job::warn);
        Map<String, String> folders = foldersByThread(memory);
        Set<String> ids = new TreeSet<>();
        for (String name : threads) {
            ids.add(ThreadNames.resolve(name, memory, folders.keySet()).orElseGet(() -> new Sessions(job).idOf(name)));
        }
        if (!project.isEmpty()) {
            new Sessions(job)
                    .folders()
                    .forEach((id, folder) ->
                            folders.merge(id, folder, (known, other) -> known.isEmpty() ? other : known));
            Set<String> inProject = inProject(folders, job.host());
            if (inProject.isEmpty()) {
                job.warn("No thread ran in " + project + ".");
            }
            ids.addAll(inProject);
        }
        Plan plan = Removal.forget(memory, ids);
        warnOfMentions(memory, ids, job);
        List<MemoryThread> remembered = Verdicts.of(memory, job.host().now());
        remembered.removeIf(thread -> !ids.contains(thread.id()));
        return new Forget(plan, List.copyOf(ids), remembered);
    }

    /** Every thread that any layer or Codex's index knows, with its folder if one of them has it. */
    private static Map<String, String> foldersByThread(Memory memory) {
        Map<String, String> folders = new HashMap<>();
        StateDatabase.threads(memory.config()).forEach((id, row) -> folders.put(id, requireNonNullElse(row.cwd(), "")));
        for (Store store : memory.stores()) {
            store.summaries().forEach((id, summary) -> folders.putIfAbsent(id, summary.field("cwd")));
        }
        for (Store store : memory.stores()) {
            for (String name : Folder.PROSE) {
                for (Pointer pointer : Pointer.in(store.folder().file(name))) {
                    folders.putIfAbsent(
                            store.references().threadOf(pointer),
                            Pointer.detail(pointer.line().text(), "cwd"));
                }
            }
            if (store.tables() != null) {
                store.tables().threadJobs().keySet().forEach(id -> folders.putIfAbsent(id, ""));
            }
        }
        folders.remove("");
        return folders;
    }

    private Set<String> inProject(Map<String, String> folders, Host host) {
        Path local = host.resolve(project);
        List<String> roots = List.of(
                comparable(project),
                comparable(local.toString()),
                comparable(PrivateFiles.real(local).toString()));
        Set<String> ids = new HashSet<>();
        folders.forEach((id, folder) -> {
            if (!folder.isEmpty() && roots.stream().anyMatch(comparable(folder)::startsWith)) {
                ids.add(id);
            }
        });
        return ids;
    }

    private static String comparable(String folder) {
        String plain = folder.replace(Pointer.EXTENDED_PATH, "").replace('\\', '/');
        return plain.endsWith("/") ? plain : plain + "/";
    }

    private static void warnOfMentions(Memory memory, Set<String> ids, Job job) {
        for (Store store : memory.stores()) {
            for (String id : ids) {
                for (Quote quote : store.references().to(id)) {
                    if (quote.file().contains(Folder.SKILLS) || quote.file().contains(Folder.NOTES)) {
                        job.warn(quote.place() + " names " + id + ". Notes and skills are left as they are.");
                    }
                }
            }
        }
    }
}
