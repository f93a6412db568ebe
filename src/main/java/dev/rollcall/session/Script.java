package dev.rollcall.session;

import dev.rollcall.codex.Patch;
import dev.rollcall.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;

/**
 * What a code-mode script asks for, as far as its string literals tell. It is free-form JavaScript, so a command that
 * it computes is found only in part.
 *
 * @param asked actions with no result yet
 * @param tools the name in each {@code tools.NAME}
 * @param hasTemplate whether a command or a patch has a value put into it
 */
record Script(List<Action> asked, List<String> tools, boolean hasTemplate) {
    /** A string literal, and the key that it is the value of, if any. */
    private record Literal(String key, String text, boolean template) {}

    static Script read(String script) {
        List<String> tools = new ArrayList<>();
        List<Literal> literals = literals(script, tools);
        boolean shell = !Collections.disjoint(tools, Outcomes.SHELLS);
        boolean hasTemplate = false;
        List<Action> actions = new ArrayList<>();
        List<Action.Task> tasks = new ArrayList<>();
        Literal before = new Literal("", "", false);
        for (Literal literal : literals) {
            int last = actions.size() - 1;
            if (shell && (literal.key.equals("cmd") || literal.key.equals("command"))) {
                actions.add(new Action.Run(literal.text, "", Json.MISSING, null));
            } else if (literal.key.equals("workdir") && last >= 0 && actions.get(last) instanceof Action.Run run) {
                actions.set(last, new Action.Run(run.command(), literal.text, Json.MISSING, null));
            } else if (literal.key.equals("status") && before.key.equals("step")) {
                tasks.add(new Action.Task(before.text, literal.text));
            } else if (literal.text.stripLeading().startsWith("*** Begin Patch")) {
                Patch.parse(literal.text).ifPresent(patch -> actions.add(new Action.Edit(patch, false)));
            }
            hasTemplate |= literal.template && actions.size() > last + 1;
            before = literal;
        }
        if (!tasks.isEmpty() && tools.contains("update_plan")) {
            actions.add(new Action.Plan(tasks));
        }
        return new Script(actions, tools, hasTemplate);
    }

    /** Whether these actions and so many MCP calls account for every tool that the script uses. */
    boolean isToldBy(List<Action> actions, int mcpCalls) {
        int actionsLeft = actions.size();
        int mcpLeft = mcpCalls;
        for (String tool : tools) {
            if (tool.startsWith("mcp__")) {
                mcpLeft--;
            } else if (Outcomes.SHELLS.contains(tool) || tool.equals("apply_patch") || tool.equals("update_plan")) {
                actionsLeft--;
            } else {
                return false;
            }
        }
        return !tools.isEmpty() && actionsLeft >= 0 && mcpLeft >= 0;
    }

    /** Finds the literals, and adds the tools that are named between them. */
    private static List<Literal> literals(String script, List<String> tools) {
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
                    String source = script.substring(start, Math.min(at, script.length()));
                    literals.add(new Literal(
                            key, word, c == '`' && source.replace("\\$", "").contains("${")));
                }
                key = "";
            } else if (Character.isJavaIdentifierPart(c)) {
                while (at < script.length() && Character.isJavaIdentifierPart(script.charAt(at))) {
                    at++;
                }
                word = script.substring(start, at);
                if (script.startsWith("tools.", start - "tools.".length())) {
                    tools.add(word);
                }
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
