package dev.rollcall.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.session.Session;
import dev.rollcall.session.Shares;
import dev.rollcall.session.Transcript;
import java.io.IOException;

/** Works out what a clone would keep, quickly enough for every key. It fails as the clone would, as on a low budget. */
public record PreviewClone(CloneSource source, Trim trim, Destination destination)
        implements Command<PreviewClone.Result> {
    /**
     * Before and after, by category.
     *
     * @param tokensBefore our estimate; {@link CloneSource#measure} has Codex's count
     * @param tokens what the clone will cost on resume; the total of {@code tokensAfter} unless Codex's count corrects that
     * @param bytesAfter close to the size of the file, but not exact
     */
    public record Result(Shares tokensBefore, Shares tokensAfter, Shares bytesBefore, Shares bytesAfter, long tokens) {}

    public PreviewClone(CloneSource source, Trim trim) {
        this(source, trim, Destination.HOME);
    }

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Result run(Job job) throws IOException {
        Session session = source.session();
        synchronized (source) {
            try (Transcript transcript = new Transcript(session)) {
                Plan plan = source.plan(trim, destination, transcript, job);
                return new Result(
                        source.measure().estimate(),
                        plan.tokens(),
                        Shares.bytes(session.entries()),
                        new Fates(plan, source.settings).bytes(),
                        plan.tokensAfter);
            }
        }
    }
}
