package dev.rollcall.codex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.json.Json;

/** The fields round a record's payload. Each is missing if the record lacks it. */
record Envelope(Json ordinal, Json type, Json payload) {
    private static final byte[] TIMESTAMP = "{\"timestamp\":".getBytes(UTF_8);
    private static final byte[] ORDINAL = ",\"ordinal\":".getBytes(UTF_8);
    private static final byte[] TYPE = ",\"type\":".getBytes(UTF_8);
    private static final byte[] PAYLOAD = ",\"payload\":".getBytes(UTF_8);

    /** Tries Codex's own spelling first, where looking for a key that is absent would pass over the whole payload. */
    static Envelope of(Json record) {
        Json time = record.following(0, TIMESTAMP);
        Json ordinal = next(record, time, ORDINAL);
        Json type = next(record, ordinal.isMissing() ? time : ordinal, TYPE);
        Json payload = next(record, type, PAYLOAD);
        return payload.isMissing()
                ? new Envelope(record.get("ordinal"), record.get("type"), record.get("payload"))
                : new Envelope(ordinal, type, payload);
    }

    private static Json next(Json record, Json value, byte[] key) {
        return value.isMissing() ? value : record.following(value.offsetIn(record) + value.size(), key);
    }
}
