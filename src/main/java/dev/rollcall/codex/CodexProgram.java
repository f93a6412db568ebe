package dev.rollcall.codex;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.text.Shell;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the Codex program. A project's files never have a say. */
public final class CodexProgram {
    private static final String NAME = "codex";

    /** Where installers put it. A login over SSH that is not interactive often has none of these on its PATH. */
    private static final List<String> USUAL_FOLDERS = List.of(
            "~/.local/bin",
            "~/.npm-global/bin",
            "~/.bun/bin",
            "~/.volta/bin",
            "~/.cargo/bin",
            "~/.local/share/pnpm",
            "~/Library/pnpm",
            "~/.local/share/mise/shims",
            "~/.asdf/shims",
            "~/bin",
            "/opt/homebrew/bin",
            "/home/linuxbrew/.linuxbrew/bin",
            "/usr/local/bin",
            "/Applications/Codex.app/Contents/Resources");

    private CodexProgram() {}

    /** The program that the user named, else the one on PATH, else one in a usual place. */
    public static Optional<Path> find(Host host) {
        if (host.variable(Host.DEMO).isPresent()) {
            return Optional.empty();
        }
        Path named = host.codexBin();
        if (named != null) {
            if (!isProgram(named)) {
                throw Problem.usage("--codex-bin is not a program that can be run.")
                        .at(named);
            }
            return Optional.of(named);
        }
        Optional<Path> onPath = host.program(NAME);
        if (onPath.isPresent()) {
            return onPath;
        }
        List<Path> folders = new ArrayList<>();
        for (String folder : USUAL_FOLDERS) {
            folders.add(host.resolve(folder));
        }
        Path nodes = host.resolve(host.variable("NVM_DIR").orElse("~/.nvm")).resolve("versions/node");
        String[] versions = requireNonNullElse(nodes.toFile().list(), new String[0]);
        Arrays.sort(versions, Collections.reverseOrder());
        for (String version : versions) {
            folders.add(nodes.resolve(version).resolve("bin"));
        }
        for (Path folder : folders) {
            if (isProgram(folder.resolve(NAME))) {
                return Optional.of(folder.resolve(NAME));
            }
        }
        return Optional.empty();
    }

    /** Prepares Codex with these arguments, or refuses if there is no Codex. */
    public static ProcessBuilder process(Host host, String... arguments) {
        if (host.variable(Host.DEMO).isPresent()) {
            throw Problem.refused("The demo never starts Codex.");
        }
        Path program = find(host)
                .orElseThrow(() -> Problem.refused("That needs Codex, which is not on PATH or in a usual place.")
                        .next("Install it, or name it with --codex-bin."));
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = host.process(command);
        // Codex from npm is a script that needs the node beside it.
        builder.environment()
                .merge("PATH", String.valueOf(program.getParent()), (path, own) -> path + File.pathSeparator + own);
        return builder;
    }

    /** The command that resumes a thread of this host's home from any shell. */
    public static String resumeCommand(Host host, String threadId) {
        return (host.hasUsualCodexDir()
                        ? ""
                        : "CODEX_HOME=" + Shell.quote(host.codexDir().toString()) + " ") + "codex resume "
                + Shell.quote(threadId);
    }

    private static boolean isProgram(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }
}
