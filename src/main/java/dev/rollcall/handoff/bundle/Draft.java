package dev.rollcall.handoff.bundle;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the author of a handoff says about the task.
 *
 * @param instructions what the user asked for after the goal, oldest first
 * @param unknowns what the author could not tell
 */
public record Draft(
        String goal,
        List<String> instructions,
        List<Progress> progress,
        List<Decision> decisions,
        List<Evidence> validation,
        List<String> risks,
        List<String> nextActions,
        List<FileNote> files,
        List<String> unknowns) {
    private static final int LARGEST = 4 << 20;

    /** How far a piece of work has come. {@code NOTED} makes no claim. */
    public enum Status {
        DONE,
        IN_PROGRESS,
        BLOCKED,
        NOTED
    }

    /** How a check ended. */
    public enum Result {
        PASSED,
        FAILED,
        UNKNOWN;

        public static Result of(@Nullable Long exitCode) {
            return exitCode == null ? UNKNOWN : exitCode == 0 ? PASSED : FAILED;
        }
    }

    public record Progress(String text, Status status) {}

    public record Decision(String text, String reason) {}

    /** A test, build or other check. Either the text or the command may be empty. */
    public record Evidence(
            String text, String command, @Nullable Long exitCode, Result result) {}

    public record FileNote(String path, String note) {}

    /** A draft with a goal alone. */
    public static Draft of(String goal) {
        return from(Json.OBJECT.with("goal", goal));
    }

    /** Reads a draft file, or throws a {@link Problem} that names each field that is wrong. */
    public static Draft read(InputStream in, String place) throws IOException {
        byte[] bytes = in.readNBytes(LARGEST + 1);
        if (bytes.length > LARGEST) {
            throw Problem.refused("A draft may have at most " + (LARGEST >> 20) + " MiB.")
                    .at(place);
        }
        Json json;
        try {
            json = Json.parse(bytes, place);
        } catch (Problem broken) {
            throw Problem.failed(Secrets.redact(broken.what()))
                    .at(broken.where())
                    .next(broken.next());
        }
        return validated(json);
    }

    /** Reads a draft whose entries may be plain strings, after checking it against {@link Schema#DRAFT}. */
    public static Draft validated(Json json) {
        List<Finding> findings = Schema.DRAFT.check(json, "draft");
        if (!findings.isEmpty()) {
            throw Problem.failed("The draft is not valid.\n" + Finding.list(findings))
                    .next("rollcall handoff schema --draft prints its schema.");
        }
        return from(json);
    }

    public Draft redacted() {
        return from(JsonText.redact(JsonText.map(Reports.toJson(this), Cells::clean)));
    }

    static Draft from(Json json) {
        return new Draft(
                json.get("goal").text(),
                texts(json.get("instructions")),
                JsonText.each(
                        json.get("progress"),
                        entry -> new Progress(text(entry), choice(entry.get("status"), Status.NOTED))),
                JsonText.each(
                        json.get("decisions"),
                        entry -> new Decision(text(entry), entry.get("reason").text())),
                JsonText.each(json.get("validation"), Draft::evidence),
                texts(json.get("risks")),
                texts(json.get("nextActions")),
                JsonText.each(json.get("files"), Draft::file),
                texts(json.get("unknowns")));
    }

    private static Evidence evidence(Json entry) {
        Long code = entry.get("exitCode").isNumber()
                ? Long.valueOf(entry.get("exitCode").number(0))
                : null;
        return new Evidence(
                text(entry), entry.get("command").text(), code, choice(entry.get("result"), Result.of(code)));
    }

    private static FileNote file(Json entry) {
        return new FileNote(
                (entry.isString() ? entry : entry.get("path")).text(),
                entry.get("note").text());
    }

    private static List<String> texts(Json list) {
        return JsonText.each(list, Draft::text);
    }

    private static String text(Json entry) {
        return (entry.isString() ? entry : entry.get("text")).text();
    }

    private static <E extends Enum<E>> E choice(Json name, E otherwise) {
        for (E constant : otherwise.getDeclaringClass().getEnumConstants()) {
            if (name.is(Reports.name(constant))) {
                return constant;
            }
        }
        return otherwise;
    }
}
