package dev.rollcall.session;

import dev.rollcall.codex.Header;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A session with every subagent that descends from it.
 *
 * @param subagents parents before their children
 */
public record Family(Summary root, List<Summary> subagents) {
    /** Groups sessions under those that have no parent among them, in the order given. */
    public static List<Family> group(List<Summary> sessions) {
        Map<String, List<Summary>> children = children(sessions);
        Set<String> ids = new HashSet<>();
        for (Summary session : sessions) {
            ids.add(session.threadId());
        }
        List<Family> families = new ArrayList<>();
        Set<Path> placed = new HashSet<>();
        // The second round takes subagents whose parents go round in a circle.
        for (boolean rootsOnly : List.of(true, false)) {
            for (Summary session : sessions) {
                if (!(rootsOnly && isSubagent(session) && ids.contains(session.parentThreadId()))
                        && placed.add(session.path())) {
                    families.add(gather(session, children, placed));
                }
            }
        }
        return families;
    }

    /** The family of each chosen session, which may itself be a subagent. One that descends from another has none. */
    public static List<Family> of(List<Summary> chosen, List<Summary> sessions) {
        Map<String, List<Summary>> children = children(sessions);
        Map<Path, Summary> members = new LinkedHashMap<>();
        for (Summary session : chosen) {
            for (Summary member : gather(session, children, new HashSet<>(Set.of(session.path())))
                    .members()) {
                members.put(member.path(), member);
            }
        }
        return group(List.copyOf(members.values()));
    }

    private static boolean isSubagent(Summary session) {
        return session.source().equals(Header.SUBAGENT) && session.parentThreadId() != null;
    }

    /** The subagents that each thread started itself, by its id. */
    public static Map<String, List<Summary>> children(List<Summary> sessions) {
        Map<String, List<Summary>> children = new HashMap<>();
        for (Summary session : sessions) {
            if (isSubagent(session)) {
                children.computeIfAbsent(session.parentThreadId(), id -> new ArrayList<>())
                        .add(session);
            }
        }
        return children;
    }

    private static Family gather(Summary root, Map<String, List<Summary>> children, Set<Path> placed) {
        List<Summary> members = new ArrayList<>(List.of(root));
        for (int i = 0; i < members.size(); i++) {
            for (Summary child : children.getOrDefault(members.get(i).threadId(), List.of())) {
                if (placed.add(child.path())) {
                    members.add(child);
                }
            }
        }
        return new Family(root, members.subList(1, members.size()));
    }

    /** The root, then its subagents. */
    public List<Summary> members() {
        List<Summary> members = new ArrayList<>(List.of(root));
        members.addAll(subagents);
        return members;
    }

    public long diskBytes() {
        long bytes = root.diskBytes();
        for (Summary subagent : subagents) {
            bytes += subagent.diskBytes();
        }
        return bytes;
    }
}
