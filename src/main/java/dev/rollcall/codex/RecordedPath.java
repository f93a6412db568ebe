package dev.rollcall.codex;

/** Paths as a session recorded them. They stay text, because they may come from another operating system. */
public final class RecordedPath {
    private RecordedPath() {}

    /** The path itself if it is absolute, else the path under the folder, in the folder's own style. */
    public static String resolve(String folder, String path) {
        if (folder.isEmpty() || isWindows(path) || path.startsWith("/") || path.startsWith("~/")) {
            return path;
        }
        if (path.isEmpty() || path.equals(".")) {
            return folder;
        }
        String relative = path.startsWith("./") || path.startsWith(".\\") ? path.substring(2) : path;
        boolean backslashes = isWindows(folder) && folder.indexOf('\\') >= 0;
        String separator = backslashes ? "\\" : "/";
        return folder + (folder.endsWith(separator) ? "" : separator) + relative.replace("/", separator);
    }

    /** Whether the path is this folder of the local machine, or below it. */
    public static boolean isWithin(String path, String folder) {
        return (path + "/").startsWith(folder.endsWith("/") ? folder : folder + "/");
    }

    public static boolean isWindows(String path) {
        return path.startsWith("\\\\") || path.startsWith(":\\", 1) || path.startsWith(":/", 1);
    }
}
