package dev.rollcall.tui.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives the lines typed at {@code :}, oldest first.
 *
 * @param added a line to add first, or empty
 */
record CommandHistory(String added) implements Command<List<String>> {
    private static final int KEPT = 500;

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public List<String> run(Job job) {
        Path file = job.host().stateDir().resolve("history");
        List<String> lines = new ArrayList<>();
        try {
            lines.addAll(Files.exists(file) ? Files.readAllLines(file) : List.of());
            if (!added.isEmpty() && !job.host().readOnly()) {
                lines.remove(added);
                lines.add(added);
                List<String> newest = lines.subList(Math.max(0, lines.size() - KEPT), lines.size());
                AtomicFile.write(file, (String.join("\n", newest) + "\n").getBytes(UTF_8));
            }
        } catch (IOException unusable) {
            // A command is not held up for want of its history.
        }
        return lines;
    }
}
