package dev.rollcall.launch.link;

import java.util.Arrays;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out the choice that a switch on types makes. Given a value and the case to start from, which moves on when a
 * guard fails, it is the number of the first case that fits: -1 for null, and the count of cases if none does.
 */
final class TypeSwitch {
    private TypeSwitch() {}

    static void replace(ClassNode owner, MethodNode method, InvokeDynamicInsnNode site) {
        if (!isClass(Type.getArgumentTypes(site.desc)[0])
                || !Arrays.stream(site.bsmArgs).allMatch(TypeSwitch::isClass)) {
            return;
        }
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        String name = "case$" + owner.methods.size();
        GeneratorAdapter code =
                new GeneratorAdapter(owner.visitMethod(access, name, site.desc, null, null), access, name, site.desc);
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
        boolean inInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
        method.instructions.set(
                site, new MethodInsnNode(Opcodes.INVOKESTATIC, owner.name, name, site.desc, inInterface));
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
