package dev.rollcall.memory.change;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Layout;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The record of a change in its backup: {@code change.json}, and the new content of files under {@code after}. */
final class Manifest {
    private static final int FORMAT = 1;
    private static final String FILE = "change.json";
    private static final String AFTER = "after";

    private Manifest() {}

    /** Where a backup has a file, given its path from the Codex home. */
    static Path before(Path backup, String path) {
        return backup.resolve(path);
    }

    static Path after(Path backup, String path) {
        return backup.resolve(AFTER).resolve(path);
    }

    static void write(Plan plan, Path home, Path backup) throws IOException {
        List<Json> files = new ArrayList<>();
        for (FileEdit edit : plan.files()) {
            if (edit.after() != null) {
                AtomicFile.write(after(backup, edit.path()), edit.after().bytes());
            }
            String permissions = edit.before() != null && edit.after() == null
                    ? PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve(edit.path())))
                    : edit.permissions();
            files.add(Json.OBJECT
                    .with("store", edit.layout().name())
                    .with("name", edit.name())
                    .with("before", edit.before() != null)
                    .with("after", edit.after() != null)
                    .with("committed", edit.committed())
                    .with("permissions", permissions));
        }
        List<Json> rows = new ArrayList<>();
        for (RowEdit edit : plan.rows()) {
            rows.add(Json.OBJECT
                    .with("database", edit.database().getFileName().toString())
                    .with("table", edit.table().name())
                    .with("thread", edit.threadId())
                    .with("before", json(edit.before()))
                    .with("after", json(edit.after())));
        }
        Json manifest = Json.OBJECT
                .with("format", FORMAT)
                .with("description", plan.description())
                .with("files", Json.array(files))
                .with("rows", Json.array(rows));
        AtomicFile.write(backup.resolve(FILE), manifest.toBytes());
    }

    static Plan read(Path backup, Path sqliteHome) throws IOException {
        Json manifest = Json.read(backup.resolve(FILE));
        if (manifest.get("format").number(0) != FORMAT) {
            throw Problem.refused("This backup was made by a newer rollcall.").at(backup);
        }
        List<FileEdit> files = new ArrayList<>();
        for (Json file : manifest.get("files").elements()) {
            Layout layout = Layout.valueOf(file.get("store").text());
            String name = inside(file.get("name").text(), backup);
            String path = layout.folder() + "/" + name;
            files.add(new FileEdit(
                    layout,
                    name,
                    file.get("before").isTrue() ? content(before(backup, path)) : null,
                    file.get("after").isTrue() ? content(after(backup, path)) : null,
                    file.get("committed").isTrue(),
                    file.get("permissions").text()));
        }
        List<RowEdit> rows = new ArrayList<>();
        for (Json row : manifest.get("rows").elements()) {
            rows.add(new RowEdit(
                    sqliteHome.resolve(inside(row.get("database").text(), backup)),
                    RowEdit.Table.valueOf(row.get("table").text()),
                    row.get("thread").text(),
                    values(row.get("before")),
                    values(row.get("after"))));
        }
        return new Plan(manifest.get("description").text(), files, rows, List.of());
    }

    private static String inside(String name, Path backup) {
        if (Path.of(name).isAbsolute() || Path.of(name).normalize().startsWith("..")) {
            throw Problem.refused("This backup names a file outside memory: " + name)
                    .at(backup);
        }
        return name;
    }

    private static Document content(Path file) throws IOException {
        Document content = Folder.readFile(file);
        if (content == null) {
            throw Problem.failed("This file is missing from its backup.").at(file);
        }
        return content;
    }

    private static Json json(Map<String, Object> values) {
        Json row = Json.OBJECT;
        for (Map.Entry<String, Object> column : values.entrySet()) {
            if (column.getValue() instanceof Long number) {
                row = row.with(column.getKey(), number);
            } else if (column.getValue() instanceof String text) {
                row = row.with(column.getKey(), text);
            } else {
                throw Problem.refused(
                        "The column " + column.getKey() + " holds a value of an unknown type. Nothing was changed.");
            }
        }
        return row;
    }

    private static Map<String, Object> values(Json row) {
        Map<String, Object> values = new TreeMap<>();
        for (Json.Member column : row.members()) {
            values.put(
                    column.key(),
                    column.value().isNumber()
                            ? (Object) column.value().number(0)
                            : column.value().text());
        }
        return values;
    }
}
