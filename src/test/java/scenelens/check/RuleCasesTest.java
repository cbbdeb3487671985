package scenelens.check;

import static org.assertj.core.api.Assertions.assertThat;
import static scenelens.check.Cases.CUBE;
import static scenelens.check.Cases.CUBE_POSITIONS;
import static scenelens.check.Cases.INWARD;
import static scenelens.check.Cases.OUTWARD;
import static scenelens.check.Cases.SQUARE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.Formats;
import scenelens.render.Squares;
import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Rules;
import scenelens.scene.finding.SceneRules;
import scenelens.scene.finding.UvRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

/** For each rule, a tiny asset that trips it and a near miss. Hair and volumes have theirs beside their analyses. */
class RuleCasesTest {
    private static final String UVS = SQUARE + "vt 0 0;vt 1 0;vt 1 1;vt 0 1;";
    private static final String QUAD = UVS + "f 1/1 2/2 3/3 4/4";
    private static final String PAINTED = "mtllib case.mtl;usemtl a;" + QUAD;

    record Case(Rule rule, long count, IOFunction<Path, Asset> trips, IOFunction<Path, Asset> passes) {}

    private static final List<Case> CASES = List.of(
            obj(MeshRules.INDEX_OUT_OF_RANGE, 1, SQUARE + "f 1 2 5", SQUARE + "f 1 2 4"),
            obj(MeshRules.ATTRIBUTE_INDEX_OUT_OF_RANGE, 2, UVS + "f 1/1 2/5 3/6", QUAD),
            obj(MeshRules.NON_FINITE, 1, "v nan 0 0;" + QUAD, QUAD),
            obj(
                    MeshRules.DEGENERATE_FACE,
                    2,
                    "v 5.1 5.2 5.3;v 5.2 5.4 5.6;v 5.4 5.8 6.2;f 1 2 3;f 1 1 2",
                    "v 0 0 0;v 1e-9 0 0;v 0 1e-9 0;f 1 2 3"),
            obj(MeshRules.DUPLICATE_FACE, 2, SQUARE + "f 1 2 3;f 2 3 1;g other;f 3 2 1", SQUARE + "f 1 2 3;f 1 2 3 4"),
            obj(
                    MeshRules.BOUNDARY_EDGE,
                    4,
                    SQUARE + "f 1 2 3;f 1 3 4",
                    CUBE_POSITIONS + OUTWARD.replace("f", "g;g side;f")),
            obj(MeshRules.NON_MANIFOLD_EDGE, 1, CUBE + "v -1 -1 0;g fin;f 1 5 9", CUBE),
            obj(MeshRules.INCONSISTENT_WINDING, 1, SQUARE + "f 1 2 3;f 1 4 3", SQUARE + "f 1 2 3;f 1 3 4"),
            obj(MeshRules.SEAM_WINDING, 1, SQUARE + SQUARE + "f 1 2 3;f 5 8 7", SQUARE + SQUARE + "f 1 2 3;f 5 7 8"),
            obj(
                    MeshRules.UNUSED_VERTEX,
                    4,
                    CUBE_POSITIONS + "g a;f 1 2 3;g b;f 1 3 4",
                    CUBE_POSITIONS + "g a;f 1 2 3 4;g b;l 5 6 7;p 8"),
            obj(MeshRules.UNWELDED_VERTEX, 2, SQUARE + SQUARE + "f 1 2 3;f 5 7 8", CUBE + Cases.box(1, 2) + OUTWARD),
            obj(
                    MeshRules.BOW_TIE_VERTEX,
                    1,
                    SQUARE + "v -1 -1 0;f 1 2 3;f 1 4 5",
                    SQUARE + "v -1 -1 0;f 1 2 3;f 1 3 4;f 1 4 5"),
            obj(MeshRules.INSIDE_OUT, 1, CUBE + Cases.box(2, 3) + INWARD, CUBE + Cases.box(0.25, 0.75) + INWARD),
            obj(
                    MeshRules.CONCAVE_POLYGON,
                    2,
                    SQUARE + "v .2 .2 0;f 1 2 5 4;f 1 3 2 4",
                    SQUARE + "v .5 0 0;f 1 5 2 3 4"),
            obj(MeshRules.NON_PLANAR_POLYGON, 1, SQUARE + "v 0 1 .2;f 1 2 3 5", SQUARE + "v 0 1 .002;f 1 2 3 5"),
            obj(MeshRules.SLIVER, 1, SQUARE + "v .5 .0005 0;f 1 2 5", SQUARE + "v .5 .002 0;f 1 2 5"),
            obj(
                    MeshRules.SELF_INTERSECTION,
                    2,
                    SQUARE + "v .7 .2 -1;v .7 .2 1;v .8 .3 1;f 1 2 3;f 5 6 7",
                    SQUARE + "v .7 .2 0;v .7 .2 1;v .8 .3 1;f 1 2 3;f 5 6 7"),
            obj(MeshRules.ZERO_NORMAL, 1, normal("0 0 0"), "vn 0 0 0;" + normal("0 0 1")),
            obj(MeshRules.NON_UNIT_NORMAL, 1, normal("0 0 2"), normal(".577 .577 .577")),
            obj(MeshRules.FLIPPED_NORMAL, 1, normal("0 0 -1"), normal("1 0 0")),
            built(
                    MeshRules.SHORT_ARRAY,
                    () -> withNormals(0, 0, 1, 0, 0, 1),
                    () -> withNormals(0, 0, 1, 0, 0, 1, 0, 0, 1)),
            built(MeshRules.PRIMITIVE_COUNT, () -> triangles(7), () -> triangles(6)),
            new Case(
                    UvRules.MISSING,
                    1,
                    folder -> painted(folder, "map_Kd a.png", "mtllib case.mtl;usemtl a;" + SQUARE + "f 1 2 3"),
                    folder -> painted(folder, "map_Kd a.png", PAINTED + ";usemtl b;f 1 2 3")),
            obj(UvRules.ZERO_AREA, 1, UVS + "f 1/1 2/2 3/2", QUAD),
            obj(UvRules.FLIPPED, 1, UVS + "f 1/1 2/3 3/2", QUAD),
            obj(UvRules.OUT_OF_RANGE, 1, UVS + "vt 1 1.5;f 1/1 2/2 3/5", QUAD),
            obj(UvRules.OVERLAP, 2, UVS + "f 1/1 2/2 3/3;f 1/1 3/2 4/4", UVS + "f 1/1 2/2 3/3;f 1/1 3/3 4/4"),
            obj(
                    UvRules.TEXEL_DENSITY,
                    1,
                    QUAD + ";v .1 0 1;v .2 0 1;v .2 .1 1;f 5/1 6/2 7/3",
                    QUAD + ";v 0 0 1;v .5 0 1;v .5 .5 1;f 5/1 6/2 7/3"),
            obj(MaterialRules.MISSING_LIBRARY, 1, "mtllib gone.mtl;" + QUAD, QUAD),
            obj(MaterialRules.UNDEFINED, 1, "usemtl gone;" + QUAD, QUAD),
            mtl(MaterialRules.TR_INVISIBLE, "Tr 1", "Tr 0.5"),
            mtl(MaterialRules.UNUSED, "newmtl b", "newmtl a"),
            mtl(MaterialRules.DUPLICATE, "newmtl a;newmtl a", "newmtl b"),
            mtl(MaterialRules.INVISIBLE, "d 0", "d 0.1"),
            mtl(MaterialRules.D_TR_CONFLICT, "d 1;Tr 1", "d 0.25;Tr 0.75"),
            mtl(MaterialRules.TEXTURE_MISSING, "map_Kd gone.png", "map_Kd a.png"),
            mtl(MaterialRules.TEXTURE_UNREADABLE, "map_Kd cut.png", "map_Kd a.png;map_Ks gone.png"),
            mtl(MaterialRules.TEXTURE_OVERSIZED, "map_Kd wide.png", "map_Kd a.png"),
            mtl(MaterialRules.ABSOLUTE_PATH, "map_Kd C:\\art\\a.png", "map_Kd ./a.png"),
            mtl(MaterialRules.NON_PORTABLE_PATH, "map_Kd .\\a.png", "map_Kd ./a.png"),
            mtl(MaterialRules.NON_PORTABLE_PATH, "map_Kd A.PNG", "map_Kd a.png"),
            obj(
                    SceneRules.DUPLICATE_NAME,
                    1,
                    SQUARE + "o a;f 1 2 3;o b;f 1 2 4;o a;f 1 3 4",
                    SQUARE + "o a;f 1 2 3;o b;f 1 3 4"),
            built(
                    MaterialRules.NOT_NORMAL_MAP,
                    () -> normalMapped((x, y) -> new Vector3d(x)),
                    () -> normalMapped(RuleCasesTest::dome)),
            built(
                    MaterialRules.NOT_NORMAL_MAP,
                    () -> normalMapped((x, y) -> new Vector3d(x, y, x * y + 0.3 * y).normalize()),
                    () -> normalMapped((x, y) -> dome(x, y).setComponent(2, -1))),
            built(
                    MaterialRules.NOT_NORMAL_MAP,
                    () -> normalMapped((x, y) -> new Vector3d(0.47, 0.47, 1)),
                    () -> normalMapped((x, y) -> x < -0.2 ? new Vector3d(-1, 1, -1) : new Vector3d(0, 0, 1))),
            built(
                    MaterialRules.GREEN_INVERTED,
                    () -> normalMapped((x, y) -> ripples(x, y).mul(1, -1, 1)),
                    () -> normalMapped((x, y) -> ripples(x, y).mul(-1, -1, 1))),
            built(
                    MaterialRules.GREEN_INVERTED,
                    () -> normalMapped((x, y) -> ripples(x, y).mul(-1, 1, 1)),
                    () -> normalMapped((x, y) -> ripples(x, y).mul(1, x < 0.5 ? -1 : 1, 1))),
            built(
                    MaterialRules.COLOR_AND_DATA,
                    () -> roughByItsColor(TextureUse.Components.GREEN),
                    () -> roughByItsColor(TextureUse.Components.ALPHA)),
            built(
                    MaterialRules.CONSTANT_IMAGE,
                    () -> colored(new int[64 * 64]),
                    () -> colored(Arrays.copyOf(new int[] {1}, 64 * 64))),
            built(
                    MaterialRules.DUPLICATE_IMAGE,
                    () -> colored(new int[] {1, 2, 3, 4}, new int[] {1, 2, 3, 4}),
                    () -> colored(new int[] {1, 2, 3, 4}, new int[] {1, 2, 4, 3})),
            built(MaterialRules.NEEDLESS_BLEND, () -> blended(255, 1), () -> blended(255, 0.9f)),
            built(MaterialRules.NEEDLESS_BLEND, () -> blended(0, 1), () -> blended(1, 1)),
            new Case(
                    MaterialRules.TANGENTS_DISAGREE,
                    2,
                    folder -> withTangents(0, 1, 0, 1),
                    folder -> withTangents(0.8f, 0.6f, 0, 1)),
            new Case(
                    MaterialRules.TANGENTS_DISAGREE,
                    2,
                    folder -> withTangents(1, 0, 0, -1),
                    folder -> withTangents(1, 0, 0, 1)),
            obj(SceneRules.EMPTY_GROUP, 1, "o a;o b;" + QUAD, "o b;" + QUAD),
            built(SceneRules.MIRRORED_TRANSFORM, () -> scaled(-1, 1, 1), () -> scaled(-1, -1, 1)),
            built(SceneRules.SINGULAR_TRANSFORM, () -> scaled(1, 0, 1), () -> scaled(1e-6, 1e-6, 1e-6)),
            obj(SceneRules.FAR_FROM_ORIGIN, 1, Cases.box(500_000, 500_010) + OUTWARD, Cases.box(0, 500_000) + OUTWARD),
            obj(FileRules.EMPTY, 1, SQUARE, QUAD),
            obj(FileRules.SKIPPED, 1, "cstype bezier;" + QUAD, QUAD),
            mtl(FileRules.PATH_GUESSED, "map_Kd art/a.png", "map_Kd a.png"),
            obj(FileRules.BAD_STATEMENT, 1, "v 1 two 3;" + QUAD, QUAD),
            obj(FileRules.DECIMAL_COMMA, 1, "v 0,5 0 0;" + QUAD, "v 0.5 0 0;" + QUAD),
            new Case(
                    FileRules.NOT_UTF8,
                    1,
                    folder -> Formats.read(Files.writeString(
                            folder.resolve("old.obj"), "o caf\u00e9\nv 0 0 0\np 1\n", StandardCharsets.ISO_8859_1)),
                    folder -> Cases.obj(folder, "o caf\u00e9;" + QUAD)));

    @TestFactory
    Stream<DynamicTest> eachRuleTripsOnItsCaseAndNotOnTheNearMiss(@TempDir Path folder) throws IOException {
        Cases.png(folder.resolve("a.png"), 8192, 1);
        Cases.png(folder.resolve("wide.png"), 8193, 1);
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("a.png")), 50));
        return Stream.concat(CASES.stream(), StageCases.ALL.stream())
                .map(one -> DynamicTest.dynamicTest(one.rule.id(), () -> {
                    assertThat(Cases.count(one.trips.apply(folder), one.rule))
                            .as("trips")
                            .isEqualTo(one.count);
                    assertThat(Cases.count(one.passes.apply(folder), one.rule))
                            .as("near miss")
                            .isZero();
                }));
    }

    @Test
    void everyRuleOnMeshesMaterialsAndNodesHasACase() {
        assertThat(CASES.stream().map(Case::rule))
                .containsAll(Rules.all().stream()
                        .filter(rule -> rule.id().matches("(mesh|uv|material|texture|scene)\\..*"))
                        // It needs a config file, and has its cases with the command.
                        .filter(rule -> !rule.equals(SceneRules.OVER_BUDGET))
                        .toList());
    }

    private static Case obj(Rule rule, long count, String trips, String passes) {
        return new Case(rule, count, folder -> Cases.obj(folder, trips), folder -> Cases.obj(folder, passes));
    }

    private static Case mtl(Rule rule, String trips, String passes) {
        return new Case(rule, 1, folder -> painted(folder, trips, PAINTED), folder -> painted(folder, passes, PAINTED));
    }

    private static Case built(Rule rule, Supplier<Asset> trips, Supplier<Asset> passes) {
        return new Case(rule, 1, folder -> trips.get(), folder -> passes.get());
    }

    private static Asset painted(Path folder, String statements, String obj) throws IOException {
        Cases.write(folder.resolve("case.mtl"), "newmtl a;" + statements);
        return Cases.obj(folder, obj);
    }

    private static String normal(String xyz) {
        return SQUARE + "vn " + xyz + ";f 1//-1 2//-1 3//-1";
    }

    private static Asset withNormals(float... xyz) {
        return Cases.asset(Cases.mesh(
                Cases.indexed(Mode.TRIANGLES, 0, 1, 2), Cases.ladder(), Cases.values(Attribute.Semantic.NORMAL, xyz)));
    }

    private static Asset triangles(int vertices) {
        return Cases.asset(Cases.mesh(new PrimitiveSet.Range(Mode.TRIANGLES, 0, vertices), Cases.ladder()));
    }

    private static Asset scaled(double x, double y, double z) {
        return Cases.asset(
                Cases.mesh(Cases.indexed(Mode.TRIANGLES, 0, 1, 2), Cases.ladder()), new Matrix4d().scale(x, y, z));
    }

    /** A map of the normals at x and y from -1 to 1, with y up. */
    private static Asset normalMapped(BiFunction<Double, Double, Vector3d> normals, Attribute... further) {
        int[] argb = IntStream.range(0, 32 * 32)
                .mapToObj(at -> normals.apply(at % 32 / 15.5 - 1, 1 - (at >> 5) / 15.5)
                        .add(1, 1, 1)
                        .div(2))
                .mapToInt(color -> new Rgb(color.x, color.y, color.z).argb())
                .toArray();
        TextureUse use = Squares.image("normals", 32, argb).reading(TextureUse.Components.RGB, ColorSpace.LINEAR);
        return Squares.asset(
                Squares.surface(Alpha.OPAQUE, Map.of(Channel.NORMAL, Input.of(1).with(use))), further);
    }

    private static Vector3d dome(double x, double y) {
        return new Vector3d(x, y, 2).normalize();
    }

    /** Of the height sin(5x) sin(5y) / 10. */
    private static Vector3d ripples(double x, double y) {
        return new Vector3d(-Math.cos(5 * x) * Math.sin(5 * y), -Math.sin(5 * x) * Math.cos(5 * y), 2).normalize();
    }

    private static Asset withTangents(float... tangent) {
        return normalMapped(RuleCasesTest::dome, Squares.everywhere(Attribute.Semantic.OTHER, "TANGENT", tangent));
    }

    private static Asset roughByItsColor(TextureUse.Components read) {
        TextureUse use = Squares.image("both", 2, 1, 2);
        return Squares.asset(Squares.surface(
                Alpha.OPAQUE,
                Map.of(
                        Channel.BASE_COLOR, Input.of(1).with(use),
                        Channel.ROUGHNESS, Input.of(1).with(use.reading(read, ColorSpace.LINEAR)))));
    }

    private static Asset colored(int[]... images) {
        return Squares.asset(
                Collections.nCopies(images.length, Squares.square(0)),
                Arrays.stream(images)
                        .map(argb -> Input.of(1).with(Squares.image("", 2, argb)))
                        .map(color -> Squares.surface(Alpha.OPAQUE, Map.of(Channel.BASE_COLOR, color)))
                        .toArray(Surface[]::new));
    }

    private static Asset blended(int oneTexelsAlpha, float verticesAlpha) {
        TextureUse use = Squares.image("alpha", 2, -1, oneTexelsAlpha << 24);
        return Squares.asset(
                Squares.surface(Alpha.BLEND, Map.of(Channel.OPACITY, Input.of(1).with(use.alpha()))),
                Squares.everywhere(Attribute.Semantic.COLOR, "colour", 1, 1, 1, verticesAlpha));
    }
}
