package dev.rollcall.handoff.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SchemaTest {
    private static final Path EVERY_FIELD =
            Path.of("src/test/resources/handoff-1.0/snapshots/20270104T205215-839-07a2");
    private static final List<Json> ODD_VALUES = Stream.of(
                    "", "null", "7", "1.5", "true", "\"\"", "\"x\"", "[]", "[7]", "{}")
            .map(Json::tryParse)
            .toList();

    @ParameterizedTest
    @EnumSource
    void ourCheckAgreesWithAFullValidator(Schema schema) throws IOException {
        Bundle bundle = Folder.read(EVERY_FIELD);
        Json valid = schema == Schema.STATE
                ? bundle.json(Bundle.STATE)
                : Reports.toJson(bundle.state().task());
        var validator = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(new String(schema.bytes(), UTF_8));
        assertEquals(List.of(), validator.validate(valid.toString(), InputFormat.JSON));
        List<Json> documents = variations(valid);
        assertTrue(documents.size() > 200);
        for (Json document : documents) {
            assertEquals(
                    validator.validate(document.toString(), InputFormat.JSON).isEmpty(),
                    schema.check(document, "").isEmpty(),
                    document::toString);
        }
    }

    /** The value with each of its parts, at any depth, removed or replaced in turn. */
    private static List<Json> variations(Json value) {
        List<Json> all = new ArrayList<>(value.isObject() ? List.of(value.with("extra", 1)) : List.of());
        for (Json.Member member : value.members()) {
            Stream.concat(ODD_VALUES.stream(), variations(member.value()).stream())
                    .forEach(odd -> all.add(value.with(member.key(), odd)));
        }
        for (Json element : value.elements()) {
            variations(element).forEach(odd -> all.add(value.replace(element, odd)));
        }
        return all;
    }
}
