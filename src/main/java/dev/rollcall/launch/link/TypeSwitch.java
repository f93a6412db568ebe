package dev.rollcall.launch.link;

import java.util.Arrays;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Writes out the choice that a switch on types makes. Given a value and the case to start from, which moves on when a
 * guard fails, it is the number of the first case that fits: -1 for null, and the count of cases if none does.
 */
final class TypeSwitch {
    private TypeSwitch() {}

    /** Whether it has no constants or primitives among its cases. */
    static boolean isOnClasses(InvokeDynamicInsnNode site) {
        return isClass(Type.getArgumentTypes(site.desc)[0])
                && Arrays.stream(site.bsmArgs).allMatch(TypeSwitch::isClass);
    }

    static void write(InvokeDynamicInsnNode site, GeneratorAdapter code) {
        Label present = new Label();
        code.loadArg(0);
        code.ifNonNull(present);
        answer(code, -1, present);
        for (int number = 0; number < site.bsmArgs.length; number++) {
            Label next = new Label();
            code.loadArg(1);
            code.push(number);
            code.ifICmp(GeneratorAdapter.GT, next);
            code.loadArg(0);
            code.instanceOf((Type) site.bsmArgs[number]);
            code.ifZCmp(GeneratorAdapter.EQ, next);
            answer(code, number, next);
        }
        code.push(site.bsmArgs.length);
        code.returnValue();
    }

    private static boolean isClass(Object label) {
        return label instanceof Type type && type.getSort() == Type.OBJECT;
    }

    private static void answer(GeneratorAdapter code, int number, Label otherwise) {
        code.push(number);
        code.returnValue();
        code.mark(otherwise);
        Object[] locals = {code.getArgumentTypes()[0].getInternalName(), Opcodes.INTEGER};
        code.visitFrame(Opcodes.F_NEW, locals.length, locals, 0, null);
    }
}
