package dev.rollcall.convert;

import dev.rollcall.bus.Host;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Shell;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Claude Code's config folder, and where it looks for a project's sessions. */
record ClaudeHome(Host host, Path dir) {
    private static final String VARIABLE = "CLAUDE_CONFIG_DIR";
    private static final String USUAL = "~/.claude";
    private static final int LONGEST_NAME = 200;

    static ClaudeHome of(Host host, @Nullable Path chosen) {
        return new ClaudeHome(host, chosen == null ? inherited(host) : host.resolve(chosen.toString()));
    }

    private static Path inherited(Host host) {
        return host.resolve(host.variable(VARIABLE).orElse(USUAL));
    }

    /** The folder for the sessions of a project, given by its real path. */
    Path sessions(String project) {
        Optional<String> fixed = host.variable("CLAUDE_CODE_PROJECT_DIR_NAME");
        boolean applies = fixed.isPresent()
                && (host.variable(VARIABLE).isPresent() || !dir.equals(inherited(host)))
                && encode(fixed.get()).equals(fixed.get().replace('_', '-'));
        return dir.resolve("projects").resolve(applies ? fixed.get() : encode(project));
    }

    static String encode(String path) {
        char[] name = path.toCharArray();
        for (int at = 0; at < name.length; at++) {
            name[at] = name[at] < 0x80 && Character.isLetterOrDigit(name[at]) ? name[at] : '-';
        }
        return name.length <= LONGEST_NAME
                ? new String(name)
                : new String(name, 0, LONGEST_NAME) + "-" + Long.toString(Math.abs((long) path.hashCode()), 36);
    }

    /** A shell command that resumes the session from this host's folder and environment. */
    String resumeCommand(String project, String sessionId) {
        boolean there = PrivateFiles.real(host.workingDir()).toString().equals(project);
        return (there ? "" : "cd " + Shell.quote(project) + " && ")
                + (dir.equals(inherited(host)) ? "" : VARIABLE + "=" + Shell.quote(dir.toString()) + " ")
                + "claude --resume " + sessionId;
    }
}
