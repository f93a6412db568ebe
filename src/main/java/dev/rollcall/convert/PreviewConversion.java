package dev.rollcall.convert;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Does all that {@link Convert} does, but writes no file.
 *
 * @param jsonl receives what the session's own file would hold
 */
public record PreviewConversion(String session, ConvertOptions options, OutputStream jsonl)
        implements Command<Conversion> {
    public PreviewConversion(String session, ConvertOptions options) {
        this(session, options, OutputStream.nullOutputStream());
    }

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Conversion run(Job job) throws IOException {
        Converter converter = new Converter(job, session, options, true);
        return converter.write(file -> file.equals(converter.slot().file()) ? jsonl : OutputStream.nullOutputStream());
    }
}
