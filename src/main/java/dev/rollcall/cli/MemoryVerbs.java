package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.Audit;
import dev.rollcall.memory.AuditMemory;
import dev.rollcall.memory.Conflict;
import dev.rollcall.memory.Dedupe;
import dev.rollcall.memory.DuplicateGroup;
import dev.rollcall.memory.FindDuplicates;
import dev.rollcall.memory.ListRules;
import dev.rollcall.memory.MemoryThread;
import dev.rollcall.memory.PlanCompress;
import dev.rollcall.memory.PlanForget;
import dev.rollcall.memory.PlanRule;
import dev.rollcall.memory.PlanTrim;
import dev.rollcall.memory.Rule;
import dev.rollcall.memory.change.Backups;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The {@code memory} commands. */
final class MemoryVerbs {
    private static final Flag PROJECT =
            Flag.valued("project", "DIR", "forget every thread that ran in or below this folder");
    private static final Flag REVIEW = Flag.toggle("review", "also ask about each thread that is offered for review");
    private static final Flag WITH_CODEX = Flag.toggle("with-codex", "also ask your own Codex for shorter wordings");

    // What each verb reports in JSON.
    private record Trimmed(List<String> deleted, List<MemoryThread> review, List<MemoryThread> keep) {}

    private record Forgot(List<String> forgotten, List<String> deleted, String retention) {}

    private record Merged(List<DuplicateGroup> groups, List<Conflict> conflicts, Set<Integer> merged) {}

    private record Compressed(List<PlanCompress.Refusal> refused) {}

    private record Ruled(String note, boolean injected, List<Conflict> conflicts) {}

    private record Rules(List<Rule> rules) {}

    private MemoryVerbs() {}

    static List<Verb> all() {
        Flag dryRun = MemoryChange.DRY_RUN;
        List<Verb> verbs = new ArrayList<>(List.of(
                new Verb(
                        "memory audit",
                        "",
                        "Report on Codex's memory and what it really injects",
                        List.of(),
                        MemoryVerbs::audit),
                new Verb(
                        "memory trim",
                        "[THREAD...]",
                        "Remove the threads that are safe to remove, or those named",
                        List.of(dryRun, REVIEW, ScheduleVerbs.SCHEDULED, ScheduleVerbs.RANDOM),
                        MemoryVerbs::trim),
                new Verb(
                        "memory forget",
                        "[THREAD...]",
                        "Remove threads from memory for good",
                        List.of(dryRun, PROJECT),
                        MemoryVerbs::forget),
                new Verb(
                        "memory dedupe",
                        "[GROUP...]",
                        "Merge rules that are stated more than once",
                        List.of(dryRun),
                        MemoryVerbs::dedupe),
                new Verb(
                        "memory compress",
                        "",
                        "Shorten MEMORY.md and the summary",
                        List.of(dryRun, WITH_CODEX),
                        MemoryVerbs::compress),
                new Verb(
                        "memory add-global",
                        "RULE",
                        "Add a rule that every new thread is given",
                        List.of(dryRun),
                        call -> rule(call, PlanRule.add(call.operand(0)))),
                new Verb("memory rules", "", "List the global rules", List.of(), MemoryVerbs::rules),
                new Verb(
                        "memory rules edit",
                        "NUMBER RULE",
                        "Reword a global rule",
                        List.of(dryRun),
                        call -> rule(call, PlanRule.edit(call.operand(0), call.operand(1)))),
                new Verb(
                        "memory rules retire",
                        "NUMBER",
                        "Remove a global rule",
                        List.of(dryRun),
                        call -> rule(call, PlanRule.retire(call.operand(0))))));
        verbs.addAll(ScheduleVerbs.all());
        return verbs;
    }

    private static void audit(Invocation call) throws IOException {
        Audit audit = call.run(new AuditMemory());
        call.report(audit, () -> call.print(MemoryText.audit(audit, call.host())));
    }

    private static void trim(Invocation call) throws IOException {
        if (call.has(ScheduleVerbs.SCHEDULED) || call.has(ScheduleVerbs.RANDOM)) {
            ScheduleVerbs.run(call);
            return;
        }
        MemoryChange change = new MemoryChange(call);
        PlanTrim.Trim trim = call.run(new PlanTrim(call.operands()));
        if (call.has(REVIEW) && change.asks()) {
            List<String> chosen = MemoryThread.ids(trim.deleted());
            for (MemoryThread thread : trim.review()) {
                if (call.console()
                        .confirm(
                                "Trim \"" + thread.label() + "\" (" + String.join(", ", thread.reasons()) + ")?", "")) {
                    chosen.add(thread.id());
                }
            }
            trim = chosen.size() > trim.deleted().size() ? call.run(new PlanTrim(chosen)) : trim;
        }

        change.show(MemoryText.threads("To remove", trim.deleted()));
        if (call.operands().isEmpty()) {
            change.show(MemoryText.threads("To review (pick them with --review, or name them)", trim.review()));
        }
        change.make(trim.plan(), "", new Trimmed(MemoryThread.ids(trim.deleted()), trim.review(), trim.keep()));
    }

    private static void forget(Invocation call) throws IOException {
        String project = call.value(PROJECT).orElse("");
        List<String> threads = project.isEmpty() ? call.sessions() : call.operands();
        MemoryChange change = new MemoryChange(call);
        PlanForget.Forget forget = call.run(new PlanForget(threads, project));

        change.show(MemoryText.threads("To forget", forget.remembered()));
        int unextracted = forget.ids().size() - forget.remembered().size();
        if (!forget.plan().isEmpty()) {
            change.show(
                    unextracted == 0
                            ? ""
                            : Units.count(unextracted, "thread") + " with no memory now will never be remembered.");
            change.show("Session files stay, and so does a backup for undo. " + Backups.RETENTION);
        }
        change.make(
                forget.plan(),
                "forget",
                new Forgot(forget.ids(), MemoryThread.ids(forget.remembered()), Backups.RETENTION));
    }

    private static void dedupe(Invocation call) throws IOException {
        Set<Integer> accepted = new TreeSet<>();
        for (String operand : call.operands()) {
            if (!operand.matches("\\d{1,6}")) {
                throw Problem.usage("\"" + operand + "\" is not the number of a group.");
            }
            accepted.add(Integer.parseInt(operand));
        }
        MemoryChange change = new MemoryChange(call);
        Dedupe dedupe = call.run(new FindDuplicates());
        change.show(MemoryText.conflicts("Conflicts, which are never merged", dedupe.conflicts()));
        for (DuplicateGroup group : call.operands().isEmpty() ? dedupe.groups() : List.<DuplicateGroup>of()) {
            change.show(MemoryText.group(group));
            if (!change.asks() || call.console().confirm("Merge group " + group.number() + "?", "")) {
                accepted.add(group.number());
            }
        }

        if (call.operands().isEmpty()) {
            change.confirmed();
        }
        change.make(dedupe.plan(accepted), "", new Merged(dedupe.groups(), dedupe.conflicts(), accepted));
    }

    private static void compress(Invocation call) throws IOException {
        MemoryChange change = new MemoryChange(call);
        PlanCompress.Compress compress = call.run(new PlanCompress(call.has(WITH_CODEX)));
        for (PlanCompress.Refusal refusal : compress.refused()) {
            change.show("Refused a rewrite that " + refusal.reason() + ": " + Cells.cut(refusal.after(), 80));
        }
        change.show(MemoryText.sizes(compress.plan()));
        change.make(compress.plan(), "", new Compressed(compress.refused()));
    }

    private static void rule(Invocation call, PlanRule command) throws IOException {
        MemoryChange change = new MemoryChange(call);
        PlanRule.Change planned = call.run(command);

        for (Conflict conflict : planned.conflicts()) {
            change.show("It conflicts with " + conflict.first().place() + ", by "
                    + conflict.difference().label() + ":\n  " + conflict.first().text());
        }
        change.make(planned.plan(), "", new Ruled(planned.note(), planned.injected(), planned.conflicts()));
    }

    private static void rules(Invocation call) throws IOException {
        List<Rule> rules = call.run(new ListRules());
        Table table = new Table("rll").row("#", "INJECTED", "RULE");
        for (Rule rule : rules) {
            table.row(Integer.toString(rule.number()), rule.injected() ? "yes" : "no", rule.text());
        }
        call.report(
                new Rules(rules),
                () -> call.print(
                        rules.isEmpty()
                                ? "There are no global rules. Add one with memory add-global."
                                : table.toString()));
    }
}
