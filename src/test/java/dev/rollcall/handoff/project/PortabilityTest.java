package dev.rollcall.handoff.project;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.bus.Host;
import dev.rollcall.handoff.bundle.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortabilityTest {
    @ParameterizedTest
    @CsvSource({
        "https://dev:sesame@example.com/acme/shop.git?token=1, https://example.com/acme/shop.git",
        "https://dev:se/sa@me@example.com/shop, https://example.com/shop",
        "git@example.com:acme/shop.git, example.com:acme/shop.git",
        "ssh://dev@example.com:22/acme/shop, ssh://example.com:22/acme/shop",
        "ssh://dev@box/home/dev/shop.git, ssh://box/.../shop.git",
        "box:/data/dev/shop, box/.../shop",
        "/home/dev/shop/.git, local:shop",
        "file:///home/dev/shop.git, local:shop.git",
        "C:\\Users\\dev\\shop, local:shop"
    })
    void aRemoteLosesCredentialsAndLocalPaths(String url, String expected) {
        assertEquals(expected, Remote.portable(url));
    }

    @ParameterizedTest
    @CsvSource({
        "open /home/dev/shop/src/a.py:7, open src/a.py:7",
        "cd /home/dev/shop && cat /home/dev/shop/.env, cd . && cat .env",
        "/home/dev/shop-old/a and /home/dev/shop.bak, ~/shop-old/a and ~/shop.bak",
        "/mnt/home/dev/shop and /home/devon, /mnt/home/dev/shop and /home/devon"
    })
    void pathsInTextBecomeRelative(String text, String expected) {
        Host host = Host.of(Map.of("HOME", "/home/dev"), Path.of("/"), Clock.systemUTC());
        assertEquals(expected, new PortablePaths(host, "/home/dev/shop").apply(text));
    }

    @Test
    void aPathFromAHandoffReadsNothingOutsideTheProject(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("outside"), "private");
        Project project = Project.around(Files.createDirectory(root.resolve("shop")));
        Files.createSymbolicLink(project.root().resolve("up"), root);
        for (String path : List.of("../outside", "up/outside", root + "/outside")) {
            assertEquals(Environment.FileHash.UNREAD, project.hash(path).sha256());
        }
    }
}
