package dev.rollcall.config;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the config files say. Later wins: the user's {@code rollcall.json}, cxs-cloner's files in the current folder,
 * then that folder's {@code rollcall.json}.
 *
 * @param presets the built-in ones, as shadowed and extended by custom ones
 */
public record Settings(
        @Nullable Path codexDir,
        String defaultPreset,
        List<Preset> presets,
        List<String> eventPreserveList,
        int truncateLength) {

    public static final Settings DEFAULTS = new Settings(null, "default", Preset.BUILT_IN, List.of(), 120);

    private static final String OWN_FILE = "rollcall.json";
    /** Every one that cxs-cloner reads, weakest first: a file that we passed over would be a setting silently lost. */
    private static final List<String> ENDINGS = List.of(
            ".toml", ".yml", ".yaml", ".json5", ".jsonc", ".json", ".cts", ".mts", ".cjs", ".mjs", ".ts", ".js");

    public static Settings load(Host host) throws IOException {
        Settings settings = DEFAULTS.overriddenBy(host.configDir().resolve(OWN_FILE), host);
        for (String name : projectFiles(host.workingDir().toFile())) {
            settings = settings.overriddenBy(host.workingDir().resolve(name), host);
        }
        return settings;
    }

    private static List<String> projectFiles(File folder) {
        List<String> names = new ArrayList<>(List.of(".cxs-clonerrc", ".cxs-clonerrc.json"));
        List<String> stems = new File(folder, ".config").isDirectory()
                ? List.of(".config/cxs-cloner.config", ".config/cxs-cloner", "cxs-cloner.config")
                : List.of("cxs-cloner.config");
        for (String stem : stems) {
            for (String ending : ENDINGS) {
                if (new File(folder, stem + ending).isFile()) {
                    names.add(stem + ending);
                }
            }
        }
        names.add(OWN_FILE);
        return names;
    }

    /** The host with its Codex home moved to where the config or {@code CXS_CLONER_CODEX_DIR} says. */
    public Host applyTo(Host host) {
        Optional<String> variable = host.variable("CXS_CLONER_CODEX_DIR");
        if (variable.isPresent()) {
            return host.withCodexDir(host.resolve(variable.get()));
        }
        return codexDir == null ? host : host.withCodexDir(codexDir);
    }

    /** The preset with this name, or the default one for an empty name. */
    public Preset preset(String name) {
        String wanted = name.isEmpty() ? defaultPreset : name;
        for (Preset preset : presets) {
            if (preset.name().equals(wanted)) {
                return preset;
            }
        }
        throw Problem.usage("There is no preset named \"" + wanted
                        + (name.isEmpty() ? "\", which the config gives as defaultPreset." : "\"."))
                .next("Presets: " + String.join(", ", presetNames()) + ".");
    }

    public List<String> presetNames() {
        List<String> names = new ArrayList<>();
        for (Preset preset : presets) {
            names.add(preset.name());
        }
        return names;
    }

    private Settings overriddenBy(Path file, Host host) throws IOException {
        if (!file.toFile().isFile()) {
            return this;
        }
        ConfigFile config = ConfigFile.read(file);
        Map<String, Preset> merged = new LinkedHashMap<>();
        for (Preset preset : presets) {
            merged.put(preset.name(), preset);
        }
        for (Preset preset : config.presets()) {
            merged.put(preset.name(), preset);
        }
        return new Settings(
                config.text("codexDir").map(host::resolve).orElse(codexDir),
                config.text("defaultPreset").orElse(defaultPreset),
                List.copyOf(merged.values()),
                config.texts("eventPreserveList").orElse(eventPreserveList),
                config.count("truncateLength").orElse(truncateLength));
    }
}
