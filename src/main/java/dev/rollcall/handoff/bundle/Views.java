package dev.rollcall.handoff.bundle;

import dev.rollcall.handoff.bundle.Environment.Checkpoint;
import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * The Markdown files of a bundle, as a pure function of its state.
 *
 * <p>Their wording is part of version 1 of the format: {@code verify} renders them again and compares bytes, so a
 * change here would make every stored bundle invalid.
 */
public final class Views {
    static final String SIGNATURE = "<!-- rollcall-handoff: a view of state.json. Do not edit; save again. -->";
    private static final int MOST_NAMES = 20;
    private static final String NONE = "None recorded.";

    private final StringBuilder page = new StringBuilder(SIGNATURE).append('\n');

    private Views(String title) {
        page.append("# ").append(title).append('\n');
    }

    static String brief(State state) {
        Draft task = state.task();
        Views view = new Views("Handoff: " + state.project().replace('\n', ' '));
        view.paragraph("Saved " + state.createdAt() + " as `" + state.id() + "`."
                + (state.session() == null ? "" : " Drawn from a Codex session, which it quotes."));
        List<String> leftBehind = state.environment().leftBehind();
        if (!leftBehind.isEmpty()) {
            view.section("WARNING: uncommitted or unpushed work", leftBehind, line -> line);
            view.paragraph("This work is **not in the handoff**. Get it from the sender's checkout before you go on.");
        }
        view.paragraph("## Goal").paragraph("> " + task.goal().replace("\n", "\n> "));
        if (!task.instructions().isEmpty()) {
            view.section("Later instructions, oldest first", task.instructions(), line -> line);
        }
        view.paragraph("## Next actions").list(task.nextActions(), true);
        view.section("Progress", task.progress(), Views::progress);
        view.section("Decisions", task.decisions(), Views::decision);
        view.section("Validation", task.validation(), Views::evidence);
        view.section("Risks", task.risks(), line -> line);
        view.section(
                "Files", task.files(), file -> code(file.path()) + (file.note().isEmpty() ? "" : ": " + file.note()));
        if (!task.unknowns().isEmpty()) {
            view.section("Unknown", task.unknowns(), line -> line);
        }
        view.section("Checkpoint", checkpoint(state.environment()), line -> line);
        view.paragraph("## What does not travel")
                .paragraph("Credentials, account memory, hidden reasoning and the files themselves. Nor do permissions,"
                        + " plugins or quotas.\nText that looked like a secret was replaced by a REDACTED mark.");
        return view.page.toString();
    }

    static String decisions(State state) {
        return new Views("Decisions")
                .list(map(state.task().decisions(), Views::decision), true)
                .page
                .toString();
    }

    static String nextActions(State state) {
        return new Views("Next actions")
                .list(state.task().nextActions(), true)
                .page
                .toString();
    }

    public static String progress(Draft.Progress entry) {
        return switch (entry.status()) {
            case DONE -> "Done: " + entry.text();
            case IN_PROGRESS -> "In progress: " + entry.text();
            case BLOCKED -> "Blocked: " + entry.text();
            case NOTED -> entry.text();
        };
    }

    public static String decision(Draft.Decision entry) {
        return entry.text() + (entry.reason().isEmpty() ? "" : "\nReason: " + entry.reason());
    }

    public static String evidence(Draft.Evidence entry) {
        if (entry.command().isEmpty() && entry.exitCode() == null && entry.result() == Draft.Result.UNKNOWN) {
            return entry.text();
        }
        String verdict = switch (entry.result()) {
            case PASSED -> "Passed";
            case FAILED -> "FAILED";
            case UNKNOWN -> "Result unknown";
        };
        return verdict
                + (entry.exitCode() == null ? ":" : " (exit " + entry.exitCode() + "):")
                + (entry.command().isEmpty() ? "" : " " + code(entry.command()))
                + (entry.text().isEmpty() ? "" : (entry.command().isEmpty() ? " " : "\n") + entry.text());
    }

    private static List<String> checkpoint(Environment environment) {
        List<String> lines = new ArrayList<>();
        Checkpoint git = environment.git();
        if (git == null) {
            lines.add("No Git checkpoint. Copy the project's files yourself.");
        } else {
            lines.add("Branch: " + (git.branch() == null ? "none (detached HEAD)" : code(git.branch())));
            lines.add("Commit: " + (git.commit() == null ? "none yet" : code(git.commit())));
            lines.add("Remote: " + (git.remote() == null ? "none" : code(git.remote())));
        }
        if (!environment.lockFiles().isEmpty()) {
            lines.add(counted(
                    environment.lockFiles().size(),
                    "lock file",
                    map(environment.lockFiles(), Environment.FileHash::path)));
        }
        return lines;
    }

    /** Such as "30 lock files: a, b, and 28 more". */
    public static String counted(long count, String noun, List<String> names) {
        int shown = Math.min(names.size(), MOST_NAMES);
        return Units.count(count, noun) + ": " + String.join(", ", names.subList(0, shown))
                + (count > shown ? ", and " + (count - shown) + " more" : "");
    }

    private static String code(String text) {
        return text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
    }

    private <T> void section(String title, List<T> entries, Function<T, String> render) {
        paragraph("## " + title).list(map(entries, render), false);
    }

    /** Later lines of an entry are indented, so that its text cannot pose as a section. */
    private Views list(List<String> entries, boolean numbered) {
        StringJoiner lines = new StringJoiner("\n").setEmptyValue(NONE);
        for (int i = 0; i < entries.size(); i++) {
            String marker = numbered ? (i + 1) + ". " : "- ";
            lines.add(marker + entries.get(i).replace("\n", "\n" + " ".repeat(marker.length())));
        }
        return paragraph(lines.toString());
    }

    private Views paragraph(String text) {
        page.append('\n').append(text).append('\n');
        return this;
    }

    private static <T> List<String> map(List<T> entries, Function<T, String> render) {
        List<String> lines = new ArrayList<>();
        for (T entry : entries) {
            lines.add(render.apply(entry));
        }
        return lines;
    }
}
