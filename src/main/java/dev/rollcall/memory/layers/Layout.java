package dev.rollcall.memory.layers;

import dev.rollcall.codex.CodexConfig;

/** Codex's two memory stores, which are independent of each other. */
public enum Layout {
    V1("memories"),
    V2("memories_v2");

    private final String folder;

    Layout(String folder) {
        this.folder = folder;
    }

    /** The folder's name in the Codex home, with which the database's name starts too. */
    public String folder() {
        return folder;
    }

    /** The store that Codex reads. */
    public static Layout active(CodexConfig config) {
        return config.memories().version().equals("v2") ? V2 : V1;
    }
}
