package dev.rollcall.session;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Entry;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One turn, read whole: its steps and what each call did. */
public record Page(int turn, List<Step> steps, Map<Entry, Outcome> outcomes, boolean aborted) {
    static Page read(Transcript transcript, Turn turn, Job job) throws IOException {
        List<Step> steps = transcript.steps(turn);
        Map<Entry, Outcome> outcomes = new HashMap<>();
        for (Step step : steps) {
            job.checkCancelled();
            if (step instanceof Step.Call call) {
                outcomes.put(call.entry(), transcript.outcome(call));
            }
        }
        return new Page(turn.number(), steps, outcomes, transcript.isAborted(turn));
    }

    public Outcome outcome(Step.Call call) {
        return requireNonNull(outcomes.get(call.entry()));
    }
}
