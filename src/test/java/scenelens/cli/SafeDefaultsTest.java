package scenelens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.check.Cases;
import scenelens.format.Formats;
import scenelens.format.gltf.GltfFiles;
import scenelens.format.io.FileException;
import scenelens.format.io.FileNames;
import scenelens.util.ConfigFolder;

class SafeDefaultsTest {
    private static final String SECRET = "swordfish";

    @TempDir
    Path folder;

    private Path model(String name, String material) throws IOException {
        Path file = folder.resolve(name + ".obj");
        Files.createDirectories(file.getParent());
        Cases.write(folder.resolve(name + ".mtl"), "newmtl paint;" + material);
        return Cases.write(
                file,
                "mtllib " + Formats.baseName(file) + ".mtl;usemtl paint;" + Cases.SQUARE + "vt 0 0;f 1/1 2/1 3/1");
    }

    private Path packed(String name, String material) throws IOException {
        Run.of("convert", model(name, material), folder.resolve(name + ".glb"));
        return folder.resolve(name + ".glb");
    }

    @Test
    void aFileThatIsCutShortIsWrittenOnlyOnRequest() throws IOException {
        Path cut = Files.writeString(
                folder.resolve("cut.stl"),
                "solid a\nfacet normal 0 0 1 outer loop vertex 0 0 0 vertex 1 0 0 vertex 0 1 0 endloop endfacet\n");
        assertThat(Run.of("convert", cut, folder.resolve("out.obj")).status()).isEqualTo(3);
        assertThat(Run.of("svg", cut, "-o", folder.resolve("out.svg")).err())
                .contains("Only part of cut.stl", "--partial");
        assertThat(folder.toFile().list()).containsExactly("cut.stl");
        assertThat(Run.of("convert", cut, folder.resolve("out.obj"), "--partial")
                        .status())
                .isZero();
        assertThat(Run.of("svg", cut, "-o", "-", "--partial").out()).contains("<svg");
    }

    @Test
    void aStrayHeaderLineIsNoUnreadPart() throws IOException {
        Path file = Cases.write(
                folder.resolve("a.ply"),
                "ply;format ascii 1.0;Created by hand;element vertex 1;property float x;property float y;property float z;end_header;0 0 0");
        assertThat(Run.of("convert", file, folder.resolve("out.obj")).status()).isZero();
    }

    @Test
    void aFailedWriteToStandardOutputIsAFailure() throws IOException {
        PrintWriter full = new PrintWriter(BrokenOutputStream.INSTANCE, false, StandardCharsets.UTF_8);
        assertThat(Main.run(List.of("info", model("a", "").toString()), full, new PrintWriter(Writer.nullWriter())))
                .isEqualTo(3);
    }

    @Test
    void exportingAgainReplacesTheEarlierExportAndNothingElse() throws IOException {
        Cases.png(folder.resolve("oak.png"), 1, 1);
        Path first = packed("a", "map_Kd oak.png");
        Cases.png(folder.resolve("oak.png"), 2, 2);
        Path second = packed("b", "Kd 0 1 0;map_Kd oak.png");
        assertThat(Run.of("convert", first, folder.resolve("out.obj")).status()).isZero();
        assertThat(Run.of("convert", second, folder.resolve("out.obj")).status())
                .isZero();

        Files.writeString(folder.resolve("other.mtl"), "mine");
        Files.writeString(folder.resolve("other.obj"), "mtllib ../other.mtl");
        assertThat(Run.of("convert", second, folder.resolve("other.obj")).err()).contains("other.mtl", "--force");
        assertThat(folder.resolve("other.mtl")).hasContent("mine");
    }

    @Test
    void aReportReplacesNoInput() throws IOException {
        assertThat(Run.of("check", model("a", "Kd 1 0 0"), "--html", folder.resolve("a.mtl"))
                        .status())
                .isEqualTo(3);
        assertThat(folder.resolve("a.mtl")).content().startsWith("newmtl");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOutputKeepsItsPermissionsAndItsLink() throws IOException {
        Path real = Files.createFile(
                folder.resolve("real.stl"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Path link = Files.createSymbolicLink(folder.resolve("out.stl"), real.getFileName());
        Run.of("convert", model("a", ""), link);

        assertThat(link).isSymbolicLink();
        assertThat(real).hasSize(84 + 50);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }

    @Test
    void onlyImagesAreCopiedAndThoseFromElsewhereAreNamed() throws IOException {
        Files.writeString(folder.resolve("private.png"), SECRET);
        Cases.png(folder.resolve("holiday.png"), 1, 1);
        Path out = Files.createDirectory(folder.resolve("out"));
        Path source = model("asset/a", "map_Kd ../private.png;map_Ks ../holiday.png");

        assertThat(Run.of("convert", source, out.resolve("a.obj"), "--textures=copy")
                        .err())
                .contains("holiday.png comes from outside");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("a.obj", "a.mtl", "holiday.png");
        assertThat(Run.of("convert", source, out.resolve("b.obj")).err()).doesNotContain("outside");
        Run.of("convert", source, out.resolve("a.glb"));
        assertThat(out.resolve("a.glb")).content(StandardCharsets.ISO_8859_1).doesNotContain(SECRET);
    }

    @Test
    void aBufferOutsideTheFolderIsReadOnlyWithLeave() throws IOException {
        Files.writeString(folder.resolve("private.txt"), SECRET + "abc");
        Path source =
                GltfFiles.write(Files.createDirectory(folder.resolve("asset")).resolve("a.gltf"), """
{'asset': {'version': '2.0'}, 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 0}]}],
 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 1, 'type': 'VEC3'}],
 'bufferViews': [{'buffer': 0, 'byteLength': 12}], 'buffers': [{'uri': '../private.txt', 'byteLength': 12}]}""");
        Path out = folder.resolve("out.glb");

        assertThat(Run.of("convert", source, out).err()).contains("file.outside-buffer");
        assertThat(Run.of("convert", source, out, "--partial").status()).isEqualTo(3);
        assertThat(out).doesNotExist();
        assertThat(Run.of("convert", source, out, "--outside-buffers").status()).isZero();
        assertThat(out).content(StandardCharsets.ISO_8859_1).contains(SECRET);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.obj",
                "private.obj",
                "private.gltf",
                "private.ply",
                "private.osg",
                "private.stl",
                "private.mitshair"
            })
    void noReportQuotesAFileOfAnotherKind(String name) throws IOException {
        Cases.write(folder.resolve("a.obj"), "mtllib private.txt;v 0 0 0;p 1");
        for (String extension : List.of("txt", "obj", "gltf", "ply", "osg", "stl", "mitshair")) {
            Files.writeString(folder.resolve("private." + extension), SECRET + "\n" + SECRET + "7 x");
        }
        Run run = Run.of("check", folder.resolve(name), "--html", folder.resolve("report.html"));
        assertThat(run.out() + run.err() + Files.readString(folder.resolve("report.html")))
                .doesNotContain(SECRET, "JsonReadFeature");
    }

    @Test
    void companionsTakeTheOutputsNameInAnyScript() {
        FileNames names = new FileNames(Path.of("a.obj"));
        assertThat(List.of(names.claim("椅子", "mtl"), names.claim("стул 2", "bin"), names.claim("a/b:c", "png")))
                .containsExactly("椅子.mtl", "стул_2.bin", "a_b_c.png");
    }

    @Test
    @ResourceLock(Resources.SYSTEM_PROPERTIES)
    void anInternalErrorLeavesItsTraceInALog() {
        String before = System.getProperty(ConfigFolder.PROPERTY, "");
        System.setProperty(ConfigFolder.PROPERTY, folder.toString());
        try {
            Path log = folder.resolve("errors.log");
            assertThat(FileException.explain(new IllegalStateException("marker 4711")))
                    .contains(log.toString())
                    .doesNotContain("marker", ".java");
            assertThat(log).content().contains("marker 4711", "SafeDefaultsTest.java");
        } finally {
            System.setProperty(ConfigFolder.PROPERTY, before);
        }
    }
}
