package dev.rollcall.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The table of commands. */
public final class Verbs {
    /** One feature's verbs, loaded only when a command line starts with one of its first words. */
    private record Group(String firstWords, Supplier<List<Verb>> verbs) {}

    private static final List<Group> GROUPS = List.of(
            // One line for each feature, in the order of the help text.
            new Group("list info turns", () -> SessionVerbs.all()),
            new Group("show", () -> ShowVerbs.all()),
            new Group("search", () -> SearchVerbs.all()),
            new Group("usage archive unarchive delete", () -> DiskVerbs.all()),
            new Group("clone repair", () -> CloneVerbs.all()),
            new Group("doctor reveal", () -> DoctorVerbs.all()),
            new Group("convert", () -> ConvertVerbs.all()),
            new Group("memory", () -> MemoryVerbs.all()),
            new Group("handoff", () -> HandoffVerbs.all()),
            new Group("plugin", () -> PluginVerbs.all()),
            new Group("undo", () -> UndoVerbs.all()),
            new Group("completion", () -> Completion.verbs()));

    private Verbs() {}

    public static List<Verb> all() {
        List<Verb> all = new ArrayList<>();
        for (Group group : GROUPS) {
            all.addAll(group.verbs().get());
        }
        return all;
    }

    /** The verbs whose name starts with this word. */
    static List<Verb> startingWith(String word) {
        List<Verb> found = new ArrayList<>();
        for (Group group : GROUPS) {
            if ((" " + group.firstWords() + " ").contains(" " + word + " ")) {
                for (Verb verb : group.verbs().get()) {
                    if (verb.words().getFirst().equals(word)) {
                        found.add(verb);
                    }
                }
            }
        }
        return found;
    }
}
