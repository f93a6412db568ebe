package dev.rollcall.bus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class BusTest {
    private static final Host HOST = Host.of(Map.of(), Path.of("/"), Clock.systemUTC());

    /** Runs until it is cancelled. */
    private record Spin(Lane lane, CountDownLatch started) implements Command<String> {
        @Override
        public String run(Job job) {
            started.countDown();
            while (true) {
                job.checkCancelled();
                Thread.onSpinWait();
            }
        }
    }

    private record Say(Lane lane) implements Command<String> {
        @Override
        public String run(Job job) {
            job.progress("Saying", 1, 2, 0, 0);
            job.found("word");
            job.warn("careful");
            return "said";
        }
    }

    @Test
    void eventsComeInOrderWithOneEnd() {
        List<String> events = new ArrayList<>();
        try (Bus bus = new Bus()) {
            assertEquals(
                    "said",
                    bus.run(
                            HOST,
                            new Say(Lane.SCAN),
                            event -> events.add(event.getClass().getSimpleName())));
        }
        assertEquals(List.of("Started", "Progress", "Found", "Warned", "Ended"), events);
    }

    @Test
    void aNewPreviewCancelsTheOneBefore() throws InterruptedException {
        try (Bus bus = new Bus()) {
            CountDownLatch started = new CountDownLatch(1);
            Running<String> first = bus.start(HOST, new Spin(Lane.PREVIEW, started), event -> {});
            started.await();
            Running<String> second = bus.start(HOST, new Spin(Lane.PREVIEW, started), event -> {});

            assertEquals(
                    Problem.Kind.CANCELLED,
                    assertThrows(Problem.class, first::await).kind());
            assertFalse(second.isDone());
        }
    }

    @Test
    void readOnlyRefusesTheWriteLaneAlone() {
        try (Bus bus = new Bus()) {
            assertEquals("said", bus.run(HOST.asReadOnly(), new Say(Lane.SCAN), event -> {}));
            assertEquals(
                    Problem.Kind.REFUSED,
                    assertThrows(Problem.class, () -> bus.run(HOST.asReadOnly(), new Say(Lane.WRITE), event -> {}))
                            .kind());
        }
    }
}
