package dev.rollcall.launch.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes out a record's {@code equals} or {@code hashCode}, with the results that the JVM's own would give. */
final class RecordMethods {
    private static final Type OBJECTS = Type.getType(Objects.class);

    private final Type record;
    private final List<Handle> fields = new ArrayList<>();
    private final GeneratorAdapter code;

    private RecordMethods(ClassNode owner, MethodNode method, InvokeDynamicInsnNode site) {
        record = Type.getObjectType(owner.name);
        for (Object argument : site.bsmArgs) {
            if (argument instanceof Handle field) {
                fields.add(field);
            }
        }
        method.instructions.clear();
        method.localVariables = null;
        code = new GeneratorAdapter(method, method.access, method.name, method.desc);
    }

    static void replace(ClassNode owner, MethodNode method, InvokeDynamicInsnNode site) {
        if (site.name.equals("equals")) {
            new RecordMethods(owner, method, site).writeEquals();
        } else if (site.name.equals("hashCode")) {
            new RecordMethods(owner, method, site).writeHashCode();
        }
    }

    private void writeEquals() {
        Label different = new Label();
        code.loadArg(0);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.EQ, different);
        for (Handle field : fields) {
            code.loadThis();
            getBoxed(field);
            code.loadArg(0);
            code.checkCast(record);
            getBoxed(field);
            code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
            code.ifZCmp(GeneratorAdapter.EQ, different);
        }
        code.push(true);
        code.returnValue();
        code.mark(different);
        code.visitFrame(Opcodes.F_NEW, 2, new Object[] {record.getInternalName(), "java/lang/Object"}, 0, null);
        code.push(false);
        code.returnValue();
    }

    private void writeHashCode() {
        code.push(0);
        for (Handle field : fields) {
            code.push(31);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            getBoxed(field);
            code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private void getBoxed(Handle field) {
        Type type = Type.getType(field.getDesc());
        code.getField(record, field.getName(), type);
        code.valueOf(type);
    }
}
