package dev.rollcall.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Names every class and lambda of ours in the format of the JVM's {@code SharedClassListFile}. No rehearsal reaches
 * every branch, and the first lambda that is missing from the archive makes the JVM start its bytecode generator.
 */
final class ClassList extends ClassVisitor {
    private final List<String> lines = new ArrayList<>();
    private String owner = "";

    private ClassList() {
        super(Opcodes.ASM9);
    }

    static List<String> of(Path jarFile) throws IOException {
        ClassList list = new ClassList();
        try (JarFile jar = new JarFile(jarFile.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith("dev/rollcall/")
                        && entry.getName().endsWith(".class")) {
                    ClassReader reader = new ClassReader(jar.getInputStream(entry));
                    list.owner = reader.getClassName();
                    list.lines.add(list.owner);
                    reader.accept(list, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
                }
            }
        }
        return list.lines;
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        return new MethodVisitor(api) {
            @Override
            public void visitInvokeDynamicInsn(String method, String type, Handle bootstrap, Object... arguments) {
                if (bootstrap.getName().equals("metafactory") && arguments[1] instanceof Handle body) {
                    String target = String.join(" ", kind(body), body.getOwner(), body.getName(), body.getDesc());
                    lines.add("@lambda-proxy %s %s %s %s %s %s"
                            .formatted(owner, method, type, arguments[0], target, arguments[2]));
                }
            }
        };
    }

    private static String kind(Handle handle) {
        return switch (handle.getTag()) {
            case Opcodes.H_INVOKEVIRTUAL -> "REF_invokeVirtual";
            case Opcodes.H_INVOKESTATIC -> "REF_invokeStatic";
            case Opcodes.H_INVOKESPECIAL -> "REF_invokeSpecial";
            case Opcodes.H_NEWINVOKESPECIAL -> "REF_newInvokeSpecial";
            default -> "REF_invokeInterface";
        };
    }
}
