package dev.rollcall.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.core.io.JsonStringEncoder;

class TokensTest {
    @Test
    void comesCloseToTheRealTokenizerInEachScript() {
        assertNear(
                35,
                "The retry handler charged the card twice because the webhook arrived before the first transaction was committed. I added an idempotency key and a test that replays the same event.");
        assertNear(53, "我已经定位到问题：支付回调在事务提交之前就被重复触发，导致同一笔订单被扣款两次。现在增加了幂等键，并补充了对应的单元测试，你可以直接运行验证一下。");
        assertNear(59, "原因が分かりました。トランザクションが確定する前にウェブフックが再送されるため、同じ注文に二重で課金されていました。重複を防ぐキーを追加し、テストも修正しました。");
        assertNear(45, "원인을 찾았습니다. 트랜잭션이 완료되기 전에 웹훅이 다시 호출되어 같은 주문이 두 번 결제되었습니다. 중복 방지 키를 추가하고 테스트도 수정했습니다.");
        assertNear(
                36,
                "Причина найдена: уведомление приходило повторно до завершения транзакции, поэтому заказ оплачивался дважды. Я добавил проверку и написал тест.");
        assertNear(
                46,
                "for (int i = 0; i < items.size(); i++) { total += items.get(i).price() * items.get(i).quantity(); } return Math.round(total * 100) / 100.0;");
    }

    @Test
    void theSpacesThatPadATableCostOneToken() {
        String row = "-a----         2026/5/10      8:53           1024 main.py";

        assertEquals(Tokens.of(row + "  \r\n"), Tokens.of(row + " ".repeat(70) + "\r\n"));
        assertNear(23, row + " ".repeat(70) + "\r\n");
    }

    @Test
    void onlyEmptyTextIsFree() {
        assertEquals(0, Tokens.of(""));
        assertEquals(1, Tokens.of("\n"));
    }

    @Test
    void jsonCostsWhatItsTextCostsHoweverItIsEscaped() {
        int[] alphabet =
                "ab     Z09\n\r\t\b\f\0\u007f\"\\/u{éя的鱻あ한🚀".codePoints().toArray();
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(200), 0, alphabet.length).forEach(i -> text.appendCodePoint(alphabet[i]));
            StringBuilder escaped = new StringBuilder();
            text.chars().forEach(c -> escaped.append(c == ' ' ? " " : "\\u%04x".formatted(c)));

            int expected = Tokens.of(text.toString());
            assertEquals(
                    expected, ofJson(new String(JsonStringEncoder.getInstance().quoteAsCharArray(text))));
            assertEquals(expected, ofJson(escaped.toString()));
        }
    }

    @Test
    void brokenBytesStillGetACount() {
        Random random = new Random(2);
        for (int round = 0; round < 2000; round++) {
            byte[] bytes = new byte[1 + random.nextInt(12)];
            random.nextBytes(bytes);
            bytes[random.nextInt(bytes.length)] = '\\';
            assertTrue(Tokens.ofJson(bytes, 0, bytes.length) > 0);
        }
    }

    private static int ofJson(String inside) {
        byte[] bytes = ('"' + inside + '"').getBytes(UTF_8);
        return Tokens.ofJson(bytes, 1, bytes.length - 1);
    }

    /** The counts are o200k's. One sentence can be much further off than a session, where errors cancel. */
    private static void assertNear(int count, String text) {
        assertEquals(count, Tokens.of(text), count * 0.2, text);
    }
}
