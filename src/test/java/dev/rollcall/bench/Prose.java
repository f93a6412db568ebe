package dev.rollcall.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tools.jackson.core.io.JsonStringEncoder;

/** Text for generated sessions: runs of lines from this project's sources, so that words and escapes are real. */
final class Prose {
    private final List<String> lines = new ArrayList<>();

    Prose() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                for (String line : Files.readAllLines(file)) {
                    lines.add(new String(JsonStringEncoder.getInstance().quoteAsCharArray(line)));
                }
            }
        }
    }

    /** About this many characters of code, escaped for a JSON string. */
    String code(Random random, int length) {
        StringBuilder text = new StringBuilder(length + 128);
        for (int at = random.nextInt(lines.size()); text.length() < length; at++) {
            text.append(lines.get(at % lines.size())).append("\\n");
        }
        return text.toString();
    }

    /** About this many characters of plain words on one line. */
    String words(Random random, int length) {
        StringBuilder text = new StringBuilder("Check");
        for (int at = random.nextInt(lines.size()); text.length() < length; at++) {
            for (String word : lines.get(at % lines.size()).split(" ", -1)) {
                if (!word.isEmpty() && word.chars().allMatch(Character::isLetter)) {
                    text.append(' ').append(word);
                }
            }
        }
        return text.toString();
    }
}
