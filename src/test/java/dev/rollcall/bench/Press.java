package dev.rollcall.bench;

import java.io.IOException;
import java.util.List;

/**
 * The time until the app, newly started, draws some text.
 *
 * @param keys each is sent when the screen is quiet, and the last starts the clock; with none, the process does
 */
record Press(String name, List<String> keys, String expected) implements Work {
    static final Press FIRST_FRAME = new Press("First frame with rows", List.of(), Console.ROW);

    @Override
    public Sample time(Site site) throws IOException, InterruptedException {
        try (Console app = new Console(site)) {
            double millis = app.millisUntil(Console.ROW);
            for (int i = 0; i < keys.size(); i++) {
                app.millisUntilQuiet();
                millis = app.send(keys.get(i)).millisUntil(i == keys.size() - 1 ? expected : "");
            }
            return new Sample(millis, app.peakMegabytes());
        }
    }
}
