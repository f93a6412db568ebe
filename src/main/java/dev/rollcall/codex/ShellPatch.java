package dev.rollcall.codex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A patch that a shell command hands to {@code apply_patch}.
 *
 * @param patch its changes, with paths under the folder of a leading {@code cd}
 * @param alone whether the command does nothing else
 */
public record ShellPatch(Patch patch, boolean alone) {
    /** A holder, so that commands without a patch compile no pattern. */
    private static final class Syntax {
        static final Pattern END = Pattern.compile("(?m)^[ \\t]*\\*\\*\\* End Patch");
        static final Pattern CD = Pattern.compile("\\s*cd\\s+(?:'([^']+)'|\"([^\"]+)\"|([^\\s;&]+))\\s*(?:&&|;|\\n)");
        static final Pattern CALL_ONLY =
                Pattern.compile("\\s*apply_?patch\\s*(?:<<-?\\s*(['\"]?)(\\w+)\\1\\s+\\2|['\"]\\s*['\"])\\s*"
                        + "|\\s*@(['\"])\\s*\\3@\\s*\\|\\s*apply_?patch\\s*");
    }

    /** Finds the patches in a command and joins them; empty if there is none or one is not valid. */
    public static Optional<ShellPatch> find(String command) {
        int begin = command.indexOf(PatchParser.BEGIN);
        if (begin < 0) {
            return Optional.empty();
        }
        List<Patch.Change> changes = new ArrayList<>();
        StringBuilder shell = new StringBuilder();
        Matcher end = Syntax.END.matcher(command);
        int done = 0;
        while (begin >= 0 && end.find(begin)) {
            String before = command.substring(done, begin);
            Optional<Patch> patch = Patch.parse(unquoted(command.substring(begin, end.end()), before));
            if (patch.isEmpty()) {
                return Optional.empty();
            }
            changes.addAll(patch.get().changes());
            shell.append(before);
            done = end.end();
            begin = command.indexOf(PatchParser.BEGIN, done);
        }
        shell.append(command, done, command.length());
        if (changes.isEmpty() || (shell.indexOf("apply_patch") < 0 && shell.indexOf("applypatch") < 0)) {
            return Optional.empty();
        }
        Patch patch = new Patch(changes);
        Matcher cd = Syntax.CD.matcher(shell);
        if (cd.lookingAt()) {
            patch = patch.in(cd.group(cd.group(1) != null ? 1 : cd.group(2) != null ? 2 : 3));
            shell.delete(0, cd.end());
        }
        return Optional.of(new ShellPatch(patch, Syntax.CALL_ONLY.matcher(shell).matches()));
    }

    /** Undoes the shell's quoting when the patch opens right after a quotation mark. */
    private static String unquoted(String patch, String before) {
        if (before.endsWith("'")) {
            return patch.replace("'\\''", "'").replace("'\"'\"'", "'");
        }
        return before.endsWith("\"") ? patch.replaceAll("\\\\([\\\\\"$`])", "$1") : patch;
    }
}
