package dev.rollcall.bench;

import dev.rollcall.memory.MadeMemory;
import dev.rollcall.memory.MadeMemory.Topic;
import dev.rollcall.program.Child;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Generated memory in the proportions of the largest published store: 1.2 KB of MEMORY.md and 8 KB of text a thread. */
final class Recollections {
    private static final int FACTS = 18;
    private static final int FACT_LENGTH = 215;

    private Recollections() {}

    /** One memory thread for each of so many short sessions. */
    static void write(MadeHome home, int threads) throws IOException {
        home.many(threads, 1);
        Prose prose = new Prose();
        Random random = new Random(home.sessions().get(0).id().hashCode());
        List<Topic> topics = new ArrayList<>();
        for (MadeHome.Made session : home.sessions()) {
            int n = topics.size();
            String[] facts = Stream.generate(
                            () -> prose.words(random, FACT_LENGTH) + " in `src/p" + random.nextInt(50) + ".c`")
                    .limit(FACTS)
                    .toArray(String[]::new);
            if (n % 100 < 8 && n % 4 == 0) {
                facts[0] = "Run `make check" + n / 100 + "` before every commit."; // Something for dedupe to merge.
            }
            topics.add(Topic.of(
                    n,
                    prose.words(random, 30),
                    session.cwd().toString(),
                    1 + n % 29,
                    n % 3 * n % 25,
                    n % 10 == 9 ? "" : "group " + n / 4,
                    facts));
        }
        Path codexHome = home.sessions().get(0).path().resolve("../../../../..").normalize();
        MadeMemory.write(
                codexHome,
                MadeMemory.Era.V1,
                topics,
                Stream.generate(() -> prose.words(random, 120)).limit(30).toList());
        String baseline =
                "git init -q && git add -A && git -c user.name=Codex -c user.email=codex@localhost commit -qm baseline";
        Child.run(
                        new ProcessBuilder("sh", "-c", baseline)
                                .directory(codexHome.resolve("memories").toFile()),
                        new byte[0])
                .requireSuccess();
    }
}
