package scenelens.format.usd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Checker;
import scenelens.cli.Run;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.scene.Location;
import scenelens.scene.composition.Composition;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.UsdRules;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** The totals that are expected of the market sample are OpenUSD 25.11's, with the same selections in a session layer. */
class UsdReaderTest {
    private static final String MARKET = "samples/market.usda";
    private static final String TRIANGLE = """
            (defaultPrim = "T")
            def Mesh "T" {
                int[] faceVertexCounts = [3]
                int[] faceVertexIndices = [0, 1, 2]
                point3f[] points = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
            }""";

    @TempDir
    Path folder;

    private static JsonNode info(Object... arguments) throws IOException {
        return Run.of(Stream.concat(Stream.of("info", "--json"), Stream.of(arguments))
                        .toArray())
                .json()
                .get(0);
    }

    private static int triangles(Object... arguments) throws IOException {
        return info(arguments).at("/totals/triangles").asInt(-1);
    }

    private static List<String> opinions(Object... arguments) {
        return Run.of(Stream.concat(Stream.of("info", "--opinions"), Stream.of(arguments))
                        .toArray())
                .out()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
    }

    @Test
    void infoListsLayersAndWhatCanBeChosen() throws IOException {
        JsonNode info = info(MARKET);
        assertThat(info.at("/totals/triangles").asInt()).isEqualTo(5324);
        assertThat(info.at("/usd/prims").asInt()).isEqualTo(61);
        assertThat(info.at("/usd/layers"))
                .map(JsonNode::asText)
                .containsExactly(
                        "market.usda",
                        "market/layout.usda",
                        "market/cart.usda",
                        "market/cart-geometry.usdc",
                        "market/lamp.usda");
        assertThat(info.at("/usd/variantSets/0"))
                .hasToString(
                        "{\"prim\":\"/Market/Fruit\",\"name\":\"paint\",\"selected\":\"red\",\"variants\":[\"blue\",\"green\",\"red\"]}");
        assertThat(info.at("/usd/payloads")).map(JsonNode::asText).containsExactly("/Market/Fruit", "/Market/Pottery");
        assertThat(info.at("/findings"))
                .allMatch(finding -> finding.get("severity").asText().equals("info"));
    }

    @Test
    void flagsSelectVariantsPayloadsAndPurposes() throws IOException {
        // Fifteen oranges have 300 triangles more than fifteen jugs, a cart's payload has 652, and its guide 12.
        assertThat(triangles(MARKET, "--variant", "goods=jugs")).isEqualTo(5324 - 300);
        assertThat(triangles(MARKET, "--variant", "/Market/Pottery{goods=oranges}"))
                .isEqualTo(5324 + 300);
        assertThat(triangles(MARKET, "--variant", "Market/Fruit{goods=oranges}", "--variant", "goods=jugs"))
                .isEqualTo(5324);
        assertThat(triangles(MARKET, "--unload", "/")).isEqualTo(5324 - 2 * 652);
        assertThat(triangles(MARKET, "--unload", "/", "--load", "/Market/Fruit"))
                .isEqualTo(5324 - 652);
        assertThat(triangles(MARKET, "--purpose", "render,guide")).isEqualTo(5324 + 24);
        assertThat(Run.of("info", MARKET, "--variant", "jugs").status()).isEqualTo(2);
        assertThat(Run.of("info", MARKET, "--unload", "/Market.points").status())
                .isEqualTo(2);
    }

    @Test
    void opinionsComeStrongestFirstWithTheirLayerAndLine() throws IOException {
        Path root = UsdFiles.layer(
                folder.resolve("root.usda"), "(subLayers = [@sub/a.usda@ (offset = 24)])\nover \"A\" {\ndouble x\n}");
        UsdFiles.layer(
                folder.resolve("sub/a.usda"),
                "def \"A\" (references = @b.usda@</B>) {\ndouble x = 1\ndouble x.timeSamples = { 0: 10, 48: 20 }\nrel r = </A>\n}");
        UsdFiles.layer(folder.resolve("sub/b.usda"), "def \"B\" {\ndouble x = 3\nprepend rel r = </B/Part>\n}");
        assertThat(opinions("/A.x", root, "--time", 2))
                .containsExactly(
                        "x = 15 at 48, of 2 samples from 24 to 72",
                        "decides sub/a.usda:4 [sublayer (offset 24, scale 1)] 15 at 48, of 2 samples from 24 to 72",
                        "overridden sub/a.usda:3 [sublayer (offset 24, scale 1)] 1",
                        "overridden sub/b.usda:3 [reference b.usda</B> (offset 24, scale 1)] 3");
        assertThat(opinions("/A.r", root))
                .map(line -> line.replaceAll(" \\[.*]", ""))
                .containsExactly("r = </A>", "decides sub/a.usda:5 </A>", "overridden sub/b.usda:4 prepend </B/Part>");
        assertThat(Run.of("info", root, "--opinions", "/Gone").status()).isEqualTo(2);
    }

    @Test
    void whatInstancesShareIsToldInThePathsOfTheOneThatIsAskedFor() {
        assertThat(opinions("/Market/Lamp3/Glass.material:binding", MARKET).get(0))
                .isEqualTo("material:binding = </Market/Lamp3/Looks/Glass>");
    }

    @Test
    void aFindingNamesTheLayerAndLineAndAMissingLayerStopsAnExport() throws IOException {
        Path root = UsdFiles.layer(folder.resolve("root.usda"), "(subLayers = [@parts/a.usda@])");
        Path part = UsdFiles.layer(
                folder.resolve("parts/a.usda"), TRIANGLE + "\ndef \"B\" (\nreferences = @gone.usda@\n) {}");
        Asset asset = Formats.read(root);
        List<Finding> findings = Checker.check(asset, Progress.NONE);
        assertThat(findings)
                .map(Finding::rule, Finding::location)
                .contains(
                        tuple(UsdRules.UNRESOLVED_LAYER, Location.atLine(part, 9)),
                        tuple(MeshRules.BOUNDARY_EDGE, Location.atLine(part, 3)));
        assertThat(findings.get(0).message())
                .contains(folder.resolve("parts/gone.usda") + " and " + folder.resolve("gone.usda"));
        assertThat(asset.companions())
                .containsExactly(part, folder.resolve("parts/gone.usda"), folder.resolve("gone.usda"));
        assertThat(Run.of("convert", root, folder.resolve("a.obj")).status()).isEqualTo(3);
        assertThat(Run.of("convert", root, folder.resolve("a.obj"), "--partial").status())
                .isZero();
    }

    @Test
    void customAttributesAndKindsAreComparedAndAnExportNamesTheirLoss() throws IOException {
        String tagged =
                TRIANGLE.replace("\"T\" {", "\"T\" (kind = \"component\") {\ncustom int userProperties:lod = 1");
        Path old = UsdFiles.layer(folder.resolve("old.usda"), tagged);
        Path now = UsdFiles.layer(
                folder.resolve("new.usda"), tagged.replace("lod = 1", "lod = 2").replace("component", "group"));
        assertThat(Run.of("diff", old, now).out()).contains("userProperties:lod", "component", "group");
        assertThat(Run.of("diff", old, old).status()).isZero();
        assertThat(Run.of("convert", old, folder.resolve("a.glb")).err()).contains("Custom attributes");
    }

    @Test
    void layersAsWindowsSavesAndNamesThemReadLikeCleanOnes() throws IOException {
        Path part = UsdFiles.layer(folder.resolve("my parts/Tri.usda"), TRIANGLE);
        Files.writeString(part, "\uFEFF" + Files.readString(part).replace("\n", "\r\n"));
        Path root = UsdFiles.layer(folder.resolve("ROOT.USD"), "def \"A\" (references = @.\\My Parts\\tri.usda@) {}");
        assertThat(triangles(root)).isEqualTo(1);
        assertThat(Formats.read(root).findings()).map(Finding::rule).contains(FileRules.PATH_GUESSED);
        assertThat(opinions("/A.points", root).get(1)).startsWith("decides my parts/Tri.usda:6 ");
    }

    @Test
    void earlyLayersHaveOtherTypeNamesAndStrayBytesAfterASectionsName() throws IOException {
        assertThat(triangles(UsdFiles.layer(folder.resolve("a.usda"), TRIANGLE.replace("point3f", "PointFloat"))))
                .isEqualTo(1);
        String crate = Files.readString(Path.of("samples/market/cart-geometry.usdc"), StandardCharsets.ISO_8859_1);
        assertThat(crate).contains("STRINGS\0\0");
        assertThat(triangles(Files.writeString(
                        folder.resolve("a.usdc"),
                        crate.replace("STRINGS\0\0", "STRINGS\0x"),
                        StandardCharsets.ISO_8859_1)))
                .isEqualTo(652);
    }

    @Test
    void aPackageFindsItsOwnMembersAndNothingOutsideItself() throws IOException {
        UsdFiles.layer(folder.resolve("outside.usda"), TRIANGLE);
        Path pack = UsdFiles.pack(
                folder.resolve("a.usdz"),
                List.of(
                        Map.entry(
                                "set/root.usda",
                                UsdFiles.text(
                                        "(subLayers = [@./deep/a.usda@])\ndef \"Out\" (references = @../../outside.usda@) {}")),
                        Map.entry("set/deep/a.usda", UsdFiles.text("def \"In\" (references = @t.usda@) {}")),
                        Map.entry("set/t.usda", UsdFiles.text(TRIANGLE))));
        assertThat(triangles(pack)).isEqualTo(1);
        Asset asset = Formats.read(pack);
        assertThat(asset.findings().get(0).message()).contains("outside its package");
        Composition composition = Objects.requireNonNull(Composition.of(asset));
        Location in = composition.find("/In").location();
        assertThat(composition.lines(in.file()).get((int) in.line() - 1))
                .isEqualTo("def \"In\" (references = @t.usda@) {}");
        assertThat(composition.partAt(in).path()).isEqualTo("/In");
        assertThat(composition.lines(pack)).hasSize(3);
    }

    @Test
    void aComposedStageSurvivesDamageInEachForm() throws IOException {
        UsdFiles.layer(folder.resolve("t.usda"), TRIANGLE);
        String root = """
                (subLayers = [@t.usda@ (offset = 2)])
                class "C" { def "D" (specializes = </T>) {} }
                def "A" (inherits = </C>; instanceable = true; variantSets = "v"; variants = { string v = "x" }) {
                    variantSet "v" = { "x" (payload = @t.usda@) {} }
                }""";
        Damage.assertSurvives(UsdFiles.layer(folder.resolve("root.usda"), root));
        Damage.assertSurvives(UsdFiles.pack(
                folder.resolve("root.usdz"),
                List.of(Map.entry("root.usda", UsdFiles.text(root)), Map.entry("t.usda", UsdFiles.text(TRIANGLE)))));
        Damage.assertSurvives(Files.copy(Path.of("samples/market/cart-geometry.usdc"), folder.resolve("cart.usdc")));
    }
}
