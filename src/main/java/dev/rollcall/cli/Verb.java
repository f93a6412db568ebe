package dev.rollcall.cli;

import java.io.IOException;
import java.util.List;

/**
 * One row of the command table, which feeds parsing, help, completion, the docs and the app's {@code :} line.
 *
 * @param name one to three words, such as {@code memory audit}
 * @param operands their synopsis, from which their number follows: {@code SESSION}, {@code [PATH]}, {@code THREAD...}
 */
public record Verb(String name, String operands, String summary, List<Flag> flags, Handler handler) {
    /** Turns an invocation into commands and prints their results. */
    public interface Handler {
        void handle(Invocation call) throws IOException;
    }

    public List<String> words() {
        return List.of(name.split(" ", -1));
    }

    int mostOperands() {
        return operands.contains("...") ? Integer.MAX_VALUE : operands.isEmpty() ? 0 : operands.split(" ", -1).length;
    }

    /** What the synopsis calls the operand at this place. */
    String operand(int index) {
        String[] names = operands.split(" ", -1);
        return names[Math.min(index, names.length - 1)].replaceAll("[^A-Z]", "");
    }

    public String synopsis() {
        return operands.isEmpty() ? name : name + " " + operands;
    }
}
