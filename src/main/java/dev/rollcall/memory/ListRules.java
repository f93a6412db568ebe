package dev.rollcall.memory;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.memory.layers.Folders;
import java.io.IOException;
import java.util.List;

/** Lists the global rules of the store that Codex reads, oldest first. */
public record ListRules() implements Command<List<Rule>> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public List<Rule> run(Job job) throws IOException {
        return new Rulebook(Folders.read(job).main()).rules();
    }
}
