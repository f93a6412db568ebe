package dev.rollcall.clone;

import static java.util.Objects.requireNonNull;

import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Step;
import dev.rollcall.session.Transcript;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives an item in any {@link Form}, mended, and what it then weighs. */
final class Editor {
    private static final String CUT = "\n[The middle of this message was left out to fit the context window.]\n";
    private static final int SMALL_BYTES = 4 << 10;

    final History history;
    private final boolean portable;
    private final int shortLength;
    private final Transcript transcript;
    private @Nullable Item maskedCall;
    private @Nullable Mask mask;

    Editor(History history, boolean portable, int shortLength, Transcript transcript) {
        this.history = history;
        this.portable = portable;
        this.shortLength = shortLength;
        this.transcript = transcript;
    }

    Json original(Item item) throws IOException {
        return history.payload(item, transcript.reader());
    }

    Weight weight(Item item, Form form) throws IOException {
        if (form == Form.WHOLE && item.flaws.isEmpty() && !item.made && item.kind != Kind.MAIL) {
            return item.recorded;
        }
        Weight weight = form == Form.DROPPED ? Weight.NONE : item.weights.get(form);
        if (weight == null) {
            Json edited = render(item, form, 0);
            weight = Weight.of(
                    history.setup.cost(),
                    item,
                    edited,
                    form != Form.WHOLE
                            && edited.size() != weight(item, Form.WHOLE).bytes());
            item.weights.put(form, weight);
        }
        return weight;
    }

    /** The item in a form. A masked output or a message keeps {@code length} characters if that is above 0. */
    Json render(Item item, Form form, int length) throws IOException {
        if (length > 0 || (form != Form.MASKED && form != Form.SHORT)) {
            return edit(item, form, length);
        }
        Json rendered = item.rendered.get(form);
        if (rendered == null) {
            rendered = edit(item, form, 0);
            if (rendered.size() <= SMALL_BYTES) {
                item.rendered.put(form, rendered.copy());
            }
        }
        return rendered;
    }

    private Json edit(Item item, Form form, int length) throws IOException {
        Mask made = form == Form.MASKED ? mask(item.kind == Kind.OUTPUT ? requireNonNull(item.partner) : item) : null;
        if (made != null) {
            return item.kind == Kind.OUTPUT ? made.output(length) : made.call();
        }
        Json whole = Mend.apply(item, original(item));
        whole = portable && item.kind == Kind.MAIL ? Parts.withoutEncryption(whole) : whole;
        return switch (form) {
            case WHOLE, MASKED, DROPPED -> whole;
            case TEXT_ONLY -> length > 0 ? middleCut(Parts.withoutImages(whole), length) : Parts.withoutImages(whole);
            case SUMMARY -> whole.with("encrypted_content", Json.NULL);
            case SHORT ->
                item.kind == Kind.OUTPUT
                        ? Shorten.output(whole, shortLength)
                        : Shorten.call(item.kind, whole, shortLength);
        };
    }

    /** Null if the call is best left as it is. */
    @Nullable
    @SuppressWarnings("ReferenceEquality") // Items have no other equality.
    Mask mask(Item call) throws IOException {
        if (call != maskedCall) {
            Item answer = call.partner;
            Json output = answer == null || answer.made ? Json.MISSING : Mend.apply(answer, original(answer));
            maskedCall = call;
            mask = null;
            if (answer != null && (answer.made || output.get("output").exists()) && !Mask.isMasked(output)) {
                Json payload = Mend.apply(call, original(call));
                Step.Call step = new Step.Call(
                        call.entry,
                        Instant.EPOCH,
                        Items.callId(payload).text(),
                        "",
                        Items.toolName(payload),
                        Items.input(call.kind, payload),
                        answer.made ? null : answer.entry,
                        call.shown);
                Outcome outcome = transcript.outcome(step);
                outcome = answer.made
                        ? new Outcome(
                                outcome.actions(),
                                outcome.mcpCalls(),
                                outcome.whole(),
                                new ToolResult(original(answer).get("output"), List.of(), null, true, null),
                                null)
                        : outcome;
                Mask made = new Mask(call.kind, payload, answer.made ? original(answer) : output, step, outcome);
                mask = made.isPointless() ? null : made;
            }
        }
        return mask;
    }

    private static Json middleCut(Json message, int length) {
        return Parts.replace(
                message,
                part -> part.get("text").size() > length,
                part -> part.get("text").head(length / 2)
                        + CUT
                        + Mask.end(part.get("text").text(), length / 2));
    }
}
