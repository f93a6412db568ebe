package dev.rollcall.memory.prose;

/** A line of a memory file, whose name is relative to the Codex home. */
public record Quote(String file, int line, String text) {
    public String place() {
        return file + ":" + line;
    }
}
