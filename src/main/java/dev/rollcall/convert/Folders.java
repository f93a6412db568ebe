package dev.rollcall.convert;

import dev.rollcall.codex.RecordedPath;

/**
 * Gives the paths of a thread as they are in the project that it is resumed in.
 *
 * @param thread where the thread ran
 * @param recorded where the whole session ran; a subagent may have run elsewhere
 */
record Folders(String thread, String recorded, String project) {
    private static final String LONG_PATH = "//?/";

    /** An absolute path for one that was used in this folder, which may itself be relative or empty. */
    String resolve(String folder, String path) {
        String whole = RecordedPath.resolve(RecordedPath.resolve(thread, folder), path);
        if (recorded.isEmpty()) {
            return RecordedPath.resolve(project, whole);
        }
        boolean windows = RecordedPath.isWindows(recorded);
        String root = windows ? plain(recorded) : recorded;
        String inside = windows ? plain(whole) : whole;
        if (project.equals(recorded) || !(inside + "/").regionMatches(windows, 0, root + "/", 0, root.length() + 1)) {
            return whole;
        }
        return project + inside.substring(root.length());
    }

    /** The same, but empty for the project itself. */
    String unlessProject(String folder, String path) {
        String resolved = resolve(folder, path);
        return resolved.equals(project) ? "" : resolved;
    }

    /** Codex records a Windows path with either kind of slash, and at times with the prefix for long paths. */
    private static String plain(String path) {
        String slashed = path.replace('\\', '/');
        return slashed.startsWith(LONG_PATH) ? slashed.substring(LONG_PATH.length()) : slashed;
    }
}
