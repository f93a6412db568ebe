package dev.rollcall.convert;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cat a.py                     | a.py      | 1  | 0
            cat -n -- -odd               | -odd      | 1  | 0
            cat "my 日本.txt"            | my 日本.txt | 1 | 0
            sed -n '10,29p' src/a.py     | src/a.py  | 10 | 20
            sed -n 7p a.py               | a.py      | 7  | 1
            sed -n '5,$p' 'C:\\a b.py'   | C:\\a b.py | 5 | 0
            """)
    void aPlainReadOfOneFileIsARead(String command, String path, int first, int limit) {
        assertEquals(Optional.of(new FileRead(path, first, limit)), FileRead.of(ShellWords.of(command)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat",
                "cat -",
                "cat -n",
                "cat a b",
                "cat *.py",
                "cat a | wc",
                "cat a > b",
                "cat a; rm b",
                "cat a\nls",
                "cat $F",
                "cat \"$F\"",
                "cat 'a",
                "cat -A a",
                "cat ~/a",
                "sed -i '1,2p' a",
                "sed -n '/x/p' a",
                "sed -n '9,1p' a",
                "sed -n '1,2p;4p' a"
            })
    void anythingMoreIsNot(String command) {
        assertEquals(Optional.empty(), FileRead.of(ShellWords.of(command)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            rg -n "a|b$" src              ; false ; src ; {"-n":true,"pattern":"a|b$","output_mode":"content"}
            rg -li -g '*.py' -e -x        ; false ; ``  ; {"output_mode":"files_with_matches","-i":true,"glob":"*.py","pattern":"-x"}
            rg -C3 --type=go "\\bf\\(" .  ; false ; .   ; {"-C":3,"type":"go","pattern":"\\\\bf\\\\(","output_mode":"content"}
            rg --files                    ; true  ; ``  ; {"pattern":"**/*"}
            rg --files docs --glob '*.md' ; true  ; docs; {"pattern":"*.md"}
            """)
    void plainRipgrepIsGrepOrGlob(String command, boolean listsFiles, String path, String input) {
        Ripgrep rg = Ripgrep.of(ShellWords.of(command)).orElseThrow();

        assertEquals(
                List.of(listsFiles, path, input),
                List.of(rg.listsFiles(), rg.path(), rg.input().toString()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rg",
                "rg x a b",
                "rg -v x",
                "rg -F x.y",
                "rg x | head",
                "rg -g a -g b x",
                "rg --files -g '!x'",
                "rg -C x y",
                "rg x -g"
            })
    void ripgrepThatTheyCannotExpressStaysACommand(String command) {
        assertEquals(Optional.empty(), Ripgrep.of(ShellWords.of(command)));
    }
}
