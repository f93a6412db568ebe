package dev.rollcall.launch.link;

import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Writes out a string's {@code +} as calls of a {@link StringBuilder}. */
final class Concatenation {
    private static final Type BUILDER = Type.getType(StringBuilder.class);
    private static final Type STRING = Type.getType(String.class);

    /** In the recipe, these stand for the next argument and the next constant. */
    private static final String ARGUMENT = "\1";

    private static final String CONSTANT = "\2";

    private Concatenation() {}

    static void write(InvokeDynamicInsnNode site, GeneratorAdapter code) {
        code.newInstance(BUILDER);
        code.dup();
        code.invokeConstructor(BUILDER, Method.getMethod("void <init>()"));
        int argument = 0;
        int constant = 1;
        for (String part : ((String) site.bsmArgs[0]).splitWithDelimiters("[" + ARGUMENT + CONSTANT + "]", 0)) {
            if (part.equals(ARGUMENT)) {
                code.loadArg(argument);
                append(code, code.getArgumentTypes()[argument++]);
            } else if (!part.isEmpty()) {
                code.push(part.equals(CONSTANT) ? site.bsmArgs[constant++].toString() : part);
                append(code, STRING);
            }
        }
        code.invokeVirtual(BUILDER, Method.getMethod("String toString()"));
        code.returnValue();
    }

    private static void append(GeneratorAdapter code, Type type) {
        Type taken = switch (type.getSort()) {
            case Type.BYTE, Type.SHORT -> Type.INT_TYPE;
            case Type.ARRAY, Type.OBJECT -> type.equals(STRING) ? STRING : Type.getType(Object.class);
            default -> type;
        };
        code.invokeVirtual(BUILDER, new Method("append", BUILDER, new Type[] {taken}));
    }
}
