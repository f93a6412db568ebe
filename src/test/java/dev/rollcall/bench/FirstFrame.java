package dev.rollcall.bench;

import java.io.IOException;

/** The time from the start of the app's process to its first row on the screen. */
record FirstFrame() implements Work {
    @Override
    public String name() {
        return "First frame with rows";
    }

    @Override
    public Sample time(Site site) throws IOException, InterruptedException {
        try (Console app = new Console(site)) {
            return new Sample(app.millisUntil(Console.ROW), app.peakMegabytes());
        }
    }
}
