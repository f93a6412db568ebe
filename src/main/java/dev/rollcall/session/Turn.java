package dev.rollcall.session;

/**
 * A run of a session's records: a prompt and all that followed from it. Turn 1 also holds what precedes it.
 *
 * @param number from 1
 * @param from the index of its first record in {@link Session#entries}
 * @param to the index after its last
 */
public record Turn(int number, int from, int to) {}
