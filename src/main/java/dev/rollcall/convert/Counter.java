package dev.rollcall.convert;

import java.util.HashMap;
import java.util.Map;

/** Counts messages by kind. */
final class Counter {
    private final Map<String, Integer> tools = new HashMap<>();
    private int turns;
    private int answers;
    private int thoughts;
    private int calls;
    private int images;

    void add(Message message) {
        switch (message) {
            case Message.Prompt prompt -> {
                turns += prompt.sender() == Message.Sender.USER ? 1 : 0;
                images += prompt.content().images().size();
            }
            case Message.Use use -> {
                calls++;
                tools.put(use.tool().name(), uses(use.tool().name()) + 1);
                images += use.tool().result().images().size();
            }
            case Message.Answer _ -> answers++;
            case Message.Thinking _ -> thoughts++;
        }
    }

    int calls() {
        return calls;
    }

    Conversion.Carried carried(int subagents) {
        int searches = uses("Grep") + uses("Glob");
        int edits = uses("Edit") + uses("Write");
        int others = calls - uses(Tool.BASH) - uses("Read") - searches - edits - uses(Tool.AGENT);
        return new Conversion.Carried(
                turns, answers, thoughts, uses(Tool.BASH), uses("Read"), searches, edits, others, images, subagents);
    }

    private int uses(String tool) {
        return tools.getOrDefault(tool, 0);
    }
}
