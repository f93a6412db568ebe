package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Token.Kind;
import dev.rollcall.text.Fnv;
import java.util.ArrayList;
import java.util.Arrays;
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

    private static final long A_NUMBER = Fnv.of(Kind.NUMBER.name());
    private static final long A_PATH = Fnv.of(Kind.PATH.name());

    // What is known of a term in the sequence: the small word that governs it, and whether it is written as a name.
    private static final int DENIED = 1;
    private static final int BEFORE = 2;
    private static final int AFTER = 4;
    private static final int NAME = 8;

    private final String text;
    private long[] sequence;
    private byte[] traits;
    private int length;
    private final Terms terms;
    private final List<String> numbers = new ArrayList<>();
    private final List<String> paths = new ArrayList<>();
    private final Set<String> code = new TreeSet<>();
    private int negations;
    private boolean gated;
    private boolean restricted;

    /** The wording of a text without marks, whose tokens these are. */
    Wording(String text, List<Token> tokens) {
        this.text = text;
        sequence = new long[tokens.size()];
        traits = new byte[tokens.size()];
        int scope = 0;
        for (Token token : tokens) {
            switch (token.kind()) {
                case WORD -> add(token.term(), scope);
                case NAME -> add(token.term(), scope | NAME);
                case NUMBER, PATH, CODE -> literal(token, scope);
                case NOT -> scope = negate();
                case GATE -> scope = gate();
                case BEFORE -> scope = BEFORE;
                case AFTER -> scope = AFTER;
                case ONLY -> restricted = true;
                case BREAK -> scope = 0;
                case FILLER -> {}
            }
        }
        terms = Terms.of(sequence, length);
    }

    /** The wording of a bullet's text, without its marks. */
    public static Wording of(String text) {
        String words = Marks.of(text).words();
        return new Wording(words, Lexer.tokens(words));
    }

    private void add(long term, int trait) {
        if (length == sequence.length) {
            sequence = Arrays.copyOf(sequence, length + length / 2 + 1);
            traits = Arrays.copyOf(traits, sequence.length);
        }
        sequence[length] = term;
        traits[length++] = (byte) trait;
    }

    private int negate() {
        negations++;
        return DENIED;
    }

    /** A number or path counts as one term whatever its value, so that rules that differ only there are found. */
    private void literal(Token token, int scope) {
        if (token.kind() != Kind.CODE) {
            (token.kind() == Kind.NUMBER ? numbers : paths).add(token.text());
            add(token.kind() == Kind.NUMBER ? A_NUMBER : A_PATH, scope);
            return;
        }
        code.add(token.text());
        for (String word : token.text().split(" ", -1)) {
            add(Fnv.of(word), scope);
        }
    }

    /** "Do not ship until it is approved" says "ship after it is approved". With no ban before it, a gate is one. */
    private int gate() {
        if (negations != 1 || gated) {
            return negate();
        }
        negations = 0;
        for (int i = 0; i < length; i++) {
            traits[i] = (byte) (traits[i] & ~DENIED);
        }
        gated = true;
        return AFTER;
    }

    Terms terms() {
        return terms;
    }

    private Terms terms(int trait) {
        long[] having = new long[length];
        int count = 0;
        for (int i = 0; i < length; i++) {
            if ((traits[i] & trait) != 0 || (trait == NAME && Glossary.isName(sequence[i]))) {
                having[count++] = sequence[i];
            }
        }
        return Terms.of(having, count);
    }

    /** Equal for two wordings that have the same numbers, paths and commands. */
    int literalsHash() {
        return (numbers.hashCode() * 31 + paths.hashCode()) * 31 + code.hashCode();
    }

    int shared(Wording other) {
        return terms.shared(other.terms);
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
                || clash(other, DENIED)
                || (gated != other.gated && !(gated ? other.requires(terms(AFTER)) : requires(other.terms(AFTER))));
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
        if (clash(other, BEFORE) || clash(other, AFTER) || reverses(other) || other.reverses(this)) {
            return Optional.of(Difference.ORDER);
        }
        boolean sameNames = hasNamesOf(other) && other.hasNamesOf(this);
        return !sameNames || swapsWords(other) ? Optional.of(Difference.WORD) : Optional.empty();
    }

    /** Whether each names something that the other does not, as "reply in English" and "reply in Chinese" do. */
    public boolean rivals(Wording other) {
        return !hasNamesOf(other) && !other.hasNamesOf(this);
    }

    private boolean hasNamesOf(Wording other) {
        return terms.containsAll(other.terms(NAME));
    }

    private boolean requires(Terms condition) {
        return (restricted || !terms(BEFORE | AFTER).isEmpty()) && terms.meets(condition);
    }

    private boolean reverses(Wording other) {
        Terms before = terms(BEFORE);
        return before.meets(other.terms(AFTER)) && !before.meets(other.terms(BEFORE));
    }

    /** Whether the same small word governs different things, as in "tabs, not spaces" and "spaces, not tabs". */
    private boolean clash(Wording other, int trait) {
        Terms scope = terms(trait);
        if (scope.isEmpty()) {
            return false;
        }
        Terms otherScope = other.terms(trait);
        int shared = scope.shared(otherScope);
        return !otherScope.isEmpty()
                && (shared == 0 || (other.terms.shared(scope) > shared && terms.shared(otherScope) > shared));
    }

    /** Whether the two are one sentence with another word in it, as in "install with pnpm" and "install with yarn". */
    private boolean swapsWords(Wording other) {
        if (length != other.length) {
            return false;
        }
        int swapped = 0;
        for (int i = 0; i < length; i++) {
            if (sequence[i] != other.sequence[i]) {
                if (other.terms.contains(sequence[i]) || terms.contains(other.sequence[i])) {
                    return false;
                }
                swapped++;
            }
        }
        return swapped > 0;
    }
}
