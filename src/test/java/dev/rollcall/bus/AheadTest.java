package dev.rollcall.bus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class AheadTest {
    private final AtomicInteger made = new AtomicInteger();

    @Test
    void givesEveryValueInOrderAndThenNull() {
        try (Ahead<Integer> numbers = Ahead.of(() -> made.get() < 1000 ? made.getAndIncrement() : null)) {
            for (int expected = 0; expected < 1000; expected++) {
                assertEquals(expected, numbers.next());
            }
            assertNull(numbers.next());
        }
    }

    @Test
    void aFailureComesAfterTheValuesBeforeIt() {
        Ahead.Maker<Integer> failing = () -> {
            if (made.get() == 2) {
                throw new IOException("The disk is gone");
            }
            return made.getAndIncrement();
        };
        try (Ahead<Integer> numbers = Ahead.of(failing)) {
            assertEquals(0, numbers.next());
            assertEquals(1, numbers.next());
            String message = assertThrows(Problem.class, numbers::next).getMessage();
            assertTrue(message.contains("The disk is gone"), message);
        }
    }

    @Test
    void closingStopsAnEndlessMakerThatIsOnlyAFewAhead() {
        try (Ahead<Integer> numbers = Ahead.of(made::getAndIncrement)) {
            assertEquals(0, numbers.next());
        }
        assertTrue(made.get() <= 4, made::toString);
    }
}
