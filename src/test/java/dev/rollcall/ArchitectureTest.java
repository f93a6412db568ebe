package dev.rollcall;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the code to the layers of docs/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "dev.rollcall";

    /** From the top down. A package may use those in its own row and below. The empty name is the root package. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("launch"),
            Set.of(""),
            Set.of("tui"),
            Set.of("cli", "demo"),
            Set.of("undo"),
            Set.of("clone", "convert", "memory", "handoff", "search", "disk"),
            Set.of("session"),
            Set.of("codex", "config"),
            Set.of("store", "program"),
            Set.of("json"),
            Set.of("bus", "text"));

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages(ROOT);

    @Test
    void importsPointDown() {
        List<String> upward = new ArrayList<>();
        for (JavaClass type : CODE) {
            for (Dependency use : type.getDirectDependenciesFromSelf()) {
                if (use.getTargetClass().getPackageName().startsWith(ROOT) && row(use.getTargetClass()) < row(type)) {
                    upward.add(use.getDescription());
                }
            }
        }
        assertEquals(List.of(), upward);
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching(ROOT + ".(*)..").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyTheAppUsesLanterna() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..tui..", "..launch..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.googlecode.lanterna..")
                .check(CODE);
    }

    @Test
    void theEnvironmentAndTheClockComeFromTheHost() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT, "..bus..", "..launch..")
                .should()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .accessField(System.class, "out")
                .check(CODE);
    }

    private static int row(JavaClass type) {
        String name = (type.getPackageName() + "..").split("\\.", -1)[2];
        return IntStream.range(0, LAYERS.size())
                .filter(row -> LAYERS.get(row).contains(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getPackageName() + " has no place in the layers"));
    }
}
