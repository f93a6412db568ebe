package dev.rollcall.session;

import static dev.rollcall.harness.Trees.object;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The terms of the estimate that do not come from a session's text. */
class EstimateTest {
    @TempDir
    Path home;

    private long tokens(String release, String model, int turns) throws IOException {
        return tokens(new Rollout(1, false, "cli_version", release)
                .turns(turns, 0)
                .record("turn_context", object("model", model)));
    }

    private long tokens(Rollout rollout) throws IOException {
        Account user = new Account(home);
        rollout.writeTo(user.codex);
        return user.json("info", "last").findValue("estimatedTokens").asLong();
    }

    /** What an item adds to a session with this last turn context. */
    private int costOf(JsonNode item, Object... context) throws IOException {
        Rollout rollout = new Rollout(1, false).turn(0).record("turn_context", object(context));
        long without = tokens(rollout);
        return (int) (tokens(rollout.item(item)) - without);
    }

    private static JsonNode output(Object output) {
        return object("type", "function_call_output", "call_id", "c", "output", output);
    }

    @Test
    void anOutputIsCutToWhatItsModelIsAllowed() throws IOException {
        String line = "the same few words\r\n";
        int usual = costOf(output(line.repeat(48_000 / line.length())));
        int small = costOf(output(line.repeat(12_000 / line.length())));
        JsonNode large = output(line.repeat(5000));

        assertEquals(usual, costOf(large, "model", "openai/gpt-5.5"), 5.0);
        assertEquals(small, costOf(large, "model", "gpt-5.2"), 5.0);
        assertEquals(small, costOf(large, "model", "deepseek-chat"), 5.0);
        JsonNode policy = object("mode", "tokens", "limit", 2500);
        assertEquals(small, costOf(large, "model", "gpt-5.5", "truncation_policy", policy), 5.0);
    }

    @Test
    void escapesDoNotCountTowardsThatLimit() throws IOException {
        Rollout rollout = new Rollout(1, false).turn(0).item(output("测试通过。".repeat(3000)));
        long plain = tokens(rollout);
        rollout.lines.replaceAll(line -> line.replace("测试", "\\u6d4b\\u8bd5"));

        assertEquals(plain, tokens(rollout));
    }

    @ParameterizedTest
    @CsvSource({
        "png, 320, 64, high, 24",
        "jpeg, 320, 64, high, 24",
        "png, 4096, 512, high, 615",
        "png, 4096, 512, original, 2458",
        "png, 2048, 2048, high, 3000"
    })
    void anImageCostsByItsSize(String format, int width, int height, String detail, int tokens) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY), format, file);
        String url = "data:image/" + format + ";base64," + Base64.getEncoder().encodeToString(file.toByteArray());
        JsonNode image = object("type", "input_image", "image_url", url, "detail", detail);

        assertEquals(tokens, costOf(output(List.of(image))) - costOf(output("")));
    }

    @ParameterizedTest
    @CsvSource({"2026-04-08, 1868, 157", "2026-10-29, 4672, 261"})
    void laterEncryptionTakesMoreRoomForAToken(LocalDate day, int length, int tokens) throws IOException {
        byte[] fernet = ByteBuffer.allocate(length / 4 * 3)
                .put((byte) 0x80)
                .putLong(day.atStartOfDay(ZoneOffset.UTC).toEpochSecond())
                .array();
        String sealed = Base64.getUrlEncoder().encodeToString(fernet);

        assertEquals(tokens, costOf(object("type", "reasoning", "encrypted_content", sealed)));
    }

    @Test
    void theBuiltInToolsDependOnTheRelease() throws IOException {
        assertEquals(6400 - 1100, tokens("0.126.0-alpha.8", "gpt-5.4", 1) - tokens("0.77.0", "gpt-5.4", 1));
    }

    @Test
    void onlyNewerModelsStillReadTheReasoningOfEarlierTurns() throws IOException {
        long older = tokens("0.147.0", "gpt-5.5", 11) - tokens("0.147.0", "gpt-5.5", 1);
        long newer = tokens("0.147.0", "gpt-5.6-sol", 11) - tokens("0.147.0", "gpt-5.6-sol", 1);

        assertEquals(10 * 57, newer - older);
    }
}
