package dev.rollcall.handoff.bundle;

import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import org.jspecify.annotations.Nullable;

/**
 * {@code state.json}, the one source of truth of a handoff.
 *
 * @param project the name of the repository or folder
 * @param session the hashed id of the session that was quoted, if one was
 */
public record State(
        String id,
        String createdAt,
        String project,
        @Nullable String session,
        Draft task,
        Environment environment) {
    static final String SCHEMA = "rollcall-handoff";
    static final String MAJOR = "1";
    private static final String VERSION = MAJOR + ".0";

    static State from(Json json) {
        return new State(
                json.get("id").text(),
                json.get("createdAt").text(),
                json.get("project").text(),
                json.get("session").textOrNull(),
                Draft.from(json),
                Environment.from(json.get("environment")));
    }

    public Json toJson() {
        Json json = Json.OBJECT
                .with("schema", SCHEMA)
                .with("schemaVersion", VERSION)
                .with("id", id)
                .with("createdAt", createdAt)
                .with("project", project)
                .with("session", session == null ? Json.NULL : Json.of(session));
        for (Json.Member field : Reports.toJson(task).members()) {
            json = json.with(field.key(), field.value());
        }
        return json.with("environment", Reports.toJson(environment));
    }
}
