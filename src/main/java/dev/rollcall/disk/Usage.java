package dev.rollcall.disk;

import dev.rollcall.session.Family;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What fills a Codex home. Lists are largest first. In a usage that was streamed, {@code causes} may add up to less
 * than {@code bytes}: the rest has not been measured yet.
 *
 * @param bytes of all rollouts, archived ones included
 * @param cloneSavesBytes about what would be freed if each session were replaced by its clone
 * @param databaseBytes of Codex's databases in the home, which are not part of {@code bytes}
 */
public record Usage(
        long bytes,
        long cloneSavesBytes,
        long databaseBytes,
        Causes causes,
        List<Project> projects,
        List<Item> sessions) {
    /** The sessions that ran in one folder, with their subagents wherever those ran. */
    public record Project(String cwd, int sessions, long bytes, long cloneSavesBytes, Causes causes) {}

    /** A session, whose figures include its subagents, or one of those. */
    public record Item(
            String threadId,
            String shortId,
            String title,
            String cwd,
            Instant updatedAt,
            boolean archived,
            long bytes,
            long cloneSavesBytes,
            Causes causes,
            List<Item> subagents) {
        /** What goes before its title in a list. */
        public String badges() {
            return (archived ? "[archived] " : "")
                    + (subagents.isEmpty() ? "" : "[" + Units.count(subagents.size(), "subagent") + "] ");
        }
    }

    static Usage of(List<Family> families, Footprints footprints, long databaseBytes) {
        List<Item> sessions = new ArrayList<>(families.size());
        Map<String, List<Item>> byFolder = new TreeMap<>();
        for (Family family : families) {
            List<Item> subagents = new ArrayList<>();
            for (Summary subagent : family.subagents()) {
                subagents.add(item(subagent, List.of(), footprints));
            }
            subagents.sort((a, b) -> Long.compare(b.bytes, a.bytes));
            Item session = item(family.root(), subagents, footprints);
            sessions.add(session);
            byFolder.computeIfAbsent(session.cwd, cwd -> new ArrayList<>()).add(session);
        }
        List<Project> projects = new ArrayList<>();
        for (Map.Entry<String, List<Item>> folder : byFolder.entrySet()) {
            projects.add(sum(folder.getKey(), folder.getValue()));
        }
        sessions.sort((a, b) -> Long.compare(b.bytes, a.bytes));
        projects.sort((a, b) -> Long.compare(b.bytes, a.bytes));
        Project all = sum("", sessions);
        return new Usage(all.bytes, all.cloneSavesBytes, databaseBytes, all.causes, projects, sessions);
    }

    private static Item item(Summary thread, List<Item> subagents, Footprints footprints) {
        Project below = sum("", subagents);
        long bytes = thread.diskBytes() + below.bytes;
        Footprint own = footprints.get(thread);
        return new Item(
                thread.threadId(),
                thread.shortId(),
                thread.title(),
                thread.cwd(),
                thread.updatedAt(),
                thread.archived(),
                bytes,
                own == null ? 0 : Math.max(0, bytes - own.cloneBytes()),
                own == null ? below.causes : below.causes.plus(own.causes()),
                subagents);
    }

    private static Project sum(String cwd, List<Item> items) {
        long bytes = 0;
        long saves = 0;
        Causes causes = Causes.NONE;
        for (Item item : items) {
            bytes += item.bytes;
            saves += item.cloneSavesBytes;
            causes = causes.plus(item.causes);
        }
        return new Project(cwd, items.size(), bytes, saves, causes);
    }
}
