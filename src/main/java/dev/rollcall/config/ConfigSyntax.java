package dev.rollcall.config;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads the three syntaxes of a config file as JSON. A script is never run. */
final class ConfigSyntax {
    private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*(?://.*|(?s:/\\*.*?\\*/))");
    private static final String IMPORTS = "(?:\\s*import\\s[^;\\n]*;?)*\\s*";
    private static final Pattern BEFORE_LITERAL = Pattern.compile(
            IMPORTS
                    + "(?:export\\s+default|module\\.exports\\s*=|(?:const|let|var)\\s+(\\w+)[^=\\n]*=)\\s*(?:defineConfig\\s*\\(\\s*)?(?=\\{)");
    private static final String AFTER_LITERAL = "\\s*\\)?\\s*(?:(?:satisfies|as)\\s+[\\w.<>]+\\s*)*;?\\s*";
    private static final JsonFactory JAVASCRIPT = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private ConfigSyntax() {}

    static Json read(Path file) throws IOException {
        String name = file.toString();
        if (name.endsWith(".json")) {
            return Json.read(file);
        }
        if (!name.matches(".*(rc|\\.[cm]?[jt]s)")) {
            throw Problem.failed("rollcall does not read a config in this syntax.")
                    .at(file)
                    .next("Move its values to rollcall.json, and remove this file.");
        }
        try {
            String text = Files.readString(file).replace("\uFEFF", "");
            return name.endsWith("rc") ? dottedKeys(text, file) : objectLiteral(text, file);
        } catch (CharacterCodingException notText) {
            throw Problem.failed("It is not UTF-8 text.").at(file).next("Save it as UTF-8.");
        }
    }

    private static Json dottedKeys(String text, Path file) {
        Json root = Json.OBJECT;
        List<String> lines = text.lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.isEmpty() || line.startsWith("#") || line.startsWith(";")) {
                continue;
            }
            int equals = line.indexOf('=');
            if (equals < 1) {
                throw Problem.failed("Expected key=value.").at(file, i + 1L);
            }
            String value = line.substring(equals + 1).strip();
            Json typed = Json.tryParse(value);
            // "list[]=x" and "list.0=x" both add to a list.
            String key = line.substring(0, equals).strip().replaceFirst("(\\[]|\\.\\d+)$", ".[]");
            root = set(root, List.of(key.split("\\.", -1)), typed.isMissing() ? Json.of(value) : typed);
        }
        return root;
    }

    private static Json set(Json parent, List<String> path, Json value) {
        if (path.isEmpty()) {
            return value;
        }
        if (path.getFirst().equals("[]")) {
            List<Json> elements = new ArrayList<>(parent.elements());
            elements.add(value);
            return Json.array(elements);
        }
        List<String> rest = path.subList(1, path.size());
        // Not through get, which finds ASCII keys alone.
        for (Json.Member member : parent.members()) {
            if (member.key().equals(path.getFirst())) {
                return parent.replace(member.value(), set(member.value(), rest, value));
            }
        }
        return parent.with(path.getFirst(), set(Json.MISSING, rest, value));
    }

    private static Json objectLiteral(String source, Path file) throws IOException {
        String text = COMMENT.matcher(source).replaceAll("");
        Matcher before = BEFORE_LITERAL.matcher(text);
        if (!before.lookingAt()) {
            throw moreThanALiteral(file);
        }
        StringWriter json = new StringWriter();
        try (JsonParser parser = JAVASCRIPT.createParser(ObjectReadContext.empty(), text.substring(before.end()));
                JsonGenerator generator = JAVASCRIPT.createGenerator(ObjectWriteContext.empty(), json)) {
            parser.nextToken();
            generator.copyCurrentStructure(parser);
            String rest = text.substring(
                            before.end() + (int) parser.currentLocation().getCharOffset())
                    .replaceAll("//.*", "");
            String export = before.group(1) == null
                    ? ""
                    : "(?:export\\s+default|module\\.exports\\s*=)\\s*" + before.group(1) + "\\s*;?\\s*";
            if (!rest.matches(AFTER_LITERAL + export)) {
                throw moreThanALiteral(file);
            }
        } catch (JacksonException code) {
            throw moreThanALiteral(file);
        }
        return Json.tryParse(json.toString());
    }

    private static Problem moreThanALiteral(Path file) {
        return Problem.failed("This config is more than an object literal, and rollcall does not run code.")
                .at(file)
                .next("Use plain values only, or move them to rollcall.json and remove this file.");
    }
}
