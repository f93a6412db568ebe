package dev.rollcall.launch;

import java.io.File;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import org.jline.nativ.JLineNativeLoader;

/** What the jar's libraries call in place of methods that are slow to start. The build points them here. */
public final class Shortcuts {
    private Shortcuts() {}

    /** For JLine's loader, which starts the JDK's logging and opens the jar before it looks for an unpacked library. */
    public static boolean initialize() {
        String folder = System.getProperty("library.jline.path");
        try {
            if (folder != null) {
                System.load(new File(folder, jlineLibrary()).getAbsolutePath());
                return true;
            }
        } catch (UnsatisfiedLinkError unusable) {
            // JLine unpacks a copy of its own.
        }
        return JLineNativeLoader.initialize();
    }

    static String jlineLibrary() {
        return System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib");
    }

    /** For Jackson, which asks for UTC. The JDK would read the rules of every zone. */
    public static TimeZone getTimeZone(String id) {
        return id.equals("UTC") ? new SimpleTimeZone(0, id) : TimeZone.getTimeZone(id);
    }
}
