package dev.rollcall.clone;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The {@code git} object of a header, as Codex would record it for a folder. */
final class GitBlock {
    private GitBlock() {}

    /** Missing if the folder is not in a repository, or there is no git. */
    static Json of(Path folder, Host host) throws IOException {
        Json block = Json.OBJECT
                .with("commit_hash", ask(folder, host, "rev-parse", "--verify", "--quiet", "HEAD"))
                .with("branch", ask(folder, host, "symbolic-ref", "--short", "--quiet", "HEAD"));
        return block.members().isEmpty()
                ? Json.MISSING
                : block.with("repository_url", ask(folder, host, "remote", "get-url", "origin"));
    }

    private static Json ask(Path folder, Host host, String... arguments) throws IOException {
        Optional<Path> git = host.program("git");
        if (git.isEmpty()) {
            return Json.MISSING;
        }
        List<String> command = new ArrayList<>(List.of(git.get().toString()));
        command.addAll(List.of(arguments));
        Process process = host.process(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (InputStream out = process.getInputStream()) {
            // A remote's URL may hold a token.
            String answer = new String(out.readAllBytes(), UTF_8).strip().replaceFirst("^(https?://)[^/]*@", "$1");
            return answer.isEmpty() ? Json.MISSING : Json.of(answer);
        }
    }
}
