package dev.rollcall.cli;

import java.util.List;

/** The help texts, made from the command table. */
final class Help {
    private Help() {}

    static String overview() {
        return "rollcall: browse, trim, repair, convert and hand off Codex sessions, and tend Codex's memory.\n\n"
                + "Usage: rollcall [OPTIONS]           open the app\n"
                + "       rollcall COMMAND [OPTIONS]   see rollcall COMMAND --help\n\n"
                + "Commands:\n" + verbs(Verbs.all())
                + "\n\nOptions of every command:\n" + flags(Flag.GLOBAL)
                + "\n\nSESSION is an id, a unique prefix of one, a name, a path, or \"last\"."
                + "\nPut -- before a value that starts with a dash.";
    }

    static String of(Verb verb) {
        String own = verb.flags().isEmpty() ? "" : "\n\nOptions:\n" + flags(verb.flags());
        return "Usage: rollcall " + verb.synopsis() + " [OPTIONS]\n\n" + verb.summary() + own
                + "\n\nOptions of every command:\n" + flags(Flag.GLOBAL);
    }

    static String verbs(List<Verb> verbs) {
        Table table = new Table("ll");
        for (Verb verb : verbs) {
            table.row(verb.name(), verb.summary());
        }
        return table.render("  ");
    }

    private static String flags(List<Flag> flags) {
        Table table = new Table("ll");
        for (Flag flag : flags) {
            table.row(flag.synopsis(), flag.help());
        }
        return table.render("  ");
    }
}
