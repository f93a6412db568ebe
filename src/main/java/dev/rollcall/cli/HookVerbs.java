package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.hooks.HookScope;
import dev.rollcall.handoff.hooks.HookStatus;
import dev.rollcall.handoff.hooks.Hooks;
import dev.rollcall.handoff.hooks.InstallHooks;
import dev.rollcall.handoff.hooks.RecordHook;
import dev.rollcall.handoff.hooks.UninstallHooks;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import java.io.IOException;
import java.util.List;

/** The verbs of the handoff hooks. */
final class HookVerbs {
    private static final Flag SCOPE = Flag.valued("scope", "user|repo", "the Codex home's hooks, or this project's")
            .withChoices("user", "repo");

    private HookVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "handoff hooks install",
                        "",
                        "Have Codex note milestones for handoffs",
                        List.of(SCOPE),
                        HookVerbs::install),
                new Verb(
                        "handoff hooks status",
                        "",
                        "Show whether the hooks are installed and trusted",
                        List.of(SCOPE),
                        HookVerbs::status),
                new Verb(
                        "handoff hooks uninstall",
                        "",
                        "Remove the hooks, and no others",
                        List.of(SCOPE),
                        HookVerbs::uninstall),
                new Verb(
                        "handoff hooks record",
                        "",
                        "Note one event; the hooks run this",
                        List.of(),
                        HookVerbs::record));
    }

    static HookScope scope(Flag flag, String name) {
        return switch (name) {
            case "user" -> HookScope.USER;
            case "repo" -> HookScope.REPO;
            default -> throw Problem.usage("--" + flag.name() + " takes " + flag.value() + ", not \"" + name + "\".");
        };
    }

    private static List<HookScope> scopes(Invocation call) {
        return call.value(SCOPE).map(name -> List.of(scope(SCOPE, name))).orElse(List.of(HookScope.values()));
    }

    private static void install(Invocation call) throws IOException {
        Hooks hooks =
                call.run(new InstallHooks(call.host().workingDir(), scopes(call).getFirst()));
        call.report(hooks, () -> printInstalled(call, hooks));
    }

    static void printInstalled(Invocation call, Hooks hooks) {
        call.print((hooks.changed() ? "Installed hooks in " : "Hooks are already in ") + hooks.file());
        call.print("Codex runs them once you have trusted them: type /hooks in Codex.");
    }

    private static void status(Invocation call) throws IOException {
        HookStatus.Result status = call.run(new HookStatus(call.host().workingDir(), scopes(call)));
        call.report(status, () -> {
            Table table = new Table("lll");
            for (Hooks hooks : status.scopes()) {
                String state =
                        hooks.installed() ? "installed" : hooks.events().isEmpty() ? "not installed" : "incomplete";
                table.row(Reports.name(hooks.scope()), state, hooks.file().toString());
            }
            call.print(table.toString());
            Boolean trusted = status.trusted();
            if (status.installed()) {
                call.print(
                        trusted == null
                                ? "Trust is unknown: Codex could not be asked."
                                : trusted ? "Codex trusts them." : "Not trusted yet: type /hooks in Codex.");
            }
        });
    }

    private static void uninstall(Invocation call) throws IOException {
        UninstallHooks.Result result = call.run(new UninstallHooks(call.host().workingDir(), scopes(call)));
        call.report(result, () -> {
            for (Hooks hooks : result.scopes()) {
                call.print((hooks.changed() ? "Removed the hooks from " : "No hooks of rollcall in ") + hooks.file());
            }
        });
    }

    private static void record(Invocation call) {
        try {
            call.run(new RecordHook(Json.tryParse(call.console().in().readAllBytes())));
        } catch (IOException | RuntimeException ignored) {
            // Codex shows a hook's output, and takes some exit codes as an order to block the tool call.
        }
    }
}
