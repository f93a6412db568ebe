package dev.rollcall.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.bus.Host;
import dev.rollcall.demo.Demo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @Test
    void everyCommandSucceeds(@TempDir Path folder) throws IOException {
        assertEquals(List.of(), Rehearsal.play(Demo.write(folder.toRealPath(), Host.system())));
    }

    @Test
    void theBasicsSucceedOnADemoWrittenEarlier(@TempDir Path folder) throws IOException {
        Demo.write(folder.toRealPath(), Host.system());
        assertEquals(List.of(), Rehearsal.run(Basics.COMMANDS, Demo.host(folder.toRealPath(), Host.system())));
    }
}
