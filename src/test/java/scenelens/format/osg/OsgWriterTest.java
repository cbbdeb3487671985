package scenelens.format.osg;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.format.FlatNormals;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.FaceNormals;
import scenelens.image.Texels;
import scenelens.option.Settings;
import scenelens.scene.Conventions;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

class OsgWriterTest {
    private static final Set<Attribute.Semantic> ALL = EnumSet.complementOf(EnumSet.of(Attribute.Semantic.POSITION));

    @TempDir
    Path folder;

    private Outcome outcome = new Outcome(List.of(), List.of(), List.of());

    static List<String> forms() {
        return List.of("osg", "osgt", "osgb");
    }

    private Asset through(Asset asset, String form, Settings settings) throws IOException {
        Path target = Files.createTempDirectory(folder, "out").resolve("copy." + form);
        outcome = Conversion.run(asset, target, settings.with(Conversion.REWRITE, true), Progress.NONE)
                .outcome();
        return Formats.read(target);
    }

    private Asset through(Asset asset, String form) throws IOException {
        return through(asset, form, Settings.DEFAULTS);
    }

    private static DataArray values(SplittableRandom random, int rows, int components, boolean wide) {
        double[] doubles = random.doubles((long) rows * components)
                .map(x -> (x - 0.5) * Math.pow(10, random.nextInt(-9, 9)))
                .toArray();
        float[] floats = new float[doubles.length];
        IntStream.range(0, floats.length).forEach(i -> floats[i] = (float) doubles[i]);
        return wide ? DataArray.of("", components, doubles) : DataArray.of("", components, floats);
    }

    private static Mesh randomMesh(SplittableRandom random, Stated ofGeometry) {
        int vertices = 300;
        List<PrimitiveSet> sets = new ArrayList<>();
        for (int s = random.nextInt(1, 5); s > 0; s--) {
            Mode mode = Mode.values()[random.nextInt(Mode.values().length)];
            sets.add(
                    switch (random.nextInt(3)) {
                        case 0 -> new PrimitiveSet.Range(mode, random.nextInt(200), random.nextInt(4, 13));
                        case 1 -> new PrimitiveSet.Runs(mode, random.nextInt(200), new int[] {0, 6, 18});
                        default ->
                            PrimitiveSet.Indexed.narrowest(
                                    mode,
                                    random.ints(8, 0, random.nextBoolean() ? 256 : vertices)
                                            .toArray());
                    });
        }
        List<Attribute> attributes = new ArrayList<>();
        boolean plain = random.nextBoolean();
        for (Attribute.Semantic semantic : List.of(
                Attribute.Semantic.POSITION,
                Attribute.Semantic.NORMAL,
                Attribute.Semantic.COLOR,
                Attribute.Semantic.TEXCOORD)) {
            boolean uv = semantic == Attribute.Semantic.TEXCOORD;
            Attribute.Binding binding = plain || uv || attributes.isEmpty()
                    ? Attribute.Binding.PER_VERTEX
                    : Attribute.Binding.values()[random.nextInt(1, 5)];
            attributes.add(new Attribute(
                    semantic,
                    uv ? random.nextInt(3) : 0,
                    values(
                            random,
                            vertices,
                            uv ? 2 : semantic == Attribute.Semantic.COLOR ? 4 : 3,
                            random.nextInt(4) == 0),
                    binding,
                    plain || random.nextBoolean()
                            ? null
                            : random.ints(vertices, 0, vertices).toArray()));
        }
        return new Mesh("a \"b\" \\ { ü", attributes, sets, IntRuns.constant(-1), null, ofGeometry);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void anyMeshComesBackWithEveryDigitAndStaysShared(String form) throws IOException {
        Stated ofGeometry =
                OsgFiles.mesh(OsgFiles.read(folder, "a.osg", OsgFiles.TRIANGLE)).stated();
        for (long seed = 0; seed < 40; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            AssetNode shared = AssetNode.builder("", "Geode")
                    .shapes(List.of(randomMesh(random, ofGeometry), randomMesh(random, ofGeometry)))
                    .build();
            AssetNode moved = AssetNode.builder("", "MatrixTransform")
                    .children(List.of(shared))
                    .transform(new Matrix4d()
                            .translation(random.nextDouble(), 6378137.123, 0)
                            .scale(-1, 2, 1))
                    .build();
            Asset asset = Asset.of(
                    folder.resolve("a.osg"),
                    "osg",
                    AssetNode.builder("", "Group")
                            .children(List.of(shared, moved))
                            .build(),
                    List.of(),
                    Conventions.of(UpAxis.Z));
            Asset back = through(asset, form, Settings.DEFAULTS.with(OsgFormat.COMPRESS, seed % 2 == 0));
            assertThat(OsgFiles.drawn(back, ALL))
                    .as("seed " + seed)
                    .containsExactlyInAnyOrderElementsOf(OsgFiles.drawn(asset, ALL));
            assertThat(back.shapes()).extracting(Shape::name).containsExactly("a \"b\" \\ { ü", "a \"b\" \\ { ü");
            assertThat(OsgFiles.mesh(back).attributes())
                    .allMatch(each -> each.binding() == Attribute.Binding.PER_VERTEX && each.indices() == null);
            assertThat(outcome.losses()).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("forms")
    void nodesStateAndReferencesComeBack(String form) throws IOException {
        Path finer = Files.createFile(folder.resolve("finer tile.osgb"));
        Asset asset = Formats.read(OsgFiles.fixture(folder, "classes.osgt"));
        Asset back = through(asset, form);
        OsgClassesTest.assertState(back);
        assertThat(back.materials().get(0).stated().properties())
                .containsExactlyInAnyOrderElementsOf(
                        asset.materials().get(0).stated().properties());
        assertThat(OsgFiles.drawn(back, ALL)).containsExactlyElementsOf(OsgFiles.drawn(asset, ALL));
        assertThat(back.shapes()).hasSize(1);
        for (String name : List.of(
                asset.root().name(), "turned", "label", "far first", "frames", "trees", "tile", "proxy", "lamp")) {
            assertThat(OsgFiles.node(back, name).kind())
                    .isEqualTo(OsgFiles.node(asset, name).kind());
            assertThat(OsgFiles.node(back, name).stated().properties())
                    .containsExactlyInAnyOrderElementsOf(
                            OsgFiles.node(asset, name).stated().properties());
        }
        assertThat(OsgFiles.node(back, "tile").externalFiles().get(0).written()).isEqualTo("../" + finer.getFileName());
        assertThat(outcome.losses())
                .hasSize(2)
                .anyMatch(loss -> loss.contains("DOFTransform"))
                .anyMatch(loss -> loss.contains("MultiSwitch"));
        assertThat(back.materials().get(0).maps().get(0).image() instanceof TextureImage.External)
                .isEqualTo(!form.equals("osgb"));
    }

    @Test
    void aMisspeltConstantFallsBackToItsDefault() throws IOException {
        Asset back = through(
                OsgFiles.read(
                        folder, "a.osg", "Node { StateSet { Material { ColorMode ALL } CullFace { mode REAR } } }"),
                "osgb");
        assertThat(back.materials().get(0).stated().properties())
                .contains(new Property("ColorMode", "OFF"), Property.group("CullFace", List.of()));
    }

    @Test
    void verticesSplitOnlyWhereNormalsDiffer() throws IOException {
        Asset cube = OsgFiles.read(folder, "cube.obj", """
                v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1
                f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8
                """);
        Mesh smooth = OsgFiles.mesh(through(cube, "osgb"));
        assertThat(smooth.positions().length()).isEqualTo(8);
        assertThat(smooth.attributes().get(1).array().get(0, new Vector3d()).distance(new Vector3d(-1).normalize()))
                .isLessThan(1e-6);
        assertThat(OsgFiles.mesh(through(cube, "osgb", Settings.DEFAULTS.with(FlatNormals.OPTION, true)))
                        .positions()
                        .length())
                .isEqualTo(24);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachMaterialGetsAGeometryAndConcavePolygonsAreSplit(String form) throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl red\nKd 1 0 0\nd 0.25\nnewmtl blue\nKd 0 0 1\n");
        Asset back = through(OsgFiles.read(folder, "a.obj", """
                mtllib a.mtl\nv 0 0 0\nv 4 0 0\nv 1 1 0\nv 0 4 0\nv 4 4 0
                usemtl red\nf 2 3 4 1\nusemtl blue\nf 1 2 5 4\nusemtl red\nf 2 5 4
                """), form);
        assertThat(back.shapes())
                .extracting(shape -> ((Mesh) shape)
                        .sets().stream()
                                .map(set -> set.mode() + " " + set.length())
                                .toList())
                .containsExactly(List.of("TRIANGLES 9"), List.of("QUADS 4"));
        assertThat(back.arrays()).hasSize(2);
        assertThat(Totals.of(back, Progress.NONE).area()).isEqualTo(4 + 16 + 8);
        assertThat(back.materials())
                .extracting(each -> each.name() + " " + each.surface().opacity())
                .containsExactly("red 0.25", "blue 1.0");
    }

    @Test
    void linesWithoutNormalsAreUnlitInTheirMaterialsColour() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl red\nKd 1 0 0\n");
        Asset back =
                through(OsgFiles.read(folder, "a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nusemtl red\nl 1 2\n"), "osgt");
        assertThat(back.materials().get(0).stated().properties()).contains(new Property("GL_LIGHTING", "OFF"));
        assertThat(OsgFiles.mesh(back).attributes().get(1).array().floats()).containsExactly(1, 0, 0, 1);
    }

    @Test
    void objGetsQuadsWithMirrorsBakedAndInlineTexturesAsFiles() throws IOException {
        Asset asset = Formats.read(OsgFiles.fixture(folder, "classes.osgb"));
        Asset back = through(asset, "obj");
        Mesh mirrored = OsgFiles.mesh(back);
        assertThat(mirrored.faces().uniformSize()).isEqualTo(4);
        assertThat(FaceNormals.areaVector(mirrored.faces(), mirrored.positions(), 0, new Vector3d()).y)
                .isEqualTo(-4);
        for (double share : new double[] {0.1, 0.3, 0.6, 0.9}) {
            assertThat(texelOnDiagonal(back, share)).isEqualTo(texelOnDiagonal(asset, share));
        }
    }

    /** The base colour's pixel at a share of the way from the first face's first corner to its third. */
    private static int texelOnDiagonal(Asset asset, double share) throws IOException {
        Instance first = asset.instances().get(0);
        Mesh mesh = (Mesh) first.shape();
        TextureUse use = first.material(mesh.faceMaterial(0)).surface().texture(Channel.BASE_COLOR);
        Attribute uvs = mesh.attribute(Attribute.Semantic.TEXCOORD, use.uvSet());
        Vector3d uv = uvs.array()
                .get(uvs.row(mesh.faces().vertex(0)), new Vector3d())
                .lerp(uvs.array().get(uvs.row(mesh.faces().vertex(2)), new Vector3d()), share);
        return Texels.of(use, 64).at(uv.x, uv.y);
    }

    @Test
    void anOldTextStatesNoEmptyName() throws IOException {
        Asset asset = Formats.read(OsgFiles.fixture(folder, "classes.osgb"));
        assertThat(through(asset, "osg").file()).content().doesNotContain("binName \"\"");
    }
}
