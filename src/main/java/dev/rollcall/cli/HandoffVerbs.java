package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.DraftHandoff;
import dev.rollcall.handoff.ExportHandoff;
import dev.rollcall.handoff.HandoffStatus;
import dev.rollcall.handoff.ImportHandoff;
import dev.rollcall.handoff.InitHandoff;
import dev.rollcall.handoff.ResumeHandoff;
import dev.rollcall.handoff.SaveFromSession;
import dev.rollcall.handoff.SaveHandoff;
import dev.rollcall.handoff.Transport;
import dev.rollcall.handoff.VerifyHandoff;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.Schema;
import dev.rollcall.handoff.project.Storage;
import dev.rollcall.json.Reports;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The verbs of handoffs. */
final class HandoffVerbs {
    private static final String STREAM = "-";
    private static final Flag HOOKS = Flag.valued("hooks", "user|repo|none", "where to install hooks (default: none)")
            .withChoices("user", "repo", "none");
    private static final Flag DRAFT = Flag.valued("draft", "FILE", "a JSON draft, or - for standard input");
    private static final Flag INTERACTIVE = Flag.toggle("interactive", "answer a few questions");
    private static final Flag FROM = Flag.valued("from", "SESSION", "quote a session; needs no model");
    private static final Flag DRY_RUN = Flag.toggle("dry-run", "print the draft as JSON, to edit, and save nothing");
    private static final Flag OUT =
            Flag.valued("out", "FILE", "the ZIP file, or - for standard output").withLetter("o");
    private static final Flag WITH_SESSION =
            Flag.valued("with-session", "SESSION", "add a trimmed, redacted copy of a session");
    private static final Flag ACTIVATE = Flag.toggle("activate", "make it the active handoff, and install its session");
    private static final Flag PRINT_PROMPT = Flag.toggle("print-prompt", "print only a prompt for the next agent");
    private static final Flag DRAFT_SCHEMA = Flag.toggle("draft", "the schema of a draft instead");

    private HandoffVerbs() {}

    static List<Verb> all() {
        List<Verb> verbs = new ArrayList<>(List.of(
                new Verb("handoff init", "", "Set up private storage for handoffs", List.of(HOOKS), HandoffVerbs::init),
                new Verb(
                        "handoff save",
                        "",
                        "Save the state of a task",
                        List.of(DRAFT, INTERACTIVE, FROM, DRY_RUN),
                        HandoffVerbs::save),
                new Verb(
                        "handoff status", "", "Show the active handoff and Git drift", List.of(), HandoffVerbs::status),
                new Verb(
                        "handoff verify",
                        "[PATH]",
                        "Check a handoff's folder or ZIP file",
                        List.of(),
                        HandoffVerbs::verify),
                new Verb(
                        "handoff export",
                        "",
                        "Pack the active handoff as a ZIP file",
                        List.of(OUT, WITH_SESSION),
                        HandoffVerbs::export),
                new Verb(
                        "handoff import",
                        "FILE",
                        "Check and store a ZIP file, or - for standard input",
                        List.of(ACTIVATE),
                        HandoffVerbs::receive),
                new Verb(
                        "handoff resume",
                        "[PATH]",
                        "Show the point to continue from",
                        List.of(PRINT_PROMPT),
                        HandoffVerbs::resume),
                new Verb(
                        "handoff schema",
                        "",
                        "Print the JSON Schema of state.json",
                        List.of(DRAFT_SCHEMA),
                        HandoffVerbs::schema)));
        verbs.addAll(RecoverVerbs.all());
        verbs.addAll(HookVerbs.all());
        return verbs;
    }

    private static void init(Invocation call) throws IOException {
        String scope = call.value(HOOKS).orElse("none");
        InitHandoff.Result result =
                call.run(new InitHandoff(here(call), scope.equals("none") ? null : HookVerbs.scope(HOOKS, scope)));
        call.report(result, () -> {
            call.print("Initialized " + Storage.NAME + " in " + result.path().getParent());
            if (result.hooks() != null) {
                HookVerbs.printInstalled(call, result.hooks());
            }
        });
    }

    private static void save(Invocation call) throws IOException {
        if ((call.has(DRAFT) ? 1 : 0) + (call.has(INTERACTIVE) ? 1 : 0) + (call.has(FROM) ? 1 : 0) != 1) {
            throw Problem.usage("Give one of --from SESSION, --draft FILE and --interactive.");
        }
        String session = call.value(FROM).orElse(null);
        if (call.has(DRY_RUN)) {
            Draft draft = session != null
                    ? call.run(new DraftHandoff(here(call), session)).draft()
                    : draft(call).redacted();
            Reports.write(draft, call.console().out());
            return;
        }
        SaveHandoff.Result result = call.run(
                session != null ? new SaveFromSession(here(call), session) : new SaveHandoff(here(call), draft(call)));
        call.report(result, () -> call.print(HandoffText.saved(result)));
    }

    private static Draft draft(Invocation call) throws IOException {
        if (call.has(INTERACTIVE)) {
            return HandoffInterview.hold(call.console());
        }
        String file = call.value(DRAFT).orElseThrow();
        if (file.equals(STREAM)) {
            return Draft.read(call.console().in(), "standard input");
        }
        try (InputStream in = Files.newInputStream(call.host().resolve(file))) {
            return Draft.read(in, file);
        } catch (IOException unreadable) {
            throw Problem.of(unreadable).at(call.host().resolve(file));
        }
    }

    private static void status(Invocation call) throws IOException {
        HandoffStatus.Result status = call.run(new HandoffStatus(here(call)));
        call.report(status, () -> call.print(HandoffText.status(status)));
    }

    private static void verify(Invocation call) throws IOException {
        VerifyHandoff.Result result = call.run(new VerifyHandoff(here(call), path(call)));
        call.report(result, () -> call.print(HandoffText.verdict(result.findings())));
        call.exitWith(result.valid() ? 0 : Problem.Kind.FAILED.exitCode());
    }

    private static void export(Invocation call) throws IOException {
        String out = call.value(OUT)
                .orElseThrow(() -> Problem.usage("Give --out FILE.zip, or --out - for standard output."));
        boolean piped = out.equals(STREAM);
        Transport.Destination destination = piped
                ? new Transport.Output(call.console().out())
                : new Transport.File(call.host().resolve(out));
        ExportHandoff.Result result = call.run(new ExportHandoff(
                here(call), destination, call.value(WITH_SESSION).orElse(null)));
        if (piped) {
            call.console().note(call.json() ? Reports.toJson(result).toString() : HandoffText.exported(result));
        } else {
            call.report(result, () -> call.print(HandoffText.exported(result)));
        }
    }

    private static void receive(Invocation call) throws IOException {
        String file = call.operand(0);
        Transport.Origin origin = file.equals(STREAM)
                ? new Transport.Input(call.console().in())
                : new Transport.File(call.host().resolve(file));
        ImportHandoff.Result result = call.run(new ImportHandoff(here(call), origin, call.has(ACTIVATE)));
        call.report(result, () -> call.print(HandoffText.imported(result)));
    }

    private static void resume(Invocation call) throws IOException {
        ResumeHandoff.Result result = call.run(new ResumeHandoff(here(call), path(call)));
        call.report(result, () -> call.print(call.has(PRINT_PROMPT) ? result.prompt() : HandoffText.resumed(result)));
    }

    private static void schema(Invocation call) throws IOException {
        call.console().out().write((call.has(DRAFT_SCHEMA) ? Schema.DRAFT : Schema.STATE).bytes());
    }

    private static Path here(Invocation call) {
        return call.host().workingDir();
    }

    private static @Nullable Path path(Invocation call) {
        return call.operands().isEmpty() ? null : call.host().resolve(call.operand(0));
    }
}
