package dev.rollcall.launch.link;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A step of the build that writes out as plain code what the JVM would generate in every run: lambdas, switches on
 * types, joined strings, and the {@code equals} and {@code hashCode} of records. It also points libraries at
 * {@code launch.Shortcuts}. The code means the same with or without it.
 */
public final class Prelinker {
    private Prelinker() {}

    /**
     * Takes the jar to change, the name to give it when that is done, then the folders in it to work on. So a failed
     * build leaves the last jar as it was, and a rollcall that is running keeps its own.
     */
    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]))) {
            for (String folder : List.of(args).subList(2, args.length)) {
                link(jar.getPath("/"), folder);
            }
        }
        Files.move(Path.of(args[0]), Path.of(args[1]), StandardCopyOption.ATOMIC_MOVE);
    }

    static void link(Path root, String folder) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode owner = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(owner, ClassReader.EXPAND_FRAMES);
                for (ClassNode changed : link(owner)) {
                    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                    changed.accept(writer);
                    Files.write(root.resolve(changed.name + ".class"), writer.toByteArray());
                }
            }
        }
    }

    /** Changes a class, and returns it with the classes that it now needs. */
    private static List<ClassNode> link(ClassNode owner) {
        List<ClassNode> classes = new ArrayList<>(List.of(owner));
        for (MethodNode method : List.copyOf(owner.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site) {
                    switch (site.bsm.getName()) {
                        case "metafactory" -> classes.add(new Lambda(owner, site, classes.size()).replaceIn(method));
                        case "bootstrap" -> RecordMethods.replace(owner, method, site);
                        case "makeConcatWithConstants" -> Concatenation.write(site, methodFor(site, owner, method));
                        case "typeSwitch" -> {
                            if (TypeSwitch.isOnClasses(site)) {
                                TypeSwitch.write(site, methodFor(site, owner, method));
                            }
                        }
                        default -> {}
                    }
                } else if (instruction instanceof MethodInsnNode call && hasShortcut(owner, call)) {
                    call.owner = "dev/rollcall/launch/Shortcuts";
                }
            }
        }
        return classes;
    }

    private static boolean hasShortcut(ClassNode caller, MethodInsnNode call) {
        return switch (call.owner + "." + call.name + call.desc) {
            case "org/jline/nativ/JLineNativeLoader.initialize()Z" -> caller.name.startsWith("org/jline/");
            case "java/util/TimeZone.getTimeZone(Ljava/lang/String;)Ljava/util/TimeZone;" ->
                caller.name.startsWith("tools/jackson/");
            default -> false;
        };
    }

    /** Makes the site call a new static method, and returns that method's empty body. */
    private static GeneratorAdapter methodFor(InvokeDynamicInsnNode site, ClassNode owner, MethodNode caller) {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        String name = site.name + "$" + owner.methods.size();
        boolean inInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
        caller.instructions.set(
                site, new MethodInsnNode(Opcodes.INVOKESTATIC, owner.name, name, site.desc, inInterface));
        return Methods.add(owner, access, new Method(name, site.desc));
    }
}
