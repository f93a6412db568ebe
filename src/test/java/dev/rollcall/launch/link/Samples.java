package dev.rollcall.launch.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Each shape of lambda, switch, joined string and record method that the prelinker meets. It gives what they return. */
public final class Samples implements Supplier<List<Object>> {
    private record Mixed(long big, double real, boolean truth, char letter, String text) {}

    private record Empty() {}

    private interface Greeter {
        String name();

        default String greeting() {
            return Optional.of("Hello, ").map(hello -> hello + name()).orElseThrow();
        }
    }

    private final List<Object> results = new ArrayList<>();

    @Override
    public List<Object> get() {
        lambdas(1L << 40, 0.5);
        references();
        records();
        switches();
        strings((byte) -1, (short) 2, 'c', 0.1f, null);
        return results;
    }

    private void lambdas(long big, double real) {
        BiFunction<Integer, String, String> capturing = (count, text) -> text.repeat(count) + big + real + secret();
        Greeter greeter = () -> "world";
        Supplier<Supplier<Long>> nested = () -> () -> big;
        results.addAll(List.of(
                capturing.apply(2, "ab"), greeter.greeting(), nested.get().get()));
    }

    @SuppressWarnings("unchecked") // To pass a value of the wrong type.
    private void references() {
        Consumer<Object> discarding = results::add;
        Function<String, Integer> boxing = String::length;
        ToLongFunction<String> widening = String::length;
        ToDoubleFunction<String> unboxing = Integer::valueOf;
        Function<Integer, String> unboxingArgument = Long::toHexString;
        IntFunction<String> boxingArgument = Objects::toString;
        ToIntFunction<String> character = Samples::initial;
        ToIntFunction<List<Integer>> generic = Samples::first;
        Function<String, StringBuilder> constructor = StringBuilder::new;
        IntFunction<int[]> array = int[]::new;
        LongSupplier hidden = this::secret;
        discarding.accept("kept");
        results.addAll(List.of(
                boxing.apply("four"),
                widening.applyAsLong("three"),
                unboxing.applyAsDouble("7"),
                unboxingArgument.apply(255),
                boxingArgument.apply(9),
                character.applyAsInt("A"),
                generic.applyAsInt(List.of(6)),
                constructor.apply("built").toString(),
                array.apply(3).length,
                hidden.getAsLong()));
        try {
            results.add(((Function<Object, Integer>) (Function<?, Integer>) boxing).apply(1));
        } catch (ClassCastException refused) {
            results.add("refused");
        }
    }

    private void records() {
        Mixed mixed = new Mixed(1L << 40, Double.NaN, true, 'x', null);
        for (Object other : List.of(
                new Mixed(1L << 40, Double.NaN, true, 'x', null),
                new Mixed(1L << 40, Double.NaN, true, 'x', ""),
                new Mixed(0, -0.0, false, 'y', "text"),
                new Empty())) {
            results.addAll(List.of(mixed.equals(other), other.equals(new Empty()), other.hashCode(), other.toString()));
        }
    }

    private void switches() {
        for (Object value : Arrays.asList(null, "", "text", new Empty(), 7, 8, 0.5)) {
            results.add(
                    switch (value) {
                        case null -> "null";
                        case String text when text.isEmpty() -> "empty";
                        case CharSequence text -> text.length();
                        case Empty() -> "record";
                        case Integer number when number > 7 -> "large";
                        case Integer _, Long _ -> "whole";
                        default -> "other";
                    });
        }
    }

    private void strings(byte tiny, short small, char letter, float real, String none) {
        results.add(tiny + ", " + small + letter + real + none + (small > 0) + List.of(letter));
        results.add("\1 and \2 are marks in a recipe: " + letter + "\2" + tiny + " é");
    }

    private int secret() {
        return 42;
    }

    private static Character initial(String text) {
        return text.charAt(0);
    }

    private static <T> T first(List<T> list) {
        return list.get(0);
    }
}
