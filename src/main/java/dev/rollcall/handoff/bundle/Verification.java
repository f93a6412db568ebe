package dev.rollcall.handoff.bundle;

import dev.rollcall.handoff.bundle.Finding.Check;
import dev.rollcall.json.Json;
import dev.rollcall.text.secret.Secret;
import dev.rollcall.text.secret.Secrets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The verdict on a bundle: its files, hashes, schema, views and possible secrets. */
public record Verification(boolean valid, List<Finding> findings) {
    private static final int MOST_PER_FILE = 100;

    public static Verification of(Bundle bundle) {
        List<Finding> findings = new ArrayList<>(bundle.strays());
        Set<String> derived = Set.of();
        if (bundle.isFromAnotherTool()) {
            findings.add(new Finding(
                    Check.SCHEMA,
                    Bundle.STATE,
                    "not verified: another tool, such as the Codex Handoff Kit, wrote it in a schema of its own"));
        } else {
            checkFiles(bundle, findings);
            if (bundle.names().contains(Bundle.STATE) && checkState(bundle, findings)) {
                derived = checkViews(bundle, findings);
            }
        }
        for (String name : bundle.names()) {
            // A faithful view holds no text that the state does not.
            if (!derived.contains(name)) {
                List<Finding> found = scan(bundle, name);
                findings.addAll(found.subList(0, Math.min(found.size(), MOST_PER_FILE)));
            }
        }
        return new Verification(findings.isEmpty(), findings);
    }

    /** The findings that are possible secrets. */
    public List<Finding> secrets() {
        List<Finding> secrets = new ArrayList<>(findings);
        secrets.removeIf(finding -> finding.check() != Check.SECRET);
        return secrets;
    }

    /** Whether the bundle is as it was written. A later release may see a secret where the writer saw none. */
    public boolean intact() {
        return secrets().size() == findings.size();
    }

    private static void checkFiles(Bundle bundle, List<Finding> findings) {
        for (String name : Bundle.REQUIRED) {
            if (!bundle.names().contains(name)) {
                findings.add(new Finding(Check.FILES, name, "is missing"));
            }
        }
        if (bundle.names().contains(Bundle.MANIFEST)) {
            Manifest.check(bundle, findings);
        }
    }

    private static boolean checkState(Bundle bundle, List<Finding> findings) {
        int before = findings.size();
        Json state = bundle.json(Bundle.STATE);
        String version = state.get("schemaVersion").text();
        if (state.isMissing()) {
            findings.add(new Finding(Check.SCHEMA, Bundle.STATE, "is not valid JSON"));
        } else if (version.matches("\\d{1,9}(\\.\\d{1,9}){0,2}") && !(version + ".").startsWith(State.MAJOR + ".")) {
            findings.add(new Finding(
                    Check.SCHEMA,
                    JsonText.place(Bundle.STATE, "schemaVersion"),
                    "major version of " + version + " is not supported; this release reads " + State.MAJOR + ".x"));
        } else {
            findings.addAll(Schema.STATE.check(state, Bundle.STATE));
        }
        return findings.size() == before;
    }

    /** Returns the names of the views that are faithful. */
    private static Set<String> checkViews(Bundle bundle, List<Finding> findings) {
        Set<String> faithful = new HashSet<>();
        for (Map.Entry<String, byte[]> view :
                Bundle.views(bundle.json(Bundle.STATE)).entrySet()) {
            if (Arrays.equals(view.getValue(), bundle.bytes(view.getKey()))) {
                faithful.add(view.getKey());
            } else if (bundle.names().contains(view.getKey())) {
                findings.add(new Finding(Check.VIEW, view.getKey(), "differs from what " + Bundle.STATE + " gives"));
            }
        }
        return faithful;
    }

    private static List<Finding> scan(Bundle bundle, String name) {
        List<Finding> findings = new ArrayList<>();
        if (name.endsWith(".jsonl")) {
            Iterator<String> lines = JsonText.lines(bundle.text(name)).iterator();
            for (int number = 1; lines.hasNext() && findings.size() < MOST_PER_FILE; number++) {
                String line = lines.next();
                Json record = Json.tryParse(line);
                if (record.isObject()) {
                    JsonText.findSecrets(record, name + ":" + number, findings);
                } else {
                    findings.add(new Finding(Check.SCHEMA, name + ":" + number, "is not a JSON object"));
                    scanText(line, name, number, findings);
                }
            }
        } else if (bundle.json(name).isObject()) {
            JsonText.findSecrets(bundle.json(name), name, findings);
        } else {
            scanText(bundle.text(name), name, 1, findings);
        }
        return findings;
    }

    private static void scanText(String text, String name, int line, List<Finding> findings) {
        int at = 0;
        for (Secret secret : Secrets.find(text)) {
            for (; at < secret.start(); at++) {
                line += text.charAt(at) == '\n' ? 1 : 0;
            }
            findings.add(Finding.secret(name + ":" + line, secret.kind()));
        }
    }
}
