package dev.rollcall.session;

/** Why Codex's picker does not list a thread. Where several apply, the first counts. */
public enum HiddenReason {
    BARE("old format", "It is in the 2025 format, which Codex no longer opens."),
    ARCHIVED("archived", "It is archived."),
    SUBAGENT("subagent", "It is a subagent."),
    EXEC("exec", "It came from codex exec."),
    PROVIDER("provider", "Its provider is not the configured one."),
    FOLDER_MOVED("folder gone", "Its folder is not on this machine."),
    UNREGISTERED("unregistered", "It has no row in Codex's state database.");

    private final String label;
    private final String description;

    HiddenReason(String label, String description) {
        this.label = label;
        this.description = description;
    }

    /** A word or two, for a badge. */
    public String label() {
        return label;
    }

    public String description() {
        return description;
    }
}
