package dev.rollcall.harness;

import static org.junit.jupiter.api.Assertions.fail;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** Waits for what another process will do. */
public final class Patience {
    private Patience() {}

    /** Returns as soon as the condition holds. After a minute, fails with the complaint. */
    public static void until(Callable<Boolean> condition, Callable<String> complaint) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!condition.call()) {
            if (System.nanoTime() > deadline) {
                fail(complaint.call());
            }
            Thread.sleep(5);
        }
    }
}
