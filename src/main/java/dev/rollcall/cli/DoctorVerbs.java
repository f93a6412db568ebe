package dev.rollcall.cli;

import dev.rollcall.clone.CloneResult;
import dev.rollcall.clone.Doctor;
import dev.rollcall.clone.Finding;
import dev.rollcall.clone.RevealSession;
import dev.rollcall.json.Reports;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code doctor} and {@code reveal}. */
final class DoctorVerbs {
    /** Of one kind in one session, or of one kind of notice in a whole home. The JSON has them all. */
    private static final int MOST_ALIKE = 10;

    private DoctorVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "doctor",
                        "[SESSION]",
                        "Find damage in one session or all, and name the fix; exit 1 on damage",
                        List.of(),
                        DoctorVerbs::doctor),
                new Verb(
                        "reveal",
                        "SESSION",
                        "Make a session that Codex hides appear in its picker",
                        List.of(CloneVerbs.TARGET_CWD),
                        DoctorVerbs::reveal));
    }

    private static void doctor(Invocation call) throws IOException {
        Doctor.Report report = call.run(new Doctor(
                call.operands().isEmpty() ? call.console().selection().orElse(null) : call.operand(0)));
        call.exitWith(report.healthy() ? 0 : 1);
        call.report(report, () -> print(report, call));
    }

    private static void print(Doctor.Report report, Invocation call) {
        Map<String, Integer> alike = new HashMap<>();
        int omitted = 0;
        for (Finding.Severity severity : List.of(Finding.Severity.NOTICE, Finding.Severity.DAMAGE)) {
            for (Finding finding : report.findings()) {
                if (finding.severity() != severity) {
                    continue;
                }
                if (alike.merge(finding.kind() + (finding.kind().isDamage() ? finding.threadId() : ""), 1, Integer::sum)
                        > MOST_ALIKE) {
                    omitted++;
                } else {
                    call.print(call.host().abbreviate(finding.path().toString()) + ":" + finding.line() + "\n  "
                            + Reports.name(severity) + ": " + finding.message() + " " + finding.effect()
                            + (finding.fix().isEmpty() ? "" : "\n  fix: " + finding.fix()));
                }
            }
        }
        call.print(Units.count(report.sessions(), "session") + " read: "
                + (report.healthy() ? "no damage" : "damage in " + Units.count(report.damage(), "place")) + ", "
                + Units.count(report.notices(), "notice") + "."
                + (omitted == 0 ? "" : " --json also lists the " + omitted + " that repeat those above."));
    }

    private static void reveal(Invocation call) throws IOException {
        RevealSession.Result result = call.run(new RevealSession(
                call.session(), call.path(CloneVerbs.TARGET_CWD).orElse(null)));
        CloneResult copy = result.copy();
        call.report(
                result,
                () -> call.print(
                        copy != null
                                ? CloneVerbs.describe(copy, call, false)
                                : result.reason() == null
                                        ? "Codex does not hide it."
                                        : result.reason() == HiddenReason.ARCHIVED
                                                ? "Unarchived."
                                                : "Registered with Codex."));
    }
}
