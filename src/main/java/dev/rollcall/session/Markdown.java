package dev.rollcall.session;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.codex.Patch;
import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.List;

/** Writes turns and calls as Markdown. */
public final class Markdown {
    private final StringBuilder text = new StringBuilder();

    private Markdown() {}

    public static String of(Page page) {
        Markdown markdown = new Markdown().paragraph("## Turn " + page.turn());
        for (Step step : page.steps()) {
            switch (step) {
                case Step.Prompt prompt -> markdown.paragraph("### User").paragraph(prompt.text());
                case Step.Answer answer -> markdown.paragraph("### Codex").paragraph(answer.text());
                case Step.Mail mail ->
                    markdown.paragraph("### From " + mail.author() + " to " + mail.recipient())
                            .paragraph(mail.text());
                case Step.Thought thought ->
                    markdown.paragraph("> " + thought.text().strip().replace("\n", "\n> "));
                case Step.Call call -> markdown.call(call, page.outcome(call));
                case Step.Compaction _ -> markdown.paragraph("*The context was compacted here.*");
            }
        }
        return (page.aborted() ? markdown.paragraph("*Interrupted.*") : markdown).finish();
    }

    public static String of(ReadCall.Result call) {
        Markdown markdown = new Markdown()
                .paragraph("## " + call.tool() + " `" + call.callId() + "`, turn " + call.turn())
                .block("", call.input());
        if (call.output() == null) {
            return markdown.paragraph("*No output was recorded.*").finish();
        }
        markdown.paragraph("Output:").block("", call.output());
        return (call.images() > 0
                        ? markdown.paragraph("*With " + Units.count(call.images(), "image") + ".*")
                        : markdown)
                .finish();
    }

    private void call(Step.Call call, Outcome outcome) {
        paragraph("#### " + call.tool() + (call.id().isEmpty() ? "" : " `" + call.id() + "`")
                + (outcome.failed() ? " (failed)" : ""));
        boolean outputShown = false;
        for (Action action : outcome.actions()) {
            switch (action) {
                case Action.Run run -> {
                    block("console", "$ " + run.command() + "\n" + run.output().text());
                    paragraph(run.exitCode() == null ? "" : "Exit code " + run.exitCode() + ".");
                    outputShown |= run.output().exists();
                }
                case Action.Edit edit -> block("diff", String.join("\n", diff(edit.patch())));
                case Action.Plan plan -> {
                    for (Action.Task task : plan.tasks()) {
                        text.append(task.status().equals("completed") ? "- [x] " : "- [ ] ")
                                .append(task.text())
                                .append('\n');
                    }
                    text.append('\n');
                }
            }
        }
        if (outcome.actions().isEmpty()) {
            block("", call.input());
        }
        if (!outputShown || (outcome.result().failed() && outcome.result().exitCode() == null)) {
            block("", outcome.result().text().text());
        }
        paragraph(
                outcome.result().images().isEmpty()
                        ? ""
                        : "*With " + Units.count(outcome.result().images().size(), "image") + ".*");
    }

    /** The lines of a patch, in the manner of a unified diff. */
    public static List<String> diff(Patch patch) {
        List<String> lines = new ArrayList<>();
        for (Patch.Change change : patch.changes()) {
            lines.add("--- " + (change instanceof Patch.Add ? "/dev/null" : change.path()));
            switch (change) {
                case Patch.Update update -> {
                    lines.add("+++ " + requireNonNullElse(update.movedTo(), update.path()));
                    for (Patch.Hunk hunk : update.hunks()) {
                        lines.add(("@@ " + hunk.anchor()).strip());
                        lines.addAll(hunk.lines());
                    }
                }
                case Patch.Add add -> {
                    lines.add("+++ " + add.path());
                    add.content().lines().forEach(line -> lines.add("+" + line));
                }
                case Patch.Delete _ -> lines.add("+++ /dev/null");
            }
        }
        return lines;
    }

    private Markdown paragraph(String words) {
        if (!words.isEmpty()) {
            text.append(words.stripTrailing()).append("\n\n");
        }
        return this;
    }

    private Markdown block(String language, String code) {
        String fence = "```";
        while (code.contains(fence)) {
            fence += fence.length() < 8 ? "`" : fence;
        }
        if (!code.isEmpty()) {
            text.append(fence)
                    .append(language)
                    .append('\n')
                    .append(code)
                    .append(code.endsWith("\n") ? "" : "\n")
                    .append(fence)
                    .append("\n\n");
        }
        return this;
    }

    private String finish() {
        return text.substring(0, text.length() - 1);
    }
}
