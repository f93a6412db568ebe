package dev.rollcall.launch.link;

import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;

final class Methods {
    private Methods() {}

    /** Adds a method to a class, and returns its empty body. */
    static GeneratorAdapter add(ClassNode to, int access, Method method) {
        return new GeneratorAdapter(
                access, method, to.visitMethod(access, method.getName(), method.getDescriptor(), null, null));
    }
}
