package scenelens.format.usd.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.Layers;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.UsdFile;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.work.Progress;

/** The orders and values that are expected here are those that OpenUSD 25.11 gives for the same layers. */
class StageTest {
    @TempDir
    Path folder;

    private void layer(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), "#usda 1.0\n" + text + "\n");
    }

    private Stage stage(String text) throws IOException {
        layer("root.usda", text);
        return open(Choices.AUTHORED);
    }

    private Stage open(Choices choices) throws IOException {
        ReadContext context = ReadContext.of(folder.resolve("root.usda"), StandardCharsets.UTF_8, Progress.NONE);
        try (Layers layers = new Layers(context)) {
            return Stage.open(layers.read(UsdFile.of(context.file())), layers, choices, context);
        }
    }

    private static Prim prim(Stage stage, String path) {
        return Objects.requireNonNull(stage.prim(UsdPath.of(path)), path);
    }

    private static List<String> opinions(Stage stage, String path) {
        return prim(stage, path).sites().stream()
                .map(site -> site.layer().file().name().replace(".usda", "")
                        + site.spec().path())
                .toList();
    }

    private static Attribute attribute(Stage stage, String path) {
        return Objects.requireNonNull(
                prim(stage, path).attribute(UsdPath.of(path).name()), path);
    }

    private static double[] numbers(Stage stage, String path, double time) {
        Value value = attribute(stage, path).at(time);
        return value instanceof NumberArray array
                ? array.doubles()
                : ((Value.Numbers) Objects.requireNonNull(value)).values();
    }

    @Test
    void opinionsComeLocalFirstAndSpecializedLast() throws IOException {
        layer("sub.usda", "over \"A\" {}");
        layer("ref.usda", "def \"R\" (specializes = </Base>) {}\ndef \"Base\" {}");
        layer("load.usda", "def \"P\" {}");
        Stage stage = stage("""
                (subLayers = [@sub.usda@])
                def "A" (
                    payload = @load.usda@</P>
                    references = @ref.usda@</R>
                    variantSets = "v"
                    variants = { string v = "x" }
                    inherits = </Class>
                ) {
                    variantSet "v" = { "x" {} }
                }
                class "Class" {}
                over "Base" {}""");

        assertThat(opinions(stage, "/A"))
                .containsExactly(
                        "root/A", "sub/A", "root/Class", "root/A{v=x}", "ref/R", "load/P", "root/Base", "ref/Base");
        assertThat(stage.root().children()).map(Prim::name).containsExactly("A");
    }

    @Test
    void aClassIsLookedUpInEveryLayerStackOnTheWayAndALocalOneMovesWithItsModel() throws IOException {
        layer("asset.usda", """
                class "Global" {}
                def "Model" {
                    class "Local" (inherits = </Global>) {}
                    def "Part" (inherits = </Model/Local>) {}
                }""");
        layer("set.usda", "over \"Global\" {}\ndef \"Set\" (references = @asset.usda@</Model>) {}");
        Stage stage = stage("""
                over "Global" {}
                def "Shot" (references = @set.usda@</Set>) {
                    over "Local" {}
                }""");

        assertThat(opinions(stage, "/Shot/Part"))
                .containsExactly(
                        "root/Shot/Local",
                        "root/Global",
                        "set/Global",
                        "asset/Model/Part",
                        "asset/Model/Local",
                        "asset/Global");
    }

    @Test
    void aTargetBelowTheRootBringsItsAncestorsArcsAndVariants() throws IOException {
        layer("leg.usda", "def \"Legs\" {\ndef \"Left\" {}\n}");
        layer("table.usda", """
                def "Table" (
                    references = @leg.usda@</Legs>
                    variantSets = "wood"
                    variants = { string wood = "oak" }
                ) {
                    variantSet "wood" = {
                        "oak" { over "Left" {} }
                        "ash" { over "Left" {} }
                    }
                }""");

        assertThat(opinions(stage("def \"Leg\" (references = @table.usda@</Table/Left>) {}"), "/Leg"))
                .containsExactly("root/Leg", "table/Table{wood=oak}Left", "leg/Legs/Left");
    }

    @Test
    void aVariantMaySelectInAStrongerSetAndTheUserOverridesBoth() throws IOException {
        layer("asset.usda", """
                def "Asset" (
                    variantSets = "kit"
                    variants = { string kit = "sport" }
                ) {
                    variantSet "kit" = {
                        "sport" (variants = { string paint = "red" }) {}
                    }
                }""");
        Stage stage = stage("""
                def "Car" (
                    references = @asset.usda@</Asset>
                    variantSets = "paint"
                ) {
                    variantSet "paint" = {
                        "red" {}
                        "blue" {}
                    }
                }""");
        assertThat(prim(stage, "/Car").variantSets().get(0))
                .isEqualTo(new VariantSet("paint", List.of("blue", "red"), "red"));

        for (UsdPath where : List.of(UsdPath.of("/Car"), UsdPath.ROOT)) {
            assertThat(opinions(
                            open(new Choices(List.of(new Choices.Variant(where, "paint", "blue")), Map.of())), "/Car"))
                    .containsExactly("root/Car", "root/Car{paint=blue}", "asset/Asset", "asset/Asset{kit=sport}");
        }
    }

    @Test
    void listEditsMatchOneFileByWhicheverRelativePath() throws IOException {
        layer("parts/a.usda", "def \"A\" {}");
        layer("parts/b.usda", "def \"B\" {}");
        layer("parts/weak.usda", "def \"X\" (references = [@./a.usda@</A>, @./b.usda@</B>]) {}\ndef \"C\" {}");
        Stage stage = stage("""
                (subLayers = [@parts/weak.usda@])
                over "X" (
                    delete references = @./parts/a.usda@</A>
                    prepend references = </C>
                ) {}""");

        assertThat(opinions(stage, "/X")).containsExactly("root/X", "weak/X", "weak/C", "b/B");
    }

    @Test
    void timeIsScaledArcByArcAndBetweenRates() throws IOException {
        layer("move.usda", """
                (timeCodesPerSecond = 48)
                def "M" {
                    double x.timeSamples = { 0: 0, 48: 10, 96: None }
                    int n.timeSamples = { 0: 1, 48: 2 }
                    quatd q.timeSamples = { 0: (1, 0, 0, 0), 48: (0, 0, 0, 1) }
                    float[] grown.timeSamples = { 0: [1], 48: [3, 5] }
                    double hidden.timeSamples = { 0: 1, 48: 2 }
                }""");
        layer("shot.usda", "def \"A\" (references = @move.usda@</M> (offset = 5; scale = 2)) {\ndouble hidden = 7\n}");
        Stage stage = stage("(subLayers = [@shot.usda@ (offset = 100)])");

        assertThat(attribute(stage, "/A.x").times()).containsExactly(105, 153, 201);
        assertThat(numbers(stage, "/A.x", 0)).containsExactly(0);
        assertThat(numbers(stage, "/A.x", 117)).containsExactly(2.5);
        assertThat(numbers(stage, "/A.x", 200)).containsExactly(10);
        assertThat(attribute(stage, "/A.x").at(201)).isNull();
        assertThat(numbers(stage, "/A.n", 152)).containsExactly(1);
        assertThat(numbers(stage, "/A.grown", 129)).containsExactly(1);
        assertThat(numbers(stage, "/A.q", 117))
                .containsExactly(new double[] {0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)}, within(1e-9));
        assertThat(numbers(stage, "/A.hidden", 129)).containsExactly(7);
    }

    @Test
    void targetsFollowTheirPrimAndThoseOutsideItAreDropped() throws IOException {
        layer("asset.usda", "def \"A\" {\nrel r = [</A/Look>, </Elsewhere>, </A/Old>]\n}");
        Stage stage =
                stage("def \"B\" (references = @asset.usda@</A>) {\ndelete rel r = </B/Old>\nappend rel r = </Own>\n}");

        assertThat(prim(stage, "/B").targets("r")).map(UsdPath::toString).containsExactly("/B/Look", "/Own");
    }

    @Test
    void instancesShareTheirChildrenUnlessAChoiceTellsThemApart() throws IOException {
        Stage stage = stage("""
                class "Tree" {
                    def "Crown" (
                        variantSets = "season"
                        variants = { string season = "summer" }
                    ) {
                        variantSet "season" = {
                            "summer" { def "Leaves" {} }
                            "winter" {}
                        }
                    }
                }
                def "A" (instanceable = true; references = </Tree>) {
                    over "Crown" (active = false) {}
                    def "Ignored" {}
                }
                def "B" (instanceable = true; references = </Tree>) {}
                def "NoArc" (instanceable = true) {
                    def "Kept" {}
                }""");
        assertThat(prim(stage, "/B/Crown/Leaves")).isSameAs(prim(stage, "/A/Crown/Leaves"));
        assertThat(prim(stage, "/NoArc").prototype()).isNull();
        assertThat(stage.primCount()).isEqualTo(8);

        Stage chosen =
                open(new Choices(List.of(new Choices.Variant(UsdPath.of("/B/Crown"), "season", "winter")), Map.of()));
        assertThat(prim(chosen, "/A/Crown").children()).hasSize(1);
        assertThat(prim(chosen, "/B/Crown").children()).isEmpty();
    }

    @Test
    void anUnloadedPayloadIsNotOpenedAndLoadingOneBelowItLoadsItToo() throws IOException {
        layer("inner.usda", "def \"I\" {\ndef \"Leaf\" {}\n}");
        layer(
                "outer.usda",
                "def \"O\" {\ndef \"X\" (payload = @inner.usda@</I>) {}\ndef \"Y\" (payload = @inner.usda@</I>) {}\n}");
        assertThat(stage("def \"A\" (payload = @outer.usda@</O>) {}").primCount())
                .isEqualTo(5);

        Stage bare = open(new Choices(List.of(), Map.of(UsdPath.ROOT, false)));
        assertThat(bare.namedLayers()).hasSize(1);
        assertThat(prim(bare, "/A").hasPayload()).isTrue();

        Stage part = open(new Choices(List.of(), Map.of(UsdPath.ROOT, false, UsdPath.of("/A/Y"), true)));
        assertThat(prim(part, "/A/X").children()).isEmpty();
        assertThat(prim(part, "/A/Y").children()).hasSize(1);
    }

    /** Ten prims on each level refer to the level below. */
    private static String levels(int count, String metadata) {
        StringBuilder text = new StringBuilder("def \"L0\" {}\n");
        for (int level = 1; level <= count; level++) {
            text.append(level == count ? "def" : "class")
                    .append(" \"L")
                    .append(level)
                    .append("\" {\n");
            for (int child = 0; child < 10; child++) {
                text.append("def \"c%d\" (%sreferences = </L%d>) {}\n".formatted(child, metadata, level - 1));
            }
            text.append("}\n");
        }
        return text.toString();
    }

    @Test
    void nestedInstancesAreComposedOnceHoweverManyPrimsTheyStandFor() throws IOException {
        assertThat(stage(levels(12, "instanceable = true; ")).primCount()).isEqualTo(1_111_111_111_112L);
    }

    @Test
    void aChainOfArcsIsFollowedToItsLimitAndNoFurther() throws IOException {
        IntFunction<String> chain = length -> IntStream.range(0, length)
                        .mapToObj(i -> "def \"P%d\" (references = </P%d>) {}\n".formatted(i, i + 1))
                        .collect(Collectors.joining())
                + "def \"P" + length + "\" {}";
        layer("chain.usda", chain.apply(499));
        assertThat(opinions(stage("def \"A\" (references = @chain.usda@</P0>) {}"), "/A"))
                .hasSize(501);

        layer("chain.usda", chain.apply(500));
        assertThatThrownBy(() -> open(Choices.AUTHORED)).hasMessage("the depth of arcs is 501, over the limit of 500");
    }

    @Test
    void arcsThatDoubleAtEachStepEndAtALimit() {
        String text = IntStream.range(0, 40)
                .mapToObj(i -> "def \"P%d\" (references = [</P%d>, </P%<d> (offset = 1)]) {}\n".formatted(i, i + 1))
                .collect(Collectors.joining());

        assertThatThrownBy(() -> stage(text)).hasMessageStartingWith("the number of arcs on one prim is 30,001");
    }
}
