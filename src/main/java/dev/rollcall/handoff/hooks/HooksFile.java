package dev.rollcall.handoff.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Sha256;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * One of Codex's {@code hooks.json} files.
 *
 * <p>Codex keys its trust in a hook by the hook's position. So ours are added at the end, and one that is removed
 * from before another's leaves an empty group to hold that position.
 */
final class HooksFile {
    private static final String VERB = " handoff hooks record";
    private static final String HOOKS = "hooks";
    private static final Json INERT =
            Json.OBJECT.with("type", "command").with("command", "true").with("async", true);

    private final Host host;
    private final Path file;
    private final byte[] original;
    private Json document;
    private boolean changed;

    HooksFile(Host host, Path file) throws IOException {
        this.host = host;
        this.file = file;
        this.original = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        this.document = new String(original, UTF_8).isBlank() ? Json.OBJECT : Json.parse(original, file.toString());
        Json events = document.get(HOOKS);
        boolean understood = document.isObject() && (events.isObject() || !events.exists());
        for (String event : HookEvent.INSTALLED) {
            understood &= events.get(event).isArray() || !events.get(event).exists();
        }
        if (!understood) {
            throw Problem.failed("It is not a hooks file: \"hooks\" must be an object of lists.")
                    .at(file);
        }
    }

    static boolean isOurs(Json handler) {
        return handler.get("command").text().contains(VERB);
    }

    /** The events for which a hook of ours is defined. */
    List<String> events() {
        List<String> events = new ArrayList<>(HookEvent.INSTALLED);
        events.removeIf(event -> ownGroup(groups(event)) < 0);
        return events;
    }

    void install() {
        for (String event : HookEvent.INSTALLED) {
            List<Json> groups = groups(event);
            int at = ownGroup(groups);
            if (at < 0) {
                Json group = Json.OBJECT.with(HOOKS, Json.array(handler(event)));
                int vacant = 0;
                while (vacant < groups.size() && !isVacant(groups.get(vacant))) {
                    vacant++;
                }
                groups.subList(vacant, Math.min(vacant + 1, groups.size())).clear();
                groups.add(vacant, group);
                put(event, groups);
            } else {
                repoint(event, groups, at);
            }
        }
    }

    /** Follows rollcall to a new place. A command that is still right is left alone, since a change revokes trust. */
    private void repoint(String event, List<Json> groups, int at) {
        Json command = handler(event).get("command");
        for (Json handler : groups.get(at).get(HOOKS).elements()) {
            if (isOurs(handler) && !handler.get("command").text().equals(command.text())) {
                groups.set(at, groups.get(at).replace(handler, handler.with("command", command)));
                put(event, groups);
                return;
            }
        }
    }

    void uninstall() {
        for (String event : events()) {
            List<Json> groups = groups(event);
            for (int at = ownGroup(groups); at >= 0; at = ownGroup(groups)) {
                List<Json> handlers = groups.get(at).get(HOOKS).elements();
                dropLast(handlers, HooksFile::isOurs);
                handlers.replaceAll(handler -> isOurs(handler) ? INERT : handler);
                groups.set(at, groups.get(at).with(HOOKS, Json.array(handlers)));
            }
            dropLast(groups, HooksFile::isVacant);
            put(event, groups);
        }
    }

    /** Writes any change, after keeping a copy of the file as it was. Returns whether there was one. */
    boolean save() throws IOException {
        if (changed && original.length > 0) {
            String name = "hooks-" + Sha256.of(original).substring(0, 16) + ".json";
            AtomicFile.write(host.stateDir().resolve("backups").resolve(name), original);
        }
        if (changed) {
            AtomicFile.write(file, Reports.indented(document));
        }
        return changed;
    }

    /** Only the end of a turn is waited for: Codex drops a background hook that is still running when it exits. */
    private Json handler(String event) {
        return Json.OBJECT
                .with("type", "command")
                .with("command", Shell.quote(host.command()) + VERB + " >/dev/null 2>&1 || true")
                .with("timeout", 10)
                .with("async", !event.equals(HookEvent.STOP));
    }

    private List<Json> groups(String event) {
        return document.get(HOOKS).get(event).elements();
    }

    private void put(String event, List<Json> groups) {
        document = document.with(
                HOOKS, document.get(HOOKS).with(event, groups.isEmpty() ? Json.MISSING : Json.array(groups)));
        changed = true;
    }

    private static int ownGroup(List<Json> groups) {
        for (int at = 0; at < groups.size(); at++) {
            if (groups.get(at).get(HOOKS).elements().stream().anyMatch(HooksFile::isOurs)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean isVacant(Json group) {
        return group.members().size() == 1
                && group.get(HOOKS).isArray()
                && group.get(HOOKS).first().isMissing();
    }

    private static void dropLast(List<Json> list, Predicate<Json> unwanted) {
        while (!list.isEmpty() && unwanted.test(list.getLast())) {
            list.removeLast();
        }
    }
}
