package dev.rollcall.clone;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import dev.rollcall.session.Budget;
import dev.rollcall.session.Category;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Brings a plan under a limit. It starts from the conversation alone and gives back what fits: first a masked form of
 * each call, then the newest calls whole, then the rest with the oldest and largest last, then the ends of outputs.
 */
final class Fitter {
    private static final int SHORTEST_TAIL = 200;
    private static final int MOST_CHARACTERS_PER_TOKEN = 8;

    /** A call or a prompt with images, and the form that the plan gave it before. */
    private record Wish(Item item, Form form, int age, long tokens) {}

    private final Plan plan;
    private final Json note;
    /** Whether the limit is the model's window, which must hold at any cost, and not the user's budget. */
    private final boolean forced;

    private final Job job;
    private long room;

    Fitter(Plan plan, Json note, boolean forced, Job job) {
        this.plan = plan;
        this.note = note;
        this.forced = forced;
        this.job = job;
    }

    void fit(long limit) throws IOException {
        plan.note = hasMasks() ? note : null;
        if (total() <= limit) {
            return;
        }
        List<Wish> wishes = stripToConversation();
        plan.note = null;
        if (total() > limit && !forced) {
            throw overBudget(limit);
        }
        plan.note = note;
        room = limit - total();
        if (forced) {
            shedMessages(limit);
        }
        for (Wish wish : wishes) {
            job.checkCancelled();
            if (wish.item.kind.isCall() && !raise(wish.item, wish.form == Form.WHOLE ? Form.MASKED : wish.form)) {
                break;
            }
        }
        List<Wish> byMerit = new ArrayList<>(wishes);
        byMerit.sort(Comparator.comparingLong(
                wish -> wish.age < Planner.WHOLE_CALLS ? wish.age - Planner.WHOLE_CALLS : wish.tokens * wish.age));
        for (Wish wish : byMerit) {
            raise(wish.item, wish.form);
        }
        for (Wish wish : wishes) {
            if (wish.form == Form.WHOLE && plan.form(wish.item) == Form.MASKED && room > SHORTEST_TAIL / 2) {
                giveTail(wish.item);
            }
        }
    }

    private boolean hasMasks() {
        for (Item call : plan.calls()) {
            if (plan.form(call) == Form.MASKED) {
                return true;
            }
        }
        return false;
    }

    /** Takes out all that is optional, and returns it newest first. */
    private List<Wish> stripToConversation() throws IOException {
        List<Wish> wishes = new ArrayList<>();
        for (int i = plan.items.size() - 1; i >= 0; i--) {
            Item item = plan.items.get(i);
            job.checkCancelled();
            boolean optional =
                    plan.keeps(item) && (forced || !plan.trim.pinned().contains(item.turn));
            if (item.kind == Kind.REASONING) {
                plan.set(item, Form.DROPPED);
            } else if (optional && (item.kind.isCall() || (item.kind == Kind.PROMPT && item.hasImages))) {
                wishes.add(new Wish(item, plan.form(item), wishes.size(), cost(item)));
                set(item, item.kind.isCall() ? Form.DROPPED : Form.TEXT_ONLY);
            }
        }
        return wishes;
    }

    private boolean raise(Item item, Form form) throws IOException {
        Form before = plan.form(item);
        if (before == form || (before == Form.DROPPED && !item.kind.isCall())) {
            return true;
        }
        long paid = cost(item);
        set(item, form);
        long price = cost(item) - paid;
        if (price > room) {
            set(item, before);
            return false;
        }
        room -= price;
        return true;
    }

    /** Lets a masked output keep as much of its end as there is room for. */
    private void giveTail(Item call) throws IOException {
        Item output = call.partner;
        Mask mask = plan.editor.mask(call);
        if (output == null || mask == null) {
            return;
        }
        long paid = cost(call);
        int longest = (int) Math.min(mask.outputLength(), room * MOST_CHARACTERS_PER_TOKEN);
        for (int length = longest; length >= SHORTEST_TAIL; length = length * 4 / 5) {
            plan.set(output, Form.MASKED, length);
            if (cost(call) - paid <= room) {
                room -= cost(call) - paid;
                return;
            }
        }
        plan.set(output, Form.MASKED);
    }

    /** The last resort: huge messages lose their middle, then old answers and prompts go. All stay on screen. */
    private void shedMessages(long limit) throws IOException {
        for (Item item : plan.items) {
            if (room < 0 && Category.of(item.kind) == Category.MESSAGES && cost(item) > limit / 4) {
                room += cost(item);
                plan.set(item, Form.TEXT_ONLY, (int) limit / 8);
                room -= cost(item);
            }
        }
        // Some of the window is worth more as the latest work than as the oldest talk.
        long wanted = room < 0 ? limit / 4 : 0;

        for (Kind kind : List.of(Kind.INJECTED, Kind.MAIL, Kind.ANSWER, Kind.PROMPT)) {
            List<Item> alike = new ArrayList<>(plan.items);
            alike.removeIf(item -> item.kind != kind || !plan.keeps(item));
            // The newest of each kind stays, and so does the first prompt, which states the task.
            for (int i = kind == Kind.PROMPT ? 1 : 0; room < wanted && i < alike.size() - 1; i++) {
                room += cost(alike.get(i));
                plan.set(alike.get(i), Form.DROPPED);
            }
        }
        for (Item item : plan.items) {
            if (room < 0
                    && !item.kind.isCall()
                    && item.kind != Kind.OUTPUT
                    && item.kind != Kind.COMPACTED
                    && item.kind != Kind.TOOL_DEFINITIONS) {
                room += cost(item);
                plan.set(item, Form.DROPPED);
            }
        }
    }

    private Problem overBudget(long limit) throws IOException {
        long floor = total();
        long[] byTurn = new long[plan.editor.history.session.turns().size() + 2];
        for (Item item : plan.items) {
            byTurn[item.turn] += item.kind.isSetup() ? 0 : plan.weight(item).tokens();
        }
        TurnSet drop = plan.trim.dropped();
        long left = floor;
        for (int turn = 1; left > limit && turn < byTurn.length - 2; turn++) {
            if (byTurn[turn] > 0 && !plan.trim.pinned().contains(turn)) {
                drop = drop.with(turn, true);
                left -= byTurn[turn];
            }
        }
        String what = plan.trim.pinned().isEmpty()
                ? "The conversation alone takes "
                : "The conversation and the pinned turns alone take ";
        String raise = "--budget " + Budget.tokens((floor + 999) / 1000 * 1000);
        return Problem.refused(what + floor + " tokens, so that is the floor; the budget is " + limit + ".")
                .next(
                        left <= limit
                                ? "Use " + raise + ", or add --drop " + drop + "."
                                : "Use " + raise
                                        + ". No --drop range would fit: with only the last turn left, it takes " + left
                                        + ".");
    }

    private void set(Item item, Form form) {
        if (item.kind.isCall()) {
            plan.setCall(item, form);
        } else {
            plan.set(item, form);
        }
    }

    /** Of a message, or of a call with its output. */
    private long cost(Item item) throws IOException {
        return price(plan.weight(item)) + (item.partner == null ? 0L : price(plan.weight(item.partner)));
    }

    private int price(Weight weight) {
        return forced ? weight.cautious() : weight.tokens();
    }

    private long total() throws IOException {
        long total = plan.tokens().total();
        for (Item item : plan.items) {
            total += price(plan.weight(item)) - plan.weight(item).tokens();
        }
        return total;
    }
}
