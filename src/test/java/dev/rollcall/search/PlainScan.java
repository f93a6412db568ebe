package dev.rollcall.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStream;
import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The slow and obvious search: decode every line of every file, and look at each text. It shares no code with the real one. */
final class PlainScan {
    private PlainScan() {}

    /** Each hit as "thread turn kind", sorted. */
    static List<String> hits(Path home, List<String> terms) throws IOException {
        List<Pattern> patterns = terms.stream()
                .map(term -> Pattern.compile(term, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE))
                .toList();
        List<String> hits = new ArrayList<>();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                scan(file, patterns, hits);
            }
        }
        return hits.stream().sorted().toList();
    }

    private static void scan(Path file, List<Pattern> patterns, List<String> hits) throws IOException {
        String thread = "";
        int turn = 0;
        for (String line : read(file).lines().toList()) {
            JsonNode record = Trees.parse(line);
            JsonNode payload = record.path("payload");
            thread = thread.isEmpty() ? payload.path("id").asString() : thread;
            turn += payload.path("type").asString("").equals("task_started") ? 1 : 0;
            Map.Entry<String, String> text = text(payload);
            String seen = text.getValue().replaceAll("\033\\[\\d+m", "");
            if (patterns.stream().allMatch(pattern -> pattern.matcher(seen).find())) {
                hits.add(thread + " " + turn + " " + text.getKey());
            }
        }
    }

    private static Map.Entry<String, String> text(JsonNode item) {
        return switch (item.path("type").asString("")) {
            case "message" ->
                Map.entry(
                        item.path("role").asString().equals("user") ? "prompt" : "answer",
                        item.at("/content/0/text").asString());
            case "function_call" ->
                Map.entry(
                        "command",
                        Trees.parse(item.path("arguments").asString())
                                .path("cmd")
                                .asString());
            case "function_call_output" ->
                Map.entry("output", item.path("output").asString().split("Output:\n", 2)[1]);
            case "custom_tool_call" ->
                Map.entry("patch", item.path("input").asString().replaceAll("\\*\\*\\* (\\w+ Patch|Add File:)", ""));
            default -> Map.entry("", "");
        };
    }

    private static String read(Path file) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".zst") ? new ZstdInputStream(raw) : raw) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
