package dev.rollcall.demo;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.handoff.SaveHandoff;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.json.Json;

/** The demo's handoff, in the project of its first session. */
final class DemoHandoff {
    private static final String DRAFT = """
            {"goal": "Stop the double charge when the payment provider retries a webhook.",
             "instructions": ["Do not change the public API."],
             "progress": [{"text": "Make the handler idempotent", "status": "done"},
                          {"text": "Refund the 38 customers", "status": "inProgress"}],
             "decisions": [{"text": "Insert the event id first, under a unique index.",
                            "reason": "A check before the charge loses the race."}],
             "validation": [{"command": "pytest tests/test_webhook.py", "exitCode": 0, "text": "14 passed"}],
             "risks": ["The migration must be deployed before the handler."],
             "nextActions": ["Run the refund script's dry run against staging.", "Have finance approve the list."]}""";

    private DemoHandoff() {}

    static void write(Host host) {
        try (Bus bus = new Bus()) {
            bus.run(host, new SaveHandoff(host.workingDir(), Draft.validated(Json.tryParse(DRAFT))), event -> {});
        }
    }
}
