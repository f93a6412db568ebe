package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;

/** Puts a rule into the summary where Codex is sure to inject it. */
public final class Preferences {
    private static final String HEADING = "## User preferences";
    private static final Document SKELETON =
            Document.of("v1\n\n## User Profile\n\n" + HEADING + "\n\n## General Tips\n\n## What's in Memory\n");

    private Preferences() {}

    /** The rule goes first among the preferences. If that would cross the cap, the index gives up room for it. */
    public static Document withRule(Document summary, String rule, Document handbook) {
        Document base = summary.text().isBlank() ? SKELETON : summary;
        List<String> bullet = new ArrayList<>();
        for (String line : (rule + " " + Marks.NOTE).split("\n", -1)) {
            if (!line.isBlank()) {
                bullet.add((bullet.isEmpty() ? "- " : "  ") + line.stripLeading());
            }
        }
        Document added = inserted(base, bullet);
        if (base.bytes().length < Injection.CAP && added.bytes().length >= Injection.CAP) {
            Document fitted = Shortener.fit(Shortener.shorten(added, (file, name) -> ""), handbook);
            return fitted.bytes().length < Injection.CAP ? fitted : added;
        }
        return added;
    }

    private static Document inserted(Document summary, List<String> bullet) {
        for (Section section : summary.outline().sections()) {
            if (section.isPreferences()) {
                int at = section.first() + 1;
                at += at < section.end() && summary.line(at).isBlank() ? 1 : 0;
                boolean beforeBullet = at < section.end() && summary.line(at).isBullet();
                Document added = summary.edit()
                        .insert(at, bullet)
                        .insert(at, beforeBullet ? List.of() : List.of(""))
                        .finish();
                if (Injection.of(added).shows(added.lines().subList(at, at + bullet.size()))
                        || added.invalidLine().isPresent()) {
                    return added;
                }
                break;
            }
        }
        // The preferences are missing, or start in the part that is dropped: open them at the top.
        boolean versioned = summary.line(0).text().strip().equals("v1");
        int top = versioned ? 1 : 0;
        return summary.edit()
                .insert(top, versioned ? List.of("", HEADING, "") : List.of(HEADING, ""))
                .insert(top, bullet)
                .insert(top, versioned ? List.of() : List.of(""))
                .finish();
    }
}
