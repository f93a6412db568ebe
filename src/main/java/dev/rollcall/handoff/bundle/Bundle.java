package dev.rollcall.handoff.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import java.io.ByteArrayOutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The files of one handoff, in memory, so that what was checked is what gets stored or sent. Immutable. */
public final class Bundle {
    public static final String BRIEF = "HANDOFF.md";
    public static final String STATE = "state.json";
    public static final String EVENTS = "events.jsonl";
    public static final String DECISIONS = "decisions.md";
    public static final String NEXT_ACTIONS = "next-actions.md";
    public static final String ENVIRONMENT = "environment.json";
    public static final String MANIFEST = "manifest.sha256";
    public static final String SESSION = "session.jsonl";

    static final List<String> REQUIRED = List.of(BRIEF, STATE, EVENTS, DECISIONS, NEXT_ACTIONS, ENVIRONMENT, MANIFEST);
    static final List<String> NAMES =
            List.of(BRIEF, STATE, EVENTS, DECISIONS, NEXT_ACTIONS, ENVIRONMENT, MANIFEST, SESSION);

    private final Map<String, byte[]> files;
    private final List<Finding> strays;

    /** {@code strays} are the entries of a folder that were not read. */
    Bundle(Map<String, byte[]> files, List<Finding> strays) {
        this.files = new TreeMap<>(files);
        this.strays = strays;
    }

    /** Starts the JSON writer, the schemas and the hash, which take longer to load than a bundle takes to check. */
    public static void preload() {
        Json draft = Reports.toJson(Draft.of("Preload"));
        Schema.DRAFT.check(draft, "");
        Sha256.of(Reports.indented(draft));
    }

    /** Redacts a state and its events, validates the state, and derives the other files from it. */
    public static Bundle of(Json state, List<Json> events) {
        Json clean = JsonText.redact(state);
        List<Finding> findings = Schema.STATE.check(clean, STATE);
        if (!findings.isEmpty()) {
            throw Problem.failed("The handoff is not valid.\n" + Finding.list(findings));
        }
        Map<String, byte[]> files = views(clean);
        files.put(STATE, Reports.indented(clean));
        files.put(EVENTS, redactedLines(events));
        return sealed(files);
    }

    static Map<String, byte[]> views(Json json) {
        State state = State.from(json);
        Map<String, byte[]> views = new TreeMap<>();
        views.put(BRIEF, Views.brief(state).getBytes(UTF_8));
        views.put(DECISIONS, Views.decisions(state).getBytes(UTF_8));
        views.put(NEXT_ACTIONS, Views.nextActions(state).getBytes(UTF_8));
        views.put(ENVIRONMENT, Reports.indented(json.get("environment")));
        return views;
    }

    /** The same bundle with these session records, redacted, in place of any that it has. */
    public Bundle withSession(List<Json> records) {
        Map<String, byte[]> changed = new TreeMap<>(files);
        changed.keySet().removeAll(List.of(MANIFEST, SESSION));
        if (!records.isEmpty()) {
            changed.put(SESSION, redactedLines(records));
        }
        return sealed(changed);
    }

    /** The same bundle, made again without any possible secret. */
    public Bundle redacted() {
        return of(json(STATE), lines(EVENTS)).withSession(lines(SESSION));
    }

    private static Bundle sealed(Map<String, byte[]> files) {
        long total = 0;
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            total = Limits.check(file.getKey(), file.getValue().length, total);
        }
        files.put(MANIFEST, Manifest.of(files));
        return new Bundle(files, List.of());
    }

    private static byte[] redactedLines(List<Json> records) {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        for (Json record : records) {
            lines.writeBytes(JsonText.redact(record).toBytes());
            lines.write('\n');
        }
        return lines.toByteArray();
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(files.keySet());
    }

    /** The state of a bundle that {@link Verification} has accepted. */
    public State state() {
        return State.from(json(STATE));
    }

    /** Whether rollcall wrote it, even if it has been damaged since. Other tools use the same folder. */
    public boolean isOurs() {
        return json(STATE).get("schema").is(State.SCHEMA)
                || text(BRIEF).contains(Views.SIGNATURE)
                || text(DECISIONS).contains(Views.SIGNATURE);
    }

    /** Whether it has the seven files but another tool's schema, as a bundle of the Codex Handoff Kit has. */
    public boolean isFromAnotherTool() {
        return names().containsAll(REQUIRED) && !isOurs();
    }

    /** The brief without the line that marks it as generated. */
    public String brief() {
        return text(BRIEF).replace(Views.SIGNATURE + "\n", "");
    }

    /** A file's text; empty if it is absent. */
    public String text(String name) {
        return new String(bytes(name), UTF_8);
    }

    /** The {@link JsonText#records} of a file. */
    public List<Json> lines(String name) {
        return JsonText.records(text(name));
    }

    Json json(String name) {
        return Json.tryParse(bytes(name));
    }

    byte[] bytes(String name) {
        return files.getOrDefault(name, new byte[0]);
    }

    List<Finding> strays() {
        return strays;
    }
}
