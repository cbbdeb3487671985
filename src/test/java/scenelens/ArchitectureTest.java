package scenelens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import scenelens.scene.graph.Asset;

class ArchitectureTest {
    /** A package may import only those before it. */
    private static final List<String> LAYERS = List.of(
            "util",
            "work",
            "option",
            "scene",
            "geometry",
            "image",
            "volume",
            "format",
            "check",
            "drawing",
            "render",
            "export",
            "api",
            "ui",
            "cli");

    private static final Path SOURCES = Path.of("src/main/java/scenelens");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("/test/"))
            .importPackages("scenelens");

    @Test
    void importsPointUpTheListOfLayers() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] later = LAYERS.subList(i + 1, LAYERS.size()).stream()
                    .map(layer -> "scenelens." + layer + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("scenelens." + LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
    }

    @Test
    void everyTopPackageIsALayer() throws IOException {
        try (Stream<Path> folders = Files.list(SOURCES)) {
            assertThat(folders.map(folder -> folder.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(LAYERS);
        }
    }

    @Test
    void aboveTheFormatsAFormatsNameIsOnlyHandedOn() {
        noClasses()
                .that()
                .resideOutsideOfPackages("scenelens.format..", "scenelens.scene..")
                .and()
                .haveNameNotMatching(".*\\.(InfoCommand|SceneFile|Combination|MergedMesh|Facts)")
                .should()
                .callMethod(Asset.class, "format")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("scenelens.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowImportsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("scenelens.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "org.fxyz3d..", "atlantafx..")
                .check(CLASSES);
    }

    @Test
    void onlyTheOpenCommandStartsTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("scenelens.cli..")
                .and()
                .haveNameNotMatching(".*OpenCommand.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("scenelens.ui..")
                .check(CLASSES);
    }

    @Test
    void nothingOpensANetworkConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.net\\.(.*Socket.*|.*Connection|http\\..*)|java\\.nio\\.channels\\..*(Socket|Datagram).*")
                .check(CLASSES);
    }

    @Test
    void everyPackageButTheApiSaysThatItIsInternalAndAllAreNullMarked() throws IOException {
        List<Path> packages;
        try (Stream<Path> files = Files.walk(SOURCES)) {
            packages = files.filter(Files::isRegularFile)
                    .map(Path::getParent)
                    .distinct()
                    .toList();
        }
        for (Path folder : packages) {
            String info = Files.readString(folder.resolve("package-info.java"));
            assertThat(info).as("%s", folder).contains("@NullMarked");
            assertThat(info.contains("Internal.")).as("%s is internal", folder).isEqualTo(!folder.endsWith("api"));
        }
    }
}
