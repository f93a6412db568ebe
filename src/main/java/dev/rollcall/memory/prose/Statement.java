package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bullet that states a rule or fact. */
public final class Statement {
    private final Item item;
    private final Marks marks;
    private @Nullable Wording wording;

    Statement(Item item) {
        this.item = item;
        this.marks = Marks.of(item.text());
    }

    public static List<Statement> in(Document document) {
        List<Statement> statements = new ArrayList<>();
        for (Item item : document.outline().items()) {
            if (item.isStatement()) {
                statements.add(new Statement(item));
            }
        }
        return statements;
    }

    public Item item() {
        return item;
    }

    public Marks marks() {
        return marks;
    }

    public Wording wording() {
        if (wording == null) {
            wording = Wording.of(marks.words());
        }
        return wording;
    }

    public Quote quote(String file) {
        return new Quote(file, item.head().number(), item.text());
    }

    /** Whether another of these, which the draft still has, is the same rule. */
    boolean isRestatedIn(List<Statement> statements, Draft draft) {
        for (Statement other : statements) {
            if (other.item.first() != item.first()
                    && !draft.isRemoved(other.item.first())
                    && wording().isSameRule(other.wording())) {
                return true;
            }
        }
        return false;
    }

    boolean isUnspaced() {
        for (int i = 0; i < marks.words().length(); i++) {
            if (Lexer.isUnspaced(marks.words().charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
