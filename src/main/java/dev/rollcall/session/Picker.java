package dev.rollcall.session;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.CodexConfig;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.StateDatabase;
import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what Codex's own picker leaves out. It loads the config and the state database, so lists skip it. */
public final class Picker {
    private final CodexConfig config;
    private final Set<String> registered;
    private final Map<String, Boolean> folders = new HashMap<>();

    public Picker(Host host) {
        config = CodexConfig.read(host.codexDir(), host.variables());
        registered = StateDatabase.threads(config).keySet();
    }

    public CodexConfig config() {
        return config;
    }

    public @Nullable HiddenReason reason(Summary session) {
        if (session.problem() != null) {
            return null;
        }
        if (session.format() == Header.Format.BARE) {
            return HiddenReason.BARE;
        }
        if (session.archived()) {
            return HiddenReason.ARCHIVED;
        }
        if (!Header.isInteractive(session.source())) {
            return session.source().equals(Header.SUBAGENT) ? HiddenReason.SUBAGENT : HiddenReason.EXEC;
        }
        if (session.modelProvider() != null && !session.modelProvider().equals(config.modelProvider())) {
            return HiddenReason.PROVIDER;
        }
        if (!folders.computeIfAbsent(session.cwd(), cwd -> new File(cwd).isDirectory())) {
            return HiddenReason.FOLDER_MOVED;
        }
        // With no rows at all, Codex looks at the files.
        return registered.isEmpty() || registered.contains(session.threadId()) ? null : HiddenReason.UNREGISTERED;
    }
}
