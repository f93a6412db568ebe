package dev.rollcall.session;

import dev.rollcall.codex.Patch;
import dev.rollcall.json.Json;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * Reads what a code-mode script asks for from its string literals, for when the screen has no record of it. The script
 * is free-form JavaScript, so a command that it computes is found only in part.
 */
final class Script {
    /** A string literal, and the key that it is the value of, if any. */
    private record Literal(String key, String text) {}

    private Script() {}

    static List<Action> actions(String script, boolean succeeded) {
        List<Action> actions = new ArrayList<>();
        List<Action.Task> tasks = new ArrayList<>();
        Literal before = new Literal("", "");
        for (Literal literal : literals(script)) {
            int last = actions.size() - 1;
            if (literal.key.equals("cmd") || literal.key.equals("command")) {
                actions.add(new Action.Run(literal.text, "", Json.MISSING, null));
            } else if (literal.key.equals("workdir") && last >= 0 && actions.get(last) instanceof Action.Run run) {
                actions.set(last, new Action.Run(run.command(), literal.text, Json.MISSING, null));
            } else if (literal.key.equals("status") && before.key.equals("step")) {
                tasks.add(new Action.Task(before.text, literal.text));
            } else if (literal.text.stripLeading().startsWith("*** Begin Patch")) {
                Patch.parse(literal.text).ifPresent(patch -> actions.add(new Action.Edit(patch, succeeded)));
            }
            before = literal;
        }
        if (!tasks.isEmpty() && script.contains("update_plan")) {
            actions.add(new Action.Plan(tasks));
        }
        return actions;
    }

    private static List<Literal> literals(String script) {
        List<Literal> literals = new ArrayList<>();
        String word = "";
        String key = "";
        int at = 0;
        while (at < script.length()) {
            char c = script.charAt(at);
            int start = at++;
            if (c == '"' || c == '\'' || c == '`') {
                StringBuilder text = new StringBuilder();
                at = literal(script, start, word.equals("raw"), text);
                word = text.toString();
                // A quoted key is a literal too, which the colon after it takes back.
                if (!script.startsWith(":", at) || !key.isEmpty()) {
                    literals.add(new Literal(key, word));
                }
                key = "";
            } else if (Character.isJavaIdentifierPart(c)) {
                while (at < script.length() && Character.isJavaIdentifierPart(script.charAt(at))) {
                    at++;
                }
                word = script.substring(start, at);
                key = word.equals("String") || word.equals("raw") ? key : "";
            } else if (script.startsWith("//", start)) {
                at = script.indexOf('\n', at) < 0 ? script.length() : script.indexOf('\n', at);
            } else if (!Character.isWhitespace(c) && c != '.') {
                key = c == ':' ? word : "";
                word = "";
            }
        }
        return literals;
    }

    /** Decodes the literal that opens here, and returns where it ends. */
    private static int literal(String script, int opening, boolean raw, StringBuilder text) {
        char quote = script.charAt(opening);
        int at = opening + 1;
        while (at < script.length() && script.charAt(at) != quote && (quote == '`' || script.charAt(at) != '\n')) {
            char c = script.charAt(at++);
            if (c != '\\' || at == script.length()) {
                text.append(c);
            } else if (raw) {
                text.append(c).append(script.charAt(at++));
            } else if (script.charAt(at) == 'u' && isHex(script, at + 1)) {
                text.append((char) HexFormat.fromHexDigits(script, at + 1, at + 5));
                at += 5;
            } else {
                char escaped = script.charAt(at++);
                text.append(escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped == 'r' ? '\r' : escaped);
            }
        }
        return at + 1;
    }

    private static boolean isHex(String script, int from) {
        for (int at = from; at < from + 4; at++) {
            if (at >= script.length() || !HexFormat.isHexDigit(script.charAt(at))) {
                return false;
            }
        }
        return true;
    }
}
