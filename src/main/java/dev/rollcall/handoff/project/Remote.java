package dev.rollcall.handoff.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A checkout's remote, as much of it as may travel. */
final class Remote {
    private Remote() {}

    /** The branch's own remote, else origin, else the first. Each setting is a Git key, a newline and a value. */
    static @Nullable String of(List<String> settings, @Nullable String branch) {
        Map<String, String> values = new HashMap<>();
        String first = null;
        for (String setting : settings) {
            String[] pair = setting.split("\n", 2);
            String value = pair[pair.length - 1];
            values.putIfAbsent(pair[0], value);
            first = first == null && pair[0].startsWith("remote.") ? value : first;
        }
        String url = values.get("remote." + values.getOrDefault("branch." + branch + ".remote", "origin") + ".url");
        return url != null ? portable(url) : first != null ? portable(first) : null;
    }

    /** The address without user, password or query. Of a path on some machine's disk, only the last name stays. */
    static String portable(String url) {
        int scheme = url.indexOf("://");
        int colon = url.indexOf(':');
        boolean local = url.startsWith("file:") || colon < 2 || url.lastIndexOf('/', colon) >= 0;
        String prefix = scheme < 0 ? "" : url.substring(0, scheme + 3);
        String address = url.substring(Math.max(prefix.length(), url.lastIndexOf('@') + 1))
                .split("[?#]", 2)[0];
        String name = address.replaceFirst("[/\\\\]+(\\.git/?)?$", "").replaceFirst(".*[/\\\\:]", "");
        if (local) {
            return "local:" + name;
        }
        boolean onDisk = address.matches("[^/:]*:[/~].*|[^/]*/(~|(home|Users|root|srv|var|tmp|opt|mnt)/).*");
        return prefix + (onDisk ? address.split("[:/]", 2)[0] + "/.../" + name : address);
    }
}
