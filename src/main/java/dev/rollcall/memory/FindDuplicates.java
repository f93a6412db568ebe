package dev.rollcall.memory;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.memory.layers.Folders;
import java.io.IOException;

/** Finds the rules that memory states in several wordings, and those that conflict. */
public record FindDuplicates() implements Command<Dedupe> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Dedupe run(Job job) throws IOException {
        return new Dedupe(Folders.read(job).all());
    }
}
