package dev.rollcall.memory.change;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a planned change to memory, under Codex's lease and after a backup. It is refused if memory has changed since
 * the plan was made. It first finishes a change that was interrupted, and streams each {@link Step}.
 */
public record ApplyPlan(Plan plan) implements Command<ApplyPlan.Applied> {
    /** Only finishes a change that was interrupted, if there is one. */
    public static final ApplyPlan FINISH = new ApplyPlan(new Plan("", List.of(), List.of(), List.of()));

    /** The backup is null if the plan had nothing to do. */
    public record Applied(@Nullable Path backup) {}

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Applied run(Job job) throws IOException {
        return new Applied(Changer.apply(job, plan));
    }
}
