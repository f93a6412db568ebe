package dev.rollcall.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.AppServer;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.json.Json;
import dev.rollcall.session.Archive;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Picker;
import dev.rollcall.session.Summary;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a session that Codex hides appear in its picker: by unarchiving or registering it where that is enough, and
 * otherwise through an untrimmed copy for the configured provider.
 *
 * @param cwd the folder for a session whose own is gone; null for the current one
 */
public record RevealSession(String session, @Nullable Path cwd) implements Command<RevealSession.Result> {
    /**
     * What was done.
     *
     * @param threadId the thread that is now visible
     * @param reason why the session was hidden; null if it was not, and nothing was done
     * @param copy the copy, if one was needed
     */
    public record Result(
            String threadId,
            @Nullable HiddenReason reason,
            @Nullable CloneResult copy) {}

    public RevealSession(String session) {
        this(session, null);
    }

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Result run(Job job) throws IOException {
        StateDatabase.preload(job.host().codexDir());
        Catalog catalog = Catalog.of(job);
        Summary source = catalog.find(session);
        Picker picker = new Picker(job.host());
        HiddenReason reason = picker.reason(source);
        if (reason == null) {
            return new Result(source.threadId(), null, null);
        }
        if (reason == HiddenReason.ARCHIVED) {
            Archive.move(List.of(session), false, job);
            return new Result(source.threadId(), reason, null);
        }
        if (reason == HiddenReason.UNREGISTERED) {
            try (AppServer codex = AppServer.start(job)) {
                if (source.name() != null) {
                    codex.name(source.threadId(), source.name());
                } else {
                    codex.request("thread/read", Json.OBJECT.with("threadId", source.threadId()));
                }
            }
            return new Result(source.threadId(), reason, null);
        }
        Path folder = cwd != null || new File(source.cwd()).isDirectory()
                ? cwd
                : job.host().workingDir();
        Destination to =
                Destination.HOME.withCwd(folder).withProvider(picker.config().modelProvider());
        CloneResult copy =
                new Cloner(new CloneSession(session, Trim.NOTHING, to, true, false), catalog, job).clone(source);
        return new Result(copy.clonedThreadId(), reason, copy);
    }
}
