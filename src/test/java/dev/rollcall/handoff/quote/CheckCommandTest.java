package dev.rollcall.handoff.quote;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.json.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
            cd web && CI=1 npm run test:unit -- --ci 2>&1 ~ DECISIVE
            timeout 60 uv run python -m pytest -k 'a | b' ~ DECISIVE
            (cd api; ./gradlew check) && echo done        ~ DECISIVE
            ./scripts/run_tests.sh                        ~ DECISIVE
            mvn -q install                                ~ DECISIVE
            set -o pipefail; go test ./... | tail         ~ DECISIVE
            cargo test | tail -20                         ~ MASKED
            make || true                                  ~ MASKED
            pytest; echo $?                               ~ MASKED
            cat tests/test_cart.py                        ~ NONE
            rg -n "pytest; make" build                    ~ NONE
            git commit -m 'npm test'                      ~ NONE
            npm install jest                              ~ NONE
            pytest --version                              ~ NONE
            test -f build                                 ~ NONE
            cat > run.sh <<EOF; make                      ~ NONE
            """)
    void tellsChecksFromOtherCommands(String command, CheckCommand expected) {
        assertEquals(expected, CheckCommand.of(command));
        String undecoded = Json.of(Json.of("cd a\n" + command).toString()).toString();
        assertTrue(expected == CheckCommand.NONE || new WordFilter(CheckCommand.telltales()).occurIn(undecoded));
    }
}
