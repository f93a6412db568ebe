package dev.rollcall.memory;

/**
 * A global rule: one of the user's notes.
 *
 * @param note its file's name
 * @param injected whether the part of the summary that Codex injects states it
 */
public record Rule(int number, String note, String text, boolean injected) {}
