package dev.rollcall.json;

import dev.rollcall.text.Times;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.jr.ob.JSON;
import tools.jackson.jr.ob.JacksonJrExtension;
import tools.jackson.jr.ob.api.ExtensionContext;
import tools.jackson.jr.ob.api.ReaderWriterModifier;
import tools.jackson.jr.ob.api.ReaderWriterProvider;
import tools.jackson.jr.ob.api.ValueWriter;
import tools.jackson.jr.ob.impl.JSONWriter;

/**
 * Writes result records as JSON: components in order, nulls included, paths and times as strings, and enum constants
 * in camel case.
 */
public final class Reports {
    /** A holder, so that {@link #name} does not start Jackson. */
    private static final class Writer {
        static final JSON STANDARD = JSON.builder(JsonFactory.builder()
                        .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                        .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                        .build())
                .register(new Scalars())
                .build();
    }

    private record Joined(List<Record> parts) {}

    private Reports() {}

    /** Writes indented JSON and a newline. */
    public static void write(Object result, OutputStream out) throws IOException {
        try (JsonGenerator generator = indenting(out)) {
            Writer.STANDARD.write(result, generator);
            generator.writeRaw('\n');
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        }
    }

    /** Writes the components of several records as one indented object, and a newline. */
    public static void writeAsOne(OutputStream out, Record... parts) throws IOException {
        write(new Joined(List.of(parts)), out);
    }

    /** A document as indented JSON and a newline. */
    public static byte[] indented(Json document) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator generator = indenting(out);
                JsonParser parser = Writer.STANDARD.createParser(document.toBytes())) {
            while (parser.nextToken() != null) {
                generator.copyCurrentEventExact(parser);
            }
            generator.writeRaw('\n');
        }
        return out.toByteArray();
    }

    private static JsonGenerator indenting(OutputStream out) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        JSON indented = Writer.STANDARD
                .with(JSON.Feature.PRETTY_PRINT_OUTPUT)
                .with(new DefaultPrettyPrinter(separators)
                        .withArrayIndenter(indenter)
                        .withObjectIndenter(indenter));
        return indented.tokenStreamFactory().createGenerator(indented, out);
    }

    /** The result as compact JSON. */
    public static Json toJson(Object result) {
        return Json.tryParse(Writer.STANDARD.asBytes(result));
    }

    /** How an enum constant is spelled in JSON: {@code NO_ROW} is {@code noRow}. */
    public static String name(Enum<?> constant) {
        StringBuilder name = new StringBuilder(constant.name().toLowerCase(Locale.ROOT));
        for (int at = name.indexOf("_"); at >= 0; at = name.indexOf("_")) {
            name.deleteCharAt(at).setCharAt(at, Character.toUpperCase(name.charAt(at)));
        }
        return name.toString();
    }

    private static final class Scalars extends JacksonJrExtension {
        @Override
        protected void register(ExtensionContext context) {
            // Enums count as a standard type, for which no provider is asked.
            context.insertModifier(new ReaderWriterModifier() {
                @Override
                public @Nullable ValueWriter overrideStandardValueWriter(JSONWriter writer, Class<?> type, int id) {
                    return Enum.class.isAssignableFrom(type) ? new Scalar(type) : null;
                }
            });
            context.insertProvider(new ReaderWriterProvider() {
                @Override
                public @Nullable ValueWriter findValueWriter(JSONWriter writer, Class<?> type) {
                    boolean scalar = Path.class.isAssignableFrom(type) || type == Instant.class || type == Json.class;
                    return scalar ? new Scalar(type) : type.isRecord() ? new Components(type) : null;
                }
            });
        }
    }

    /** Writes a record's components. jackson-jr would study it as a bean first, which slows start-up. */
    private static final class Components implements ValueWriter {
        private final Class<?> type;
        private final List<Method> accessors = new ArrayList<>();
        private final List<SerializedString> names = new ArrayList<>();

        Components(Class<?> type) {
            this.type = type;
            for (RecordComponent component : type.getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                accessors.add(accessor);
                names.add(new SerializedString(component.getName()));
            }
        }

        @Override
        public Class<?> valueType() {
            return type;
        }

        @Override
        public void writeValue(JSONWriter writer, JsonGenerator generator, Object record) {
            generator.writeStartObject();
            if (record instanceof Joined joined) {
                for (Record part : joined.parts) {
                    new Components(part.getClass()).writeFields(writer, generator, part);
                }
            } else {
                writeFields(writer, generator, record);
            }
            generator.writeEndObject();
        }

        private void writeFields(JSONWriter writer, JsonGenerator generator, Object record) {
            for (int i = 0; i < accessors.size(); i++) {
                generator.writeName(names.get(i));
                try {
                    writer.writeValue(accessors.get(i).invoke(record));
                } catch (ReflectiveOperationException impossible) {
                    throw new IllegalStateException(impossible);
                }
            }
        }
    }

    private record Scalar(Class<?> valueType) implements ValueWriter {
        @Override
        public void writeValue(JSONWriter writer, JsonGenerator generator, @Nullable Object value) {
            switch (value) {
                case null -> generator.writeNull();
                case Json json -> generator.writeRawValue(json.exists() ? json.toString() : "null");
                case Instant time -> generator.writeString(Times.iso(time));
                case Enum<?> constant -> generator.writeString(name(constant));
                default -> generator.writeString(value.toString());
            }
        }
    }
}
