package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;

/** A bullet that states a rule or fact. */
public record Statement(Item item, Marks marks, Wording wording) {
    public static List<Statement> in(Document document) {
        List<Statement> statements = new ArrayList<>();
        for (Item item : document.outline().items()) {
            if (item.isStatement()) {
                Marks marks = Marks.of(item.text());
                statements.add(new Statement(item, marks, Wording.of(marks.words())));
            }
        }
        return statements;
    }

    public Quote quote(String file) {
        return new Quote(file, item.head().number(), item.text());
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
