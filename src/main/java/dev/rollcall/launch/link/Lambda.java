package dev.rollcall.launch.link;

import static dev.rollcall.launch.link.Methods.add;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One lambda or method reference, turned into a class that holds what it captures. That class calls the target through
 * a new static method of the owner, which alone may have access to it.
 */
final class Lambda {
    private static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode owner;
    private final InvokeDynamicInsnNode site;
    private final Type self;
    private final Type[] captured;
    /** The interface's method. */
    private final Method erased;

    private final Method bridge;

    Lambda(ClassNode owner, InvokeDynamicInsnNode site, int number) {
        this.owner = owner;
        this.site = site;
        self = Type.getObjectType(owner.name + "$$Lambda" + number);
        captured = Type.getArgumentTypes(site.desc);
        erased = new Method(site.name, ((Type) site.bsmArgs[0]).getDescriptor());
        bridge = new Method("linked$" + number, erased.getReturnType(), join(captured, erased.getArgumentTypes()));
    }

    /** Makes the method create an instance of a new class, and returns that class. */
    ClassNode replaceIn(MethodNode method) {
        ClassNode made = new ClassNode();
        String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
        made.visit(
                owner.version, ACC_FINAL | ACC_SYNTHETIC, self.getInternalName(), null, "java/lang/Object", interfaces);
        addCreation(made);
        addInterfaceMethod(made);
        addBridge();
        method.instructions.set(site, new MethodInsnNode(Opcodes.INVOKESTATIC, made.name, "$new", site.desc));
        return made;
    }

    private void addCreation(ClassNode made) {
        Method constructor = new Method("<init>", Type.VOID_TYPE, captured);
        GeneratorAdapter code = add(made, ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < captured.length; i++) {
            made.visitField(ACC_PRIVATE | ACC_FINAL, "captured" + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, "captured" + i, captured[i]);
        }
        code.returnValue();

        code = add(made, ACC_STATIC, new Method("$new", site.desc));
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        code.returnValue();
    }

    private void addInterfaceMethod(ClassNode made) {
        GeneratorAdapter code = add(made, ACC_PUBLIC, erased);
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "captured" + i, captured[i]);
        }
        code.loadArgs();
        boolean inInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
        code.visitMethodInsn(Opcodes.INVOKESTATIC, owner.name, bridge.getName(), bridge.getDescriptor(), inInterface);
        code.returnValue();
    }

    private void addBridge() {
        Handle target = (Handle) site.bsmArgs[1];
        Type holder = Type.getObjectType(target.getOwner());
        Type[] wanted = Type.getArgumentTypes(target.getDesc());
        Type result = Type.getReturnType(target.getDesc());
        GeneratorAdapter code = add(owner, ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC, bridge);
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(holder);
            code.dup();
            result = holder;
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted = join(new Type[] {holder}, wanted);
        }
        // The types that generics gave the arguments, which the interface has erased.
        Type[] actual = join(captured, ((Type) site.bsmArgs[2]).getArgumentTypes());
        for (int i = 0; i < actual.length; i++) {
            code.loadArg(i);
            convert(code, bridge.getArgumentTypes()[i], actual[i]);
            convert(code, actual[i], wanted[i]);
        }
        code.visitMethodInsn(
                opcode(target), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        convert(code, result, erased.getReturnType());
        code.returnValue();
    }

    private static int opcode(Handle target) {
        return switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
    }

    /** Casts, boxes, unboxes or widens the value on the stack. One that nothing wants may stay there. */
    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to) || to.getSort() == Type.VOID) {
            return;
        }
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to) && from.equals(Type.getType(Character.class))) {
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else if (isPrimitive(to)) {
            code.unbox(to);
        } else {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    private static Type[] join(Type[] first, Type[] second) {
        List<Type> all = new ArrayList<>(List.of(first));
        all.addAll(List.of(second));
        return all.toArray(new Type[0]);
    }
}
