package dev.rollcall.launch;

import dev.rollcall.Main;
import dev.rollcall.bus.Host;
import dev.rollcall.demo.Demo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Run by the launcher before {@link Warmup}, in two steps. The classes that the second uses are loaded and linked ahead
 * of time. Every start pays for each of them, so only the shortest and most used commands belong here.
 */
public final class Basics {
    static final String COMMANDS = """
            list
            info last
            clone last --output basic.jsonl
            convert last
            """;

    private Basics() {}

    /** Takes the folder that the launcher is preparing, and {@code write} or {@code play}. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Path home = Files.createDirectories(folder.resolve("demo")).toRealPath();
        if (args[1].equals("write")) {
            NativeLibraries.unpack(folder.resolve("native"));
            Demo.write(home, Host.system());
        } else {
            Rehearsal.run(COMMANDS, Demo.host(home, Host.system())).forEach(System.err::println);
            Main.main(new String[] {"--version"});
        }
    }
}
