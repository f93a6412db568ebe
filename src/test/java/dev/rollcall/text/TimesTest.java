package dev.rollcall.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    @Property(seed = "1", tries = 20_000)
    void readsWhatItWrites(@ForAll @LongRange(min = -30_000_000_000L, max = 250_000_000_000L) long seconds) {
        Instant time = Instant.ofEpochSecond(seconds).plusMillis(Math.floorMod(seconds, 1000));

        assertEquals(time, Instant.parse(Times.iso(time)));
        assertEquals(Optional.of(time), Times.parse(Times.iso(time)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2028-02-29T23:59:59.999Z",
                "2000-02-29T00:00:00.000Z",
                "2100-03-01T00:00:00.000Z",
                "2027-01-04T18:10:00+09:00",
                "2027-01-04T18:10:00.123456Z"
            })
    void agreesWithTheJdk(String text) {
        assertEquals(Optional.of(Instant.parse(text)), Times.parse(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2027-02-29T00:00:00.000Z",
                "2100-02-29T00:00:00.000Z",
                "2027-13-01T00:00:00.000Z",
                "2027-00-01T00:00:00.000Z",
                "2027-01-04T24:10:00.000Z",
                "2027-01-04T18:1x:00.000Z"
            })
    void refusesWhatIsNoTime(String text) {
        assertEquals(Optional.empty(), Times.parse(text));
    }
}
