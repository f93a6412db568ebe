package dev.rollcall.memory.prose;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            It is kept in src/a/B.java for now | Kept in B.java | loses the path src/a/B.java
            It broke at commit 3fa9c1e in CI | It broke in CI | loses the number 3fa9c1e
            It broke at commit deadbeef in CI | It broke in CI | loses the hash deadbeef
            Always run `make -j check` first | Run `make check` first | loses the command make -j check
            Then run git rebase on the branch | Then rebase with git | loses the command git rebase
            Batches above 5000 rows are slow | Batches above 500 rows are slow | loses the number 5000
            Big batches are always very slow | Over 5000 is slow | invents the number 5000
            Do not ever edit generated code | Edit generated code | changes a negation
            Always use tabs, not spaces | Use spaces, not tabs | changes a negation
            千万不要修改生成的代码 | 修改生成的代码 | changes a negation
            The bundle of nodes is rather large | It is rather large | ^^
            Ask the user first [ad-hoc note] | Ask first | changes the [ad-hoc note] mark
            Do not ever edit `gen/` by hand, for 2 reasons | Never edit `gen/` by hand: 2 reasons | ^^
            """)
    void objects(String before, String after, String objection) {
        assertEquals(objection, Guard.objection(before, after).orElse(""));
    }
}
