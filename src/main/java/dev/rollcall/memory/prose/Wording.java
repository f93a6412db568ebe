package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Token.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a rule says, in a form to compare. Likeness is the share of terms that two rules have in common. Since "run it"
 * and "never run it" are very much alike, all that can turn a meaning round is kept apart and compared exactly.
 */
public final class Wording {
    /** The likeness from which two wordings are taken for one rule, unless they have a {@link Difference}. */
    public static final double ALIKE = 0.6;

    private final String text;
    private final List<String> sequence = new ArrayList<>();
    private final Set<String> terms;
    private final List<String> numbers = new ArrayList<>();
    private final List<String> paths = new ArrayList<>();
    private final Set<String> code = new TreeSet<>();
    private final List<String> names = new ArrayList<>();
    private final Set<String> denied = new HashSet<>();
    private final Set<String> before = new HashSet<>();
    private final Set<String> after = new HashSet<>();
    private int negations;
    private boolean gated;
    private boolean restricted;

    private Wording(String text) {
        this.text = text;
        Set<String> scope = null;
        for (Token token : Lexer.tokens(text)) {
            int from = sequence.size();
            switch (token.kind()) {
                case WORD, NAME -> word(token);
                case NUMBER, PATH, CODE -> literal(token);
                case NOT -> scope = negate();
                case GATE -> scope = gate();
                case BEFORE -> scope = before;
                case AFTER -> scope = after;
                case ONLY -> restricted = true;
                case BREAK -> scope = null;
                case FILLER -> {}
            }
            while (scope != null && from < sequence.size()) {
                scope.add(sequence.get(from++));
            }
        }
        terms = new HashSet<>(sequence);
    }

    /** The wording of a bullet's text, without its marks. */
    public static Wording of(String text) {
        return new Wording(Marks.of(text).words());
    }

    private void word(Token token) {
        sequence.add(token.text());
        if (token.kind() == Kind.NAME || Glossary.isName(token.text())) {
            names.add(token.text());
        }
    }

    private Set<String> negate() {
        negations++;
        return denied;
    }

    /** A number or path counts as one term whatever its value, so that rules that differ only there are found. */
    private void literal(Token token) {
        if (token.kind() != Kind.CODE) {
            (token.kind() == Kind.NUMBER ? numbers : paths).add(token.text());
            sequence.add(token.kind().name());
            return;
        }
        code.add(token.text());
        for (String word : token.text().split(" ", -1)) {
            sequence.add(word);
        }
    }

    /** "Do not ship until it is approved" says "ship after it is approved". With no ban before it, a gate is one. */
    private Set<String> gate() {
        if (negations != 1 || gated) {
            return negate();
        }
        negations = 0;
        denied.clear();
        gated = true;
        return after;
    }

    Set<String> terms() {
        return terms;
    }

    /** Equal for two wordings that have the same numbers, paths and commands. */
    int literalsHash() {
        return (numbers.hashCode() * 31 + paths.hashCode()) * 31 + code.hashCode();
    }

    int shared(Wording other) {
        int shared = 0;
        for (String term : terms) {
            shared += other.terms.contains(term) ? 1 : 0;
        }
        return shared;
    }

    /** The terms in both as a share of the terms in either, from 0 to 1. */
    public double likeness(Wording other) {
        int shared = shared(other);
        return shared == 0 ? 0 : (double) shared / (terms.size() + other.terms.size() - shared);
    }

    /** The share of this wording's terms that the other has too. */
    public double coveredBy(Wording other) {
        return terms.isEmpty() ? 0 : (double) shared(other) / terms.size();
    }

    /** Whether this wording can be dropped for the other without narrowing the rule or losing more than a turn of phrase. */
    boolean yieldsTo(Wording other) {
        return (restricted == other.restricted || gated != other.gated)
                && terms.size() - shared(other) <= Math.max(1, terms.size() / 4);
    }

    boolean isSameRule(Wording other) {
        return likeness(other) >= ALIKE && difference(other).isEmpty();
    }

    boolean isVerbatim(Wording other) {
        return text.equals(other.text);
    }

    public boolean contradicts(Wording other) {
        return negations != other.negations
                || clash(denied, other, other.denied)
                || (gated != other.gated && !(gated ? other.requires(after) : requires(other.after)));
    }

    /** What keeps two wordings that are alike from being the same rule, if anything does. */
    public Optional<Difference> difference(Wording other) {
        if (contradicts(other)) {
            return Optional.of(Difference.NEGATION);
        }
        if (!numbers.equals(other.numbers)) {
            return Optional.of(Difference.NUMBER);
        }
        if (!paths.equals(other.paths)) {
            return Optional.of(Difference.PATH);
        }
        if (!code.equals(other.code)) {
            return Optional.of(Difference.COMMAND);
        }
        if (clash(before, other, other.before)
                || clash(after, other, other.after)
                || reverses(other)
                || other.reverses(this)) {
            return Optional.of(Difference.ORDER);
        }
        boolean sameNames = terms.containsAll(other.names) && other.terms.containsAll(names);
        return !sameNames || swapsWords(other) ? Optional.of(Difference.WORD) : Optional.empty();
    }

    /** Whether each names something that the other does not, as "reply in English" and "reply in Chinese" do. */
    public boolean rivals(Wording other) {
        return !terms.containsAll(other.names) && !other.terms.containsAll(names);
    }

    private boolean requires(Set<String> condition) {
        return (restricted || !before.isEmpty() || !after.isEmpty()) && !Collections.disjoint(terms, condition);
    }

    private boolean reverses(Wording other) {
        return !Collections.disjoint(before, other.after) && Collections.disjoint(before, other.before);
    }

    /** Whether the same small word governs different things, as in "tabs, not spaces" and "spaces, not tabs". */
    private boolean clash(Set<String> scope, Wording other, Set<String> otherScope) {
        return !scope.isEmpty()
                && !otherScope.isEmpty()
                && (Collections.disjoint(scope, otherScope)
                        || (other.hasOutside(otherScope, scope) && hasOutside(scope, otherScope)));
    }

    private boolean hasOutside(Set<String> scope, Set<String> wanted) {
        for (String term : wanted) {
            if (terms.contains(term) && !scope.contains(term)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the two are one sentence with another word in it, as in "install with pnpm" and "install with yarn". */
    private boolean swapsWords(Wording other) {
        if (sequence.size() != other.sequence.size()) {
            return false;
        }
        int swapped = 0;
        for (int i = 0; i < sequence.size(); i++) {
            if (!sequence.get(i).equals(other.sequence.get(i))) {
                if (other.terms.contains(sequence.get(i)) || terms.contains(other.sequence.get(i))) {
                    return false;
                }
                swapped++;
            }
        }
        return swapped > 0;
    }
}
