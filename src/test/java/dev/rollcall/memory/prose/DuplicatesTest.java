package dev.rollcall.memory.prose;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuplicatesTest {
    private static Duplicates of(String first, String second) {
        return Duplicates.in(Document.of("## Rules\n- " + first + "\n- " + second + "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            Keep commit messages short and imperative. | Write short, imperative commit messages.
            Run `npm test` before pushing. | Before you push, always run `npm test`.
            Never commit secrets to the repository. | Do not commit credentials to the repo.
            Don't force push to main. | Avoid force pushing to main.
            Ask before deleting files. | Always ask the user before removing any file.
            Merge after the review has passed. | Do not merge until the review has passed.
            Answer in Chinese and keep it brief. | 用中文回答，保持简洁。
            提交前必须运行测试。 | 每次提交之前都要先跑测试。
            不要直接推送到主分支。 | 禁止直接推送到主分支。
            删除文件前先询问用户。 | Ask the user before deleting a file.
            回复时使用简体中文。 | 请始终用中文回答。
            Use pnpm to install dependencies. | Install dependencies using pnpm.
            Stop after the fix fails twice. | Stop after the fix has failed two times.
            """)
    void findsOneRuleInTwoWordings(String first, String second) {
        assertEquals(1, of(first, second).groups().size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            NEGATION | Run the linter on generated code. | Don't run the linter on generated code.
            NEGATION | Indent with tabs, not spaces. | Indent with spaces, not tabs.
            NEGATION | Prefer rebase over merge. | Prefer merge over rebase.
            NEGATION | Enable the cache for nightly builds. | Disable the cache for nightly builds.
            NEGATION | Push to main. | Never push to main without approval.
            NEGATION | Deploy the service with approval. | Deploy the service without approval.
            NEGATION | 提交前运行测试。 | 提交前不要运行测试。
            NUMBER | The dev server uses port 8080. | The dev server uses port 9090.
            NUMBER | Retry a failed upload twice. | Retry a failed upload three times.
            NUMBER | Retry 3 times and wait 5 seconds. | Retry 5 times and wait 3 seconds.
            NUMBER | 上传失败后重试三次。 | 上传失败后重试五次。
            PATH | Write logs to /var/log/app. | Write logs to /tmp/app.
            PATH | Settings are kept in `config/dev.yml`. | Settings are kept in `config/prod.yml`.
            COMMAND | Run `cargo test --all` before a release build. | Run `cargo test --doc` before a release build.
            ORDER | Run the tests before running the linter. | Run the linter before running the tests.
            ORDER | Back up the database before a migration. | Back up the database after a migration.
            WORD | Install project dependencies with pnpm in CI. | Install project dependencies with yarn in CI.
            """)
    void showsAConflictAndNeverMergesIt(Difference expected, String first, String second) {
        Duplicates found = of(first, second);
        assertEquals(List.of(), found.groups());
        assertEquals(
                List.of(expected),
                found.conflicts().stream().map(Duplicates.Conflict::difference).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Run the unit tests before a commit. | Only run the unit tests before a commit.
            Reply in English. | Reply in Chinese.
            Use the staging database for load tests. | For load tests use the production database.
            Run the tests before a commit. | Run the frontend tests before a commit.
            Send build alerts to the team channel in Slack. | In Discord, send build alerts to the team channel.
            Ask first. [ad-hoc note] | Always ask first. [ad-hoc note]
            """)
    void leavesOtherRulesAlone(String first, String second) {
        assertEquals(List.of(), of(first, second).groups());
    }

    @Test
    void aMergeKeepsTheUsersWordsAndEverySource() {
        Document handbook = Document.of("""
                # Task Group: a
                applies_to: cwd=/a; reuse_rule=here
                ## User preferences
                - Always ask before deleting files. [Task 1]
                - Ask before you delete a file. [Task 2] [ad-hoc note]
                # Task Group: b
                applies_to: cwd=/b; reuse_rule=here
                ### keywords
                - ask before deleting files
                ## User preferences
                - Ask before removing files. [Task 7]
                """);
        assertEquals(
                """
                # Task Group: a
                applies_to: cwd=/a; reuse_rule=here
                ## User preferences
                - Ask before you delete a file. [Task 1][Task 2] [also: b] [ad-hoc note]
                # Task Group: b
                applies_to: cwd=/b; reuse_rule=here
                ### keywords
                - ask before deleting files
                """,
                Duplicates.merge(handbook, Duplicates.in(handbook).groups()).text());
    }

    @Test
    void aLongRunOfRepeatsIsOneGroup() {
        List<Duplicates.Group> groups = Duplicates.in(Document.of("- Run the tests first.\n".repeat(500)))
                .groups();
        assertEquals(
                List.of(499),
                groups.stream().map(group -> group.repeats().size()).toList());
    }

    @Test
    void comparesABoundedNumberOfPairsForEachRule() {
        List<Wording> crowd = IntStream.range(0, 5000)
                .mapToObj(n -> Wording.of("Service " + n + " listens on its own port"))
                .toList();
        AtomicInteger pairs = new AtomicInteger();
        new Neighbours(crowd).each((earlier, later, likeness) -> pairs.incrementAndGet());
        assertTrue(pairs.get() >= crowd.size() && pairs.get() < 50 * crowd.size());
    }
}
