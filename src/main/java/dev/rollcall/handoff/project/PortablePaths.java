package dev.rollcall.handoff.project;

import dev.rollcall.bus.Host;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites paths in a text so that they name no user and hold on another machine. */
public final class PortablePaths implements UnaryOperator<String> {
    private static final Pattern HOME = Pattern.compile("(?:/home|/Users|[A-Z]:\\\\Users)[/\\\\][^/\\\\]+");

    private final Map<String, String> shortForms = new LinkedHashMap<>();

    /** {@code root} is the project's folder, perhaps as another machine has it. */
    public PortablePaths(Host host, String root) {
        // A folder like /app would also match the route /app/login.
        if (root.lastIndexOf('/') > 0 || root.lastIndexOf('\\') > 2) {
            shortForms.put(root, ".");
        }
        Matcher theirHome = HOME.matcher(root);
        if (theirHome.lookingAt()) {
            shortForms.putIfAbsent(theirHome.group(), "~");
        }
        if (host.userHome().getNameCount() > 0) {
            shortForms.putIfAbsent(host.userHome().toString(), "~");
        }
    }

    public static boolean isRelative(String path) {
        return !path.startsWith("/") && !path.startsWith("~") && !path.startsWith("\\") && !path.startsWith(":", 1);
    }

    @Override
    public String apply(String text) {
        for (Map.Entry<String, String> folder : shortForms.entrySet()) {
            text = replace(text, folder.getKey(), folder.getValue());
        }
        return text;
    }

    private static String replace(String text, String folder, String shortForm) {
        StringBuilder rewritten = new StringBuilder();
        int from = 0;
        for (int at = text.indexOf(folder); at >= 0; at = text.indexOf(folder, at + folder.length())) {
            int end = at + folder.length();
            boolean continues = isName(text, end) || (text.startsWith(".", end) && isName(text, end + 1));
            // In JSON or a script, a path can follow an escaped line end.
            boolean starts = text.startsWith("\\n", at - 2) || !(isName(text, at - 1) || text.startsWith(".", at - 1));
            if (starts && !continues) {
                boolean inside = shortForm.equals(".") && isSeparator(text, end) && isName(text, end + 1);
                boolean hidden = shortForm.equals(".") && isSeparator(text, end) && text.startsWith(".", end + 1);
                rewritten.append(text, from, at).append(inside || hidden ? "" : shortForm);
                from = inside || hidden ? end + 1 : end;
            }
        }
        return from == 0 ? text : rewritten.append(text, from, text.length()).toString();
    }

    private static boolean isSeparator(String text, int at) {
        return text.startsWith("/", at) || (text.startsWith("\\", at) && text.contains(":\\"));
    }

    private static boolean isName(String text, int at) {
        return at >= 0
                && at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || "_-".indexOf(text.charAt(at)) >= 0);
    }
}
