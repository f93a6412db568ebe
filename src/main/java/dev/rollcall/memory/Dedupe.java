package dev.rollcall.memory;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.change.FileEdit;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.prose.Duplicates;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.memory.prose.Statement;
import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The duplicates in memory. Each file is taken alone: the summary repeats {@code MEMORY.md} on purpose. */
public final class Dedupe {
    private record Found(Folder folder, String name, int firstNumber, List<Duplicates.Group> groups) {}

    private final List<Folder> folders;
    private final List<Found> found = new ArrayList<>();
    private final List<DuplicateGroup> groups = new ArrayList<>();
    private final List<Conflict> conflicts = new ArrayList<>();

    Dedupe(List<Folder> folders) {
        this.folders = folders;
        for (Folder folder : folders) {
            for (String name : Folder.PROSE) {
                add(folder, name, Duplicates.in(folder.file(name)));
            }
        }
    }

    private void add(Folder folder, String name, Duplicates duplicates) {
        String file = folder.qualified(name);
        found.add(new Found(folder, name, groups.size() + 1, duplicates.groups()));
        for (Duplicates.Group group : duplicates.groups()) {
            List<Quote> repeats = new ArrayList<>();
            for (Statement repeat : group.repeats()) {
                repeats.add(repeat.quote(file));
            }
            groups.add(new DuplicateGroup(groups.size() + 1, group.kept().quote(file), repeats));
        }
        for (Duplicates.Conflict conflict : duplicates.conflicts()) {
            conflicts.add(new Conflict(
                    conflict.difference(),
                    conflict.first().quote(file),
                    conflict.second().quote(file)));
        }
    }

    public List<DuplicateGroup> groups() {
        return Collections.unmodifiableList(groups);
    }

    public List<Conflict> conflicts() {
        return Collections.unmodifiableList(conflicts);
    }

    /** The plan that merges every group. */
    public Plan plan() {
        Set<Integer> all = new HashSet<>();
        for (DuplicateGroup group : groups) {
            all.add(group.number());
        }
        return plan(all);
    }

    /** The plan that merges the groups with these numbers. It reads no file. */
    public Plan plan(Set<Integer> accepted) {
        for (int number : accepted) {
            if (number < 1 || number > groups.size()) {
                throw Problem.usage("There is no group " + number + ".").next("See rollcall memory dedupe --dry-run.");
            }
        }
        List<FileEdit> edits = new ArrayList<>();
        for (Found file : found) {
            List<Duplicates.Group> merged = new ArrayList<>();
            for (int i = 0; i < file.groups().size(); i++) {
                if (accepted.contains(file.firstNumber() + i)) {
                    merged.add(file.groups().get(i));
                }
            }
            if (!merged.isEmpty()) {
                edits.add(FileEdit.of(
                        file.folder(),
                        file.name(),
                        Duplicates.merge(file.folder().file(file.name()), merged)));
            }
        }
        return new Plan(
                "merge of " + Units.count(accepted.size(), "duplicated memory rule"), edits, List.of(), folders);
    }
}
