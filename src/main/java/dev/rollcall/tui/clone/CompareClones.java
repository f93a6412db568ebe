package dev.rollcall.tui.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.clone.PreviewClone;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Previews each way of trimming, summed over the sessions, and streams the outcomes in this order.
 *
 * @param ways for each way's name, the preview of each session
 */
record CompareClones(Map<String, List<PreviewClone>> ways) implements Command<Integer> {
    /** The figures of one way, or none and the reason why it cannot be done. */
    record Outcome(String way, List<PreviewClone.Result> results, String problem) {
        long total(ToLongFunction<PreviewClone.Result> figure) {
            return results.stream().mapToLong(figure).sum();
        }
    }

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Integer run(Job job) throws IOException {
        for (Map.Entry<String, List<PreviewClone>> way : ways.entrySet()) {
            List<PreviewClone.Result> results = new ArrayList<>();
            try {
                for (PreviewClone preview : way.getValue()) {
                    results.add(preview.run(job.quiet()));
                }
                job.found(new Outcome(way.getKey(), results, ""));
            } catch (Problem problem) {
                job.checkCancelled();
                job.found(new Outcome(way.getKey(), List.of(), problem.getMessage()));
            }
        }
        return ways.size();
    }
}
