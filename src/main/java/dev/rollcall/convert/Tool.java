package dev.rollcall.convert;

import dev.rollcall.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;

/**
 * A call of one of Claude Code's tools, with exactly the keys that make it render.
 *
 * @param result what the model receives
 * @param details makes the {@code toolUseResult}, from which the screen is drawn. It repeats the whole result.
 */
record Tool(String name, Json input, Content result, boolean failed, Supplier<Json> details) {
    static final String BASH = "Bash";
    static final String AGENT = "Agent";

    static final String FILE_PATH = "file_path";

    private static final int LONGEST_NAME = 128;
    private static final int NO_MATCHES = 1;

    boolean changesFile() {
        return !failed && (name.equals("Edit") || name.equals("Write"));
    }

    /** A command, with its folder if that is not the project's. */
    static Tool bash(String command, String folder, Ending ending) {
        Json input = Json.OBJECT.with("command", command);
        return of(
                BASH,
                folder.isEmpty() ? input : input.with("description", "Run in " + folder),
                ending,
                "(Bash completed with no output)",
                () -> Json.OBJECT
                        .with("stderr", "")
                        .with("interrupted", false)
                        .with("stdout", ending.output().joined()));
    }

    static Tool read(String path, FileRead read, Ending ending) {
        Json input = Json.OBJECT.with(FILE_PATH, path);
        input = read.firstLine() > 1 || read.limit() > 0 ? input.with("offset", read.firstLine()) : input;
        input = read.limit() > 0 ? input.with("limit", read.limit()) : input;
        return of("Read", input, ending, "(There are no such lines in the file)", () -> {
            int lines = ending.output().lines();
            Json file = Json.OBJECT
                    .with("filePath", path)
                    .with("numLines", lines)
                    .with("startLine", read.firstLine())
                    .with("totalLines", read.firstLine() - 1 + lines)
                    .with("content", ending.output().joined());
            return Json.OBJECT.with("type", "text").with("file", file);
        });
    }

    /** Grep or Glob, in this path unless it is empty. */
    static Tool search(String path, Ripgrep rg, Ending ended) {
        Ending ending = ended.exitCode() == NO_MATCHES && ended.output().isEmpty() ? Ending.DONE : ended;
        Json input = path.isEmpty() ? rg.input() : rg.input().with("path", path);
        String nothing = rg.listsFiles() ? "No files found" : "No matches found";
        return of(rg.listsFiles() ? "Glob" : "Grep", input, ending, nothing, () -> {
            String text = ending.output().text().stripTrailing();
            boolean names = rg.listsFiles() || input.get(Ripgrep.MODE).is("files_with_matches");
            List<Json> files = names ? text.lines().map(Json::of).toList() : List.of();
            Json found = Json.OBJECT.with("numFiles", files.size()).with("filenames", Json.array(files));
            if (rg.listsFiles()) {
                return found.with("durationMs", 0).with("truncated", false);
            }
            found = found.with("mode", input.get(Ripgrep.MODE));
            return names
                    ? found
                    : found.with("numLines", ending.output().lines()).with("content", text);
        });
    }

    static Tool edit(Edit edit, Ending ending) {
        Json file = Json.OBJECT.with(FILE_PATH, edit.path());
        if (edit instanceof Edit.Write write) {
            return of(
                    "Write",
                    file.with("content", write.content()),
                    ending,
                    "File created successfully at: " + edit.path(),
                    () -> Json.OBJECT
                            .with("type", "create")
                            .with("filePath", edit.path())
                            .with("structuredPatch", Json.array())
                            .with("originalFile", Json.NULL)
                            .with("content", write.content()));
        }
        if (edit instanceof Edit.Replace replace) {
            return of(
                    "Edit",
                    file.with("old_string", replace.oldString()).with("new_string", replace.newString()),
                    ending,
                    "The file " + edit.path() + " has been updated successfully.",
                    () -> diff(replace));
        }
        return bash(((Edit.Run) edit).command(), "", ending);
    }

    private static Json diff(Edit.Replace edit) {
        List<Json> lines = new ArrayList<>();
        for (String line : edit.hunk().lines()) {
            lines.add(Json.of(line));
        }
        int start = Math.max(1, edit.hunk().line());
        Json hunk = Json.OBJECT
                .with("oldStart", start)
                .with("oldLines", edit.hunk().oldLines().size())
                .with("newStart", start)
                .with("newLines", edit.hunk().newLines().size())
                .with("lines", Json.array(lines));
        return Json.OBJECT
                .with("filePath", edit.path())
                .with("originalFile", "")
                .with("userModified", false)
                .with("replaceAll", false)
                .with("oldString", edit.oldString())
                .with("newString", edit.newString())
                .with("structuredPatch", Json.array(hunk));
    }

    /** Any other tool. Claude Code hides a tool that it does not know, unless it looks like an MCP server's. */
    static Tool other(String codexName, Json arguments, Ending ending) {
        String name = codexName.startsWith("mcp__") ? codexName : "mcp__codex__" + codexName;
        StringBuilder allowed = new StringBuilder();
        for (char c : name.substring(0, Math.min(name.length(), LONGEST_NAME)).toCharArray()) {
            allowed.append(c == '-' || (c < 0x80 && Character.isLetterOrDigit(c)) ? c : '_');
        }
        Json input = arguments.isObject() ? compact(arguments) : Json.OBJECT.with("input", compact(arguments));
        Content output = ending.output().orElse("(No output)");
        return of(
                allowed.toString(), input, new Ending(output, ending.failed(), ending.exitCode()), "", output::joined);
    }

    /** Arguments are as the model typed them, and a line break between two of them would split the record. */
    private static Json compact(Json value) {
        if (!value.isObject() && !value.isArray()) {
            return value;
        }
        StringJoiner parts = value.isArray() ? new StringJoiner(",", "[", "]") : new StringJoiner(",", "{", "}");
        for (Json element : value.elements()) {
            parts.add(compact(element).toString());
        }
        for (Json.Member member : value.members()) {
            parts.add(Json.of(member.key()) + ":" + compact(member.value()));
        }
        return Json.tryParse(parts.toString());
    }

    /** A call that ended with its output, or with {@code otherwise} if it has none. */
    private static Tool of(String name, Json input, Ending ending, String otherwise, Supplier<Json> details) {
        if (!ending.failed()) {
            return new Tool(name, input, ending.output().orElse(otherwise), false, details);
        }
        Content output = ending.output();
        if (ending.exitCode() != 0) {
            String text = ("Exit code " + ending.exitCode() + "\n" + output.text()).stripTrailing();
            output = new Content(List.of(Json.of(text)), output.images());
        }
        Content error = output.orElse("The call failed.");
        return new Tool(name, input, error, true, () -> Json.of("Error: " + error.text()));
    }
}
