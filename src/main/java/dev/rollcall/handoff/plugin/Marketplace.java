package dev.rollcall.handoff.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Host;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** The local marketplace that holds rollcall's plugin. Codex keeps referring to its folder, so that must be stable. */
final class Marketplace {
    static final String NAME = "rollcall";
    static final String PLUGIN = NAME + "@" + NAME;
    /** By default the model sees only a skill's name, so each must explain itself. */
    static final List<String> SKILLS = List.of(
            "save-handoff",
            "resume-handoff",
            "trim-memory",
            "compress-memory",
            "add-global-rule",
            "clone-session-lean");

    private Marketplace() {}

    static Path folder(Host host) {
        return host.dataDir().resolve("marketplace");
    }

    static Path write(Host host) throws IOException {
        Path plugin = folder(host).resolve("plugins").resolve(NAME);
        copy(host, "marketplace.json", folder(host).resolve(".agents/plugins/marketplace.json"));
        copy(host, "plugin.json", plugin.resolve(".codex-plugin/plugin.json"));
        for (String skill : SKILLS) {
            copy(host, skill + ".md", plugin.resolve("skills").resolve(skill).resolve("SKILL.md"));
        }
        return folder(host);
    }

    private static void copy(Host host, String resource, Path file) throws IOException {
        try (InputStream in = requireNonNull(Marketplace.class.getResourceAsStream(resource))) {
            String text = new String(in.readAllBytes(), UTF_8).replace("{{rollcall}}", Shell.quote(host.command()));
            AtomicFile.write(file, text.getBytes(UTF_8));
        }
    }
}
