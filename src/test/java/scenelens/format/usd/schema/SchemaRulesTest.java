package scenelens.format.usd.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.graph.Asset;

class SchemaRulesTest extends StageFixture {
    /** A stage with a gap, what trips the rule there, and what does not. */
    private record Case(Rule rule, String stage, String trips, String passes) {}

    private static final String MESH = "def Mesh 'M' {" + TRIANGLE + "%s }\n";
    private static final String INSTANCER =
            "def PointInstancer 'I' { point3f[] positions = [(0, 0, 0)]; def Cube 'C' {}\n%s }";
    private static final String READER = material("A", "color3f inputs:diffuseColor.connect = </A/T.outputs:rgb>", """
            def Shader 'T' { uniform token info:id = 'UsdUVTexture'; asset inputs:file = @a.png@; float2 inputs:st.connect = </A/R.outputs:result> }
            def Shader 'R' { uniform token info:id = 'UsdPrimvarReader_float2'; string inputs:varname = 'st' }""");

    private static final List<Case> CASES = List.of(
            new Case(
                    UsdSchemaRules.PRIMVAR_LENGTH,
                    MESH,
                    "float[] primvars:x = [1, 2] (interpolation = 'vertex')",
                    "float[] primvars:x = [1, 2]"),
            new Case(
                    UsdSchemaRules.PRIMVAR_LENGTH,
                    MESH.formatted("color3f[] primvars:displayColor = [(0, 0, 0), (0, 0, 0), (0, 0, 0)] %s"),
                    "",
                    "(interpolation = 'vertex')"),
            new Case(
                    UsdSchemaRules.PRIMVAR_LENGTH,
                    INSTANCER,
                    "rel prototypes = <C>; int[] protoIndices = [0, 0]",
                    "rel prototypes = <C>; int[] protoIndices = [0]"),
            new Case(UsdSchemaRules.TOPOLOGY, "def Mesh 'M' {" + TRIANGLE.replace("[3]", "[%s]") + "}", "4", "3"),
            new Case(UsdSchemaRules.TOPOLOGY, MESH, "int[] holeIndices = [1]", "int[] holeIndices = [0]"),
            new Case(
                    UsdSchemaRules.WRONG_EXTENT,
                    MESH,
                    "float3[] extent = [(0, 0, 0), (0.99, 1, 0)]",
                    "float3[] extent = [(0, 0, 0), (0.9999, 1, 0)]"),
            new Case(
                    UsdSchemaRules.WRONG_EXTENT,
                    MESH,
                    "float3[] extent = [(0, 0, 0), (2, 1, 0)]",
                    "float3[] extent = [(0, 0, 0), (1.01, 1, 0)]"),
            new Case(
                    UsdSchemaRules.WRONG_EXTENT,
                    "def Sphere 'S' { float3[] extent = [(-1, -1, -1), (1, 1, 1)]; double radius = %s }",
                    "2",
                    "1"),
            new Case(
                    UsdSchemaRules.DANGLING_BINDING,
                    MESH + material("A", "", ""),
                    "rel material:binding = </B>",
                    "rel material:binding = </A>"),
            new Case(
                    UsdSchemaRules.DANGLING_BINDING,
                    MESH + material("A", "", ""),
                    "rel material:binding = </A/S>",
                    "rel material:binding = None"),
            new Case(
                    UsdSchemaRules.DANGLING_BINDING,
                    material("A", "float inputs:opacity.connect = </%s.inputs:x>", ""),
                    "B",
                    "A"),
            new Case(
                    UsdSchemaRules.DANGLING_BINDING,
                    INSTANCER,
                    "int[] protoIndices = [0]; rel prototypes = </I>",
                    "int[] protoIndices = [0]; rel prototypes = <C>"),
            new Case(
                    UsdSchemaRules.DANGLING_BINDING,
                    "def SkelRoot 'R' { def Skeleton 'S' {}\n" + MESH + "}",
                    "rel skel:skeleton = </S>",
                    "rel skel:skeleton = </R/S>"),
            new Case(
                    UsdSchemaRules.MISSING_PRIMVAR,
                    READER
                            + MESH.formatted(
                                    "rel material:binding = </A>; float2[] primvars:%s = [(0, 0)] (interpolation = 'uniform')"),
                    "map1",
                    "st"),
            new Case(
                    UsdSchemaRules.SHADER_NOT_SHOWN,
                    material("A", "", "").replace("UsdPreviewSurface", "%s"),
                    "ND_standard_surface_surfaceshader",
                    "UsdPreviewSurface"),
            new Case(UsdSchemaRules.SHADER_NOT_SHOWN, READER.replace("a.png", "a.%s.png"), "<UDIM>", "1001"),
            new Case(
                    UsdSchemaRules.SHADER_NOT_SHOWN,
                    MESH.formatted("rel material:binding = </Looks/A>") + "def 'Looks' (references = @looks.%s@) {}",
                    "mtlx",
                    "usda"),
            new Case(
                    UsdSchemaRules.OTHER_PURPOSE,
                    MESH,
                    "uniform token purpose = 'guide'",
                    "uniform token purpose = 'render'"),
            new Case(
                    UsdSchemaRules.CAGE,
                    "def Mesh 'M' {" + TWO_FACES + "%s }",
                    "",
                    "uniform token subdivisionScheme = 'none'"),
            new Case(FileRules.SKIPPED, "def %s 'A' {}", "NurbsPatch", "Scope"),
            new Case(
                    FileRules.SKIPPED, "def Camera 'A' { float focalLength.timeSamples = {%s} }", "0: 1, 1: 2", "0: 1"),
            new Case(
                    FileRules.MISSING_REFERENCE,
                    "def Volume 'V' { rel field:density = <F>\ndef OpenVDBAsset 'F' { asset filePath = @%s@ } }",
                    "gone.vdb",
                    ""));

    @TestFactory
    Stream<DynamicTest> eachRuleTripsOnItsCaseAndNotOnTheNearMiss() {
        return CASES.stream()
                .map(one -> DynamicTest.dynamicTest(one.rule.id() + " " + one.trips, () -> {
                    assertThat(read(one.stage.formatted(one.trips)).findings())
                            .filteredOn(finding -> finding.rule().equals(one.rule))
                            .extracting(Finding::count)
                            .containsExactly(1L);
                    assertThat(read(one.stage.formatted(one.passes)).findings())
                            .extracting(Finding::rule)
                            .doesNotContain(one.rule, FileRules.BAD_STATEMENT);
                }));
    }

    @Test
    void everyRuleHasACase() {
        assertThat(CASES.stream()
                        .map(Case::rule)
                        .filter(rule -> rule.id().startsWith("usd."))
                        .distinct())
                .hasSize(UsdSchemaRules.class.getFields().length);
    }

    @Test
    void aFindingGivesTheLineTheLengthsAndALikelyCause() throws IOException {
        Asset asset = read(MESH.formatted("float[] primvars:x = [1] (interpolation = 'vertex')"));

        assertThat(asset.meshes().get(0).attributes()).hasSize(1);
        assertThat(asset.findings())
                .filteredOn(finding -> finding.rule().equals(UsdSchemaRules.PRIMVAR_LENGTH))
                .extracting(Finding::message, Finding::location)
                .containsExactly(tuple(
                        "/M.primvars:x has 1 value, but needs 3 for the interpolation \"vertex\". It is not used. That many would fit \"constant\".",
                        Location.atLine(folder.resolve("case.usda"), 4)));
    }
}
