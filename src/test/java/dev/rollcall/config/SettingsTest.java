package dev.rollcall.config;

import static dev.rollcall.harness.Account.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rollcall.bus.Problem;
import dev.rollcall.harness.Account;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsTest {
    @TempDir
    Path root;

    private Settings load(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
        return Settings.load(new Account(root).host());
    }

    static Stream<List<String>> files() {
        String json =
                "{\"defaultPreset\":\"mine\",\"customPresets\":{\"mine\":{\"keepTurnsWithTools\":2,\"truncatePercent\":50}},\"eventPreserveList\":[\"a\"]}";
        String literal =
                "{\n  defaultPreset: 'mine', // ours\n  customPresets: { mine: { keepTurnsWithTools: 2, truncatePercent: 50, }, },\n  eventPreserveList: ['a'],\n}";
        return Stream.of(
                List.of("rollcall.json", "\uFEFF" + json + "\r\n"),
                List.of(".cxs-clonerrc.json", json),
                List.of(
                        ".cxs-clonerrc",
                        "# mine\r\ndefaultPreset=mine\r\ncustomPresets.mine.keepTurnsWithTools=2\ncustomPresets.mine.truncatePercent = 50\neventPreserveList[]=a"),
                List.of(".config/cxs-cloner.json", json),
                List.of("cxs-cloner.config.cjs", "module.exports = " + literal),
                List.of("cxs-cloner.config.js", "export default " + literal + ";\n"),
                List.of(
                        "cxs-cloner.config.ts",
                        "import type { Config } from 'cxs-cloner';\nconst config: Config = " + literal
                                + ";\nexport default config;\n"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void everySyntaxGivesTheSameSettings(List<String> file) throws IOException {
        Settings settings = load(file.get(0), file.get(1).replace("mine", "léan"));

        assertEquals(new Preset("léan", 2, 50), settings.preset(""));
        assertEquals(List.of("a"), settings.eventPreserveList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cxs-cloner.config.js | export default { codexDir: process.env.X } | more than an object literal",
                "cxs-cloner.config.yaml | codexDir: a | does not read a config in this syntax",
                "rollcall.json | {\"truncateLength\": \"long\"} | truncateLength must be a number",
                "rollcall.json | {\"default_preset\": \"heavy\"} | spelled defaultPreset",
                "rollcall.json | {\"codexDir\": } | rollcall.json:1"
            })
    void aBadFileIsNamedWithTheCause(String name, String text, String cause) {
        assertHas(assertThrows(Problem.class, () -> load(name, text)).getMessage(), name, cause);
    }

    @Test
    void theCodexHomeIsTheLastOfVariableConfigVariableAndFlag() throws IOException {
        Account user = new Account(root);
        assertHas(user.run("list").ok(), "/.codex");
        user.variables.put("CODEX_HOME", "a");
        assertHas(user.error(1, "list"), root.resolve("a") + ".");
        Files.writeString(
                Files.createDirectories(root.resolve(".config/rollcall")).resolve("rollcall.json"),
                "{\"codexDir\":\"~/b\"}");
        assertHas(user.error(1, "list"), root.resolve("b") + ".");
        Files.writeString(root.resolve("rollcall.json"), "{\"codexDir\":\"c\"}");
        assertHas(user.error(1, "list"), root.resolve("c") + ".");
        user.variables.put("CXS_CLONER_CODEX_DIR", "d");
        assertHas(user.error(1, "list"), root.resolve("d") + ".");
        assertHas(user.error(1, "list", "--codex-dir", "e"), root.resolve("e") + ".");
    }
}
