package dev.rollcall.codex;

import io.github.wasabithumb.jtoml.JToml;
import io.github.wasabithumb.jtoml.except.TomlException;
import io.github.wasabithumb.jtoml.key.TomlKey;
import io.github.wasabithumb.jtoml.option.JTomlOption;
import io.github.wasabithumb.jtoml.option.JTomlOptions;
import io.github.wasabithumb.jtoml.option.prop.OrderMarkPolicy;
import io.github.wasabithumb.jtoml.value.TomlValue;
import io.github.wasabithumb.jtoml.value.table.TomlTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The settings in a Codex home's {@code config.toml} that rollcall needs, with Codex's defaults filled in.
 *
 * @param modelProvider the provider in force, after the {@code profile} that older releases select in the file
 * @param providers every provider that a thread may name: the built-in ones and the configured ones
 * @param sqliteHome the folder that holds Codex's databases
 * @param modelContextWindow the configured window in tokens, or 0
 * @param fault why the file could not be read, in which case all else is the default
 */
public record CodexConfig(
        String modelProvider,
        Set<String> providers,
        Path sqliteHome,
        long modelContextWindow,
        Memories memories,
        @Nullable String fault) {

    private static final List<String> BUILT_IN_PROVIDERS = List.of("openai", "ollama", "lmstudio", "amazon-bedrock");

    /**
     * The memory settings.
     *
     * @param enabled {@code features.memories}: without it Codex neither writes nor reads memory
     * @param injected whether new threads are given the summary
     * @param version the store that is read, {@code v1} or {@code v2}
     */
    public record Memories(boolean enabled, boolean injected, String version) {}

    /** Reads the configuration of a Codex home, given the environment. A missing file gives the defaults. */
    public static CodexConfig read(Path home, Map<String, String> variables) {
        Path file = home.resolve("config.toml");
        Settings settings = new Settings(null);
        String fault = null;
        if (Files.exists(file)) {
            try {
                settings = Settings.parse(file);
            } catch (IOException e) {
                fault = file + " cannot be read: " + e.getMessage();
            }
        }
        Set<String> providers = new TreeSet<>(BUILT_IN_PROVIDERS);
        settings.addKeys("model_providers", providers);
        boolean enabled = Boolean.TRUE.equals(settings.get("features", "memories"));
        return new CodexConfig(
                settings.get("model_provider") instanceof String provider ? provider : "openai",
                providers,
                sqliteHome(home, settings, variables),
                settings.get("model_context_window") instanceof Number window ? window.longValue() : 0,
                new Memories(
                        enabled,
                        enabled && !Boolean.FALSE.equals(settings.get("memories", "use_memories")),
                        settings.get("memories", "version") instanceof String version ? version : "v1"),
                fault);
    }

    private static Path sqliteHome(Path home, Settings settings, Map<String, String> variables) {
        if (settings.get("sqlite_home") instanceof String folder) {
            String user = variables.get("HOME");
            boolean tilde = folder.equals("~") || folder.startsWith("~/");
            return home.resolve(tilde && user != null ? user + folder.substring(1) : folder);
        }
        String variable = variables.getOrDefault("CODEX_SQLITE_HOME", "").strip();
        return variable.isEmpty() ? home : Path.of(variable).toAbsolutePath();
    }

    /** The parsed file, kept apart so that the TOML library is loaded only when there is one. */
    private record Settings(@Nullable TomlTable root) {
        static Settings parse(Path file) throws IOException {
            try {
                JTomlOptions options = JTomlOptions.builder()
                        .set(JTomlOption.READ_BOM, OrderMarkPolicy.IF_PRESENT)
                        .build();
                return new Settings(JToml.jToml(options).read(file));
            } catch (TomlException e) {
                throw new IOException(e.getMessage(), e);
            }
        }

        /** A plain value: the selected profile's, else the top-level one. */
        @Nullable
        Object get(String... path) {
            if (root == null) {
                return null;
            }
            TomlKey key = TomlKey.literal(path);
            Object value = plain(root.get(TomlKey.literal("profile"))) instanceof String profile
                    ? plain(root.get(TomlKey.join(TomlKey.literal("profiles", profile), key)))
                    : null;
            return value != null ? value : plain(root.get(key));
        }

        void addKeys(String table, Set<String> names) {
            if (root != null && root.get(TomlKey.literal(table)) instanceof TomlTable entries) {
                for (TomlKey key : entries.keys(false)) {
                    names.add(key.getFirst());
                }
            }
        }

        private static @Nullable Object plain(@Nullable TomlValue value) {
            return value != null && value.isPrimitive() ? value.asPrimitive().value() : null;
        }
    }
}
