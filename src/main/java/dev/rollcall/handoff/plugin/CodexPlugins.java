package dev.rollcall.handoff.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Codex's own {@code plugin} commands. */
final class CodexPlugins {
    private final Host host;

    CodexPlugins(Host host) {
        this.host = host;
    }

    Plugin status() throws IOException {
        if (Files.isDirectory(host.codexDir())) {
            for (Json plugin :
                    Json.tryParse(run("list", "--json")).get("installed").elements()) {
                if (plugin.get("pluginId").is(Marketplace.PLUGIN)) {
                    List<String> skills = new ArrayList<>(Marketplace.SKILLS);
                    skills.replaceAll(skill -> "$" + Marketplace.NAME + ":" + skill);
                    return new Plugin(
                            Marketplace.PLUGIN, true, plugin.get("enabled").isTrue(), skills);
                }
            }
        }
        return new Plugin(Marketplace.PLUGIN, false, false, List.of());
    }

    String run(String... arguments) throws IOException {
        ProcessBuilder codex =
                CodexProgram.process(host, "plugin").directory(host.codexDir().toFile());
        codex.command().addAll(List.of(arguments));
        Process process = codex.start();
        process.getOutputStream().close();
        var errors = CompletableFuture.supplyAsync(
                () -> process.errorReader(UTF_8).lines().collect(Collectors.joining("\n")));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw Problem.failed("codex plugin " + String.join(" ", arguments) + " failed: "
                    + errors.join().strip());
        }
        return output;
    }
}
