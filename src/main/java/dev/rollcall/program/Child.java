package dev.rollcall.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A short child process that has ended. */
public record Child(String program, int exitCode, String output) {
    /** Runs a program that reads all of its input before it writes much. The output holds both of its streams. */
    public static Child run(ProcessBuilder builder, byte[] input) throws IOException {
        return finish(
                builder.command().getFirst(), builder.redirectErrorStream(true).start(), input);
    }

    static Child finish(String program, Process process, byte[] input) throws IOException {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input);
        } catch (IOException endedEarly) {
            // Its exit code and output say why.
        }
        try (InputStream out = process.getInputStream()) {
            String output = new String(out.readAllBytes(), UTF_8);
            return new Child(program, process.waitFor(), output);
        } catch (InterruptedException interrupted) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw Problem.cancelled();
        }
    }

    public boolean succeeded() {
        return exitCode == 0;
    }

    /** The output of a program that did not fail. */
    public String requireSuccess() throws IOException {
        if (!succeeded()) {
            throw new IOException(program + " failed with exit code " + exitCode + ": " + output.strip());
        }
        return output;
    }
}
