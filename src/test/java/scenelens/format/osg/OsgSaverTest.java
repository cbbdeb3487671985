package scenelens.format.osg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.export.Conversion;
import scenelens.export.Drawn;
import scenelens.export.Saving;
import scenelens.export.operation.AxesAndScale;
import scenelens.export.operation.Compacting;
import scenelens.export.operation.Mending;
import scenelens.export.operation.Storing;
import scenelens.export.operation.Triangulation;
import scenelens.format.Formats;
import scenelens.format.io.ConsentException;
import scenelens.geometry.optimise.Primitives;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.work.Progress;

class OsgSaverTest {
    @TempDir
    Path folder;

    static List<String> fixtures() {
        return OsgFiles.CLASSES;
    }

    private Conversion.Result save(Asset asset, String name, Settings settings) throws IOException {
        return Conversion.run(
                asset, folder.resolve(name + "." + Formats.extension(asset.file())), settings, Progress.NONE);
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void anUneditedFileHasTheSameBytes(String name) throws IOException {
        Path source = OsgFiles.fixture(folder, name);
        assertThat(save(Formats.read(source), "saved", Settings.DEFAULTS)
                        .outcome()
                        .files()
                        .get(0)
                        .file())
                .hasSameBinaryContentAs(source);
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void anEditIsPatchedInAndAllThatIsNotUnderstoodStays(String name) throws IOException {
        Asset asset = Formats.read(OsgFiles.fixture(folder, name));
        Files.createDirectory(folder.resolve("out"));
        Conversion.Result result = save(
                asset,
                "out/saved",
                Settings.DEFAULTS.with(Triangulation.TRIANGULATE, true).with(Compacting.COMPACT, true));
        Asset back = Formats.read(result.outcome().files().get(0).file());

        assertThat(result.outcome().notes()).noneMatch(note -> note.contains("rebuilt"));
        assertThat(Drawn.of(back)).isEqualTo(Drawn.of(result.asset())).isNotEqualTo(Drawn.of(asset));
        assertThat(back.findings())
                .extracting(Finding::unread)
                .isEqualTo(asset.findings().stream().map(Finding::unread).toList());
        assertThat(back.images()).allMatch(TextureImage::isAvailable);
    }

    @ParameterizedTest
    @ValueSource(strings = {"osg", "osgt", "osgb"})
    void aSetThatBecomesSeveralGetsTheOthersAfterIt(String extension) throws IOException {
        // Two fans of four triangles, around vertices 1 and 7.
        String fan = "v X 0 0;v X1 0 0;v X1 1 0;v X 1 0;v X 1 1;v X 0 1;f -6 -5 -4;f -6 -4 -3;f -6 -3 -2;f -6 -2 -1;";
        Path obj = Files.writeString(
                folder.resolve("in.obj"), (fan.replace("X", "0") + fan.replace("X", "5")).replace(';', '\n'));
        Path triangles = folder.resolve("triangles." + extension);
        Conversion.run(Formats.read(obj), triangles, Settings.DEFAULTS, Progress.NONE);
        Asset asset = Formats.read(triangles);

        Conversion.Result result = save(asset, "fans", Settings.DEFAULTS.with(Storing.PRIMITIVES, Primitives.FANS));
        Asset back = Formats.read(result.outcome().files().get(0).file());

        assertThat(result.outcome().notes()).noneMatch(note -> note.contains("rebuilt"));
        assertThat(back.meshes().get(0).sets())
                .hasSizeGreaterThan(asset.meshes().get(0).sets().size());
        assertThat(Totals.of(back, Progress.NONE).area())
                .isEqualTo(Totals.of(asset, Progress.NONE).area());
    }

    @Test
    void onlyTheWordsOfTheEditDiffer() throws IOException {
        String text = """
Geode {
  UpdateCallbacks { studio::Spin { speed 2.50 } }
  Geometry {
    PrimitiveSets 1 {
      DrawElementsUShort TRIANGLES %s
      {
        %s
      }
    }
    VertexArray Vec3Array %s
    {%s
      0.0 0 0
      1.0 0 0
      1.0 1 0
      0.0 1 0
    }
  }
}
""";
        Asset asset = OsgFiles.read(folder, "a.osg", text.formatted(9, "1 2 3 1 2 3 1 3 4", 5, "\n      9 9 9"));
        save(
                asset,
                "b",
                Settings.DEFAULTS.with(Mending.FIX, List.of(MeshRules.DUPLICATE_FACE, MeshRules.UNUSED_VERTEX)));
        assertThat(folder.resolve("b.osg")).hasContent(text.formatted(6, "0 1 2 0 2 3", 4, ""));
    }

    @Test
    void anEditWithNoPlaceInTheFileStopsIfRebuildingWouldLoseSomething() throws IOException {
        Asset asset = Formats.read(OsgFiles.fixture(folder, "classes.osgt"));
        Settings scaled = Settings.DEFAULTS.with(AxesAndScale.SCALE, 2.0);

        assertThatThrownBy(() -> save(asset, "b", scaled))
                .isInstanceOf(ConsentException.class)
                .hasMessageContainingAll("DOFTransform", "--rewrite");
        assertThat(folder.resolve("b.osgt")).doesNotExist();
    }

    @Test
    void aControlCharacterBetweenNumbersPartsThemForASaveToo() throws IOException {
        String text =
                "Geode { Geometry { PrimitiveSets 1 { DrawArrays TRIANGLES 1 3 } VertexArray 4 { 9 9 9 0 0\u00010 2 0 0 0 0 3 } } }";
        Conversion.Result result =
                save(OsgFiles.read(folder, "a.osg", text), "b", Settings.DEFAULTS.with(Compacting.COMPACT, true));

        assertThat(result.outcome().notes()).noneMatch(note -> note.contains("rebuilt"));
        assertThat(Formats.read(folder.resolve("b.osg"))
                        .meshes()
                        .get(0)
                        .positions()
                        .array()
                        .floats())
                .containsExactly(0, 0, 0, 2, 0, 0, 0, 0, 3);
    }

    @Test
    void oldIndexArraysAreResolvedByAConversionAndKeptByASave() throws IOException {
        Asset asset = OsgFiles.read(
                folder,
                "a.osg",
                "Geode { "
                        + OsgFiles.TRIANGLE.replace("VertexArray", "VertexIndices UByteArray 3 { 2 1 0 } VertexArray")
                        + " }");
        save(asset, "b", Settings.DEFAULTS);
        Saving.save(asset, folder.resolve("c.osg"), Settings.DEFAULTS, Progress.NONE);

        assertThat(folder.resolve("b.osg")).content().doesNotContain("VertexIndices");
        assertThat(folder.resolve("c.osg")).hasSameBinaryContentAs(asset.file());
    }

    @Test
    void aConversionKeepsOldIndexArraysWhereResolvingThemWouldLoseACallback() throws IOException {
        Asset asset = OsgFiles.read(
                folder,
                "a.osg",
                "Geode { UpdateCallbacks { studio::Spin { speed 2 } } "
                        + OsgFiles.TRIANGLE.replace("VertexArray", "VertexIndices UByteArray 3 { 2 1 0 } VertexArray")
                        + " }");

        assertThat(save(asset, "b", Settings.DEFAULTS).outcome().notes()).anyMatch(note -> note.contains("--rewrite"));
        assertThat(folder.resolve("b.osg")).hasSameBinaryContentAs(asset.file());
    }
}
