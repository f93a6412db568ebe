package dev.rollcall.handoff.quote;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.json.Json;
import dev.rollcall.session.Action;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Session;
import dev.rollcall.session.Step;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Draws a draft from a session without a model. Every entry is a quotation or a recorded fact, and what the session
 * does not tell goes under {@code unknowns}.
 */
public final class Quotation {
    private static final int MOST_DONE = 40;

    private final Transcript transcript;
    private final String folder;
    private final Prompts prompts = new Prompts();
    private final Answers answers = new Answers();
    private final Changes changes = new Changes();
    private final Checks checks;
    private final Set<String> doneEarlier = new LinkedHashSet<>();
    private List<Action.Task> plan = List.of();
    private int planTurn;
    private int promptTurn;
    private boolean answered;

    private Quotation(Transcript transcript) {
        this.transcript = transcript;
        this.folder = transcript.session().header().cwd();
        this.checks = new Checks(folder);
    }

    public static Draft of(Session session, Job job) throws IOException {
        try (Transcript transcript = new Transcript(session);
                Relevant steps = new Relevant(session)) {
            Quotation quotation = new Quotation(transcript);
            steps.read(job, quotation::read);
            return quotation.draft(steps.firstRecent());
        }
    }

    private void read(Step step, Turn turn) throws IOException {
        if (step instanceof Step.Prompt prompt) {
            prompts.add(prompt.text());
            promptTurn = turn.number();
            answered = false;
        } else if (step instanceof Step.Answer answer) {
            answers.add(turn.number(), answer.text(), answer.commentary());
            answered = !answer.commentary();
        } else if (step instanceof Step.Call call) {
            read(call, transcript.outcome(call), turn);
        }
    }

    private void read(Step.Call call, Outcome outcome, Turn turn) {
        if (call.tool().equals("write_stdin")) {
            checks.polled(
                    Json.tryParse(call.input()).get("session_id").toString(), outcome.result(), changes.patches());
        }
        for (Action action : outcome.actions()) {
            switch (action) {
                case Action.Run run -> checks.add(run, outcome.result().process(), changes.patches());
                case Action.Edit edit
                when edit.applied() -> changes.add(edit.patch().in(folder));
                case Action.Plan next -> {
                    for (Action.Task task : plan) {
                        if (task.status().equals("completed")) {
                            doneEarlier.add(task.text());
                        }
                    }
                    plan = next.tasks();
                    planTurn = turn.number();
                }
                case Action.Edit _ -> {}
            }
        }
    }

    /** Whether a call follows the last answer. Old releases do not mark which answers are mere remarks. */
    private boolean endsInWork() {
        List<Entry> entries = transcript.session().entries();
        for (int at = entries.size() - 1; at >= 0; at--) {
            Kind kind = entries.get(at).kind();
            if (kind.isCall() || kind == Kind.ANSWER || kind == Kind.SHOWN_ANSWER) {
                return kind.awaitsOutput();
            }
        }
        return false;
    }

    private Draft draft(int firstRecent) {
        List<String> unknowns = new ArrayList<>();
        if (firstRecent > 1) {
            unknowns.add("Before turn " + firstRecent + ", only prompts and patches were read in full.");
        }
        String goal = prompts.goal();
        if (goal.isEmpty()) {
            throw Problem.failed("The session has no prompt to take a goal from.")
                    .next("Write the handoff with --interactive or --draft.");
        }
        List<String> instructions = prompts.instructions(unknowns);
        List<String> risks = answers.risks();
        List<Draft.Evidence> validation = checks.evidence(changes.patches(), risks, unknowns);
        List<Draft.Decision> decisions = answers.decisions();
        if (decisions.isEmpty()) {
            unknowns.add("Decisions: the answers state none.");
        }
        if (!transcript.session().faults().isEmpty()) {
            unknowns.add("Parts of the session's file could not be read.");
        }
        return new Draft(
                goal,
                instructions,
                progress(),
                decisions,
                validation,
                risks,
                nextActions(unknowns),
                changes.files(unknowns),
                unknowns);
    }

    private List<Draft.Progress> progress() {
        List<String> earlier = new ArrayList<>(doneEarlier);
        List<Draft.Progress> progress = new ArrayList<>();
        for (Action.Task task : plan) {
            earlier.remove(task.text());
            if (!task.status().equals("pending")) {
                progress.add(new Draft.Progress(
                        task.text(), task.status().equals("completed") ? Draft.Status.DONE : Draft.Status.IN_PROGRESS));
            }
        }
        for (int at = earlier.size() - 1; at >= Math.max(0, earlier.size() - MOST_DONE); at--) {
            progress.add(0, new Draft.Progress(earlier.get(at), Draft.Status.DONE));
        }
        progress.addAll(answers.progress());
        return progress;
    }

    private List<String> nextActions(List<String> unknowns) {
        // A plan that later turns did not touch comes after what they said.
        Set<String> actions = new LinkedHashSet<>(planTurn < promptTurn ? answers.nextActions() : List.of());
        int said = actions.size();
        for (Action.Task task : plan) {
            if (!task.status().equals("completed")) {
                actions.add(task.text());
            }
        }
        if (actions.size() > said && planTurn < promptTurn) {
            unknowns.add(
                    "Whether the plan is current: it was last updated in turn " + planTurn + " of " + promptTurn + ".");
        }
        actions.addAll(answers.nextActions());
        List<String> ordered = new ArrayList<>(actions);
        if (!answered || endsInWork()) {
            unknowns.add("How the last turn would have ended: it stops before a final answer.");
            ordered.add(planTurn == promptTurn ? ordered.size() : 0, "Finish the last request: " + prompts.last());
        }
        if (ordered.isEmpty()) {
            unknowns.add("Next actions: there is no open plan, and the last answers name none.");
        }
        return ordered;
    }
}
