package dev.rollcall.handoff.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code manifest.sha256}. It is read more strictly than {@code sha256sum} does, so that no byte of it is free. */
final class Manifest {
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (.+)");

    private Manifest() {}

    static byte[] of(Map<String, byte[]> files) {
        StringBuilder lines = new StringBuilder();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            lines.append(Sha256.of(file.getValue()))
                    .append("  ")
                    .append(file.getKey())
                    .append('\n');
        }
        return lines.toString().getBytes(UTF_8);
    }

    static void check(Bundle bundle, List<Finding> findings) {
        String text = bundle.text(Bundle.MANIFEST);
        if (!text.endsWith("\n") || text.contains("\r") || text.startsWith("\uFEFF")) {
            findings.add(hash(
                    Bundle.MANIFEST, "must be UTF-8 with no byte order mark, and end each line with LF, not CRLF"));
            return;
        }
        Set<String> unlisted = new TreeSet<>(bundle.names());
        unlisted.remove(Bundle.MANIFEST);
        String[] lines = text.split("\n", Bundle.NAMES.size() + 1);
        for (int i = 0; i < lines.length && (i < lines.length - 1 || !lines[i].isEmpty()); i++) {
            Matcher line = LINE.matcher(lines[i]);
            String place = Bundle.MANIFEST + ":" + (i + 1);
            if (!line.matches()) {
                findings.add(hash(place, "is not a hash, two spaces and a name"));
            } else if (!unlisted.remove(line.group(2))) {
                findings.add(hash(place, "names " + line.group(2) + ", which is missing or listed twice"));
            } else if (!line.group(1).equals(Sha256.of(bundle.bytes(line.group(2))))) {
                String cause = resaving(bundle.text(line.group(2)));
                findings.add(hash(line.group(2), "does not match its hash in " + Bundle.MANIFEST + cause));
            }
        }
        for (String name : unlisted) {
            findings.add(hash(name, "is not listed in " + Bundle.MANIFEST));
        }
    }

    /** What an editor or a checkout does unasked, and nobody sees. */
    private static String resaving(String text) {
        if (text.startsWith("\uFEFF")) {
            return "; it has been given a byte order mark";
        }
        return text.contains("\r\n") ? "; it has been given CRLF line ends" : "";
    }

    private static Finding hash(String place, String message) {
        return new Finding(Finding.Check.HASH, place, message);
    }
}
