package dev.rollcall.config;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One config file's values, each checked for its type. */
final class ConfigFile {
    private static final List<String> KEYS =
            List.of("codexDir", "defaultPreset", "customPresets", "eventPreserveList", "truncateLength");

    private final Path file;
    private final Json root;

    private ConfigFile(Path file, Json root) {
        this.file = file;
        this.root = root;
    }

    static ConfigFile read(Path file) throws IOException {
        ConfigFile config = new ConfigFile(file, ConfigSyntax.read(file));
        if (!config.root.isObject()) {
            throw config.invalid("The file", "one object");
        }
        Set<String> seen = new HashSet<>();
        for (Json.Member member : config.root.members()) {
            for (String key : KEYS) {
                // Other keys are allowed, as in cxs-cloner, but a near miss would be a setting silently ignored.
                if (!key.equals(member.key())
                        && key.equalsIgnoreCase(member.key().replaceAll("[-_\\s]", ""))) {
                    throw config.invalid("The key \"" + member.key() + "\"", "spelled " + key);
                }
            }
            if (!seen.add(member.key())) {
                throw config.invalid(member.key(), "given once");
            }
        }
        return config;
    }

    Optional<String> text(String key) {
        Json value = root.get(key);
        if (value.exists() && value.text().isBlank()) {
            throw invalid(key, "text that is not empty");
        }
        return Optional.ofNullable(value.textOrNull());
    }

    Optional<List<String>> texts(String key) {
        Json value = root.get(key);
        if (!value.exists()) {
            return Optional.empty();
        }
        if (!value.isArray() || !value.elements().stream().allMatch(Json::isString)) {
            throw invalid(key, "a list of strings");
        }
        return Optional.of(value.elements().stream().map(Json::text).toList());
    }

    Optional<Integer> count(String key) {
        return root.get(key).exists()
                ? Optional.of((int) number(root.get(key), key, Integer.MAX_VALUE))
                : Optional.empty();
    }

    List<Preset> presets() {
        Json presets = root.get("customPresets");
        if (presets.exists() && !presets.isObject()) {
            throw invalid("customPresets", "an object");
        }
        List<Preset> found = new ArrayList<>();
        for (Json.Member preset : presets.members()) {
            String place = "customPresets." + preset.key();
            double turns =
                    number(preset.value().get("keepTurnsWithTools"), place + ".keepTurnsWithTools", Integer.MAX_VALUE);
            double percent = number(preset.value().get("truncatePercent"), place + ".truncatePercent", 100);
            found.add(new Preset(preset.key(), (int) turns, percent));
        }
        return found;
    }

    private double number(Json value, String key, int most) {
        double number = value.isNumber() ? Double.parseDouble(value.toString()) : -1;
        if (number < 0 || number > most) {
            throw invalid(key, most == Integer.MAX_VALUE ? "a number, 0 or more" : "a number from 0 to " + most);
        }
        return number;
    }

    private Problem invalid(String key, String expected) {
        return Problem.failed(key + " must be " + expected + ".").at(file);
    }
}
