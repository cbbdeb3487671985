package scenelens.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import scenelens.format.Formats;
import scenelens.format.usd.UsdFiles;
import scenelens.option.Settings;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.UsdRules;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** The cases of {@link RuleCasesTest} for how USD layers are composed and packed. */
final class StageCases {
    private static final String LOOKS = "def \"A\" (variantSets = \"v\"%s) {\nvariantSet \"v\" = { \"x\" {} }\n}";
    private static final String PAYLOAD = "def \"A\" (payload = @part.usda@) {}";
    private static final String PART = "(defaultPrim = \"P\")\ndef \"P\" {\ndef \"Leaf\" {}\n}";

    static final List<RuleCasesTest.Case> ALL = List.of(
            root(UsdRules.UNRESOLVED_LAYER, "(subLayers = [@gone.usda@])", "(subLayers = [@part.usda@])"),
            part(UsdRules.UNRESOLVED_LAYER, null, PART),
            root(
                    UsdRules.UNRESOLVED_PRIM,
                    "def \"A\" (references = @part.usda@</Gone>) {}",
                    "def \"A\" (references = @part.usda@</P/Leaf>) {}"),
            part(UsdRules.UNRESOLVED_PRIM, "def \"P\" {}", PART),
            root(UsdRules.ARC_CYCLE, "(subLayers = [@root.usda@])", "(subLayers = [@part.usda@, @./part.usda@])"),
            root(
                    UsdRules.ARC_CYCLE,
                    "def \"A\" {\ndef \"B\" (references = </A>) {}\n}",
                    "def \"A\" {}\ndef \"B\" (references = </A>) {}"),
            root(
                    UsdRules.BAD_ARC,
                    "(subLayers = [@part.usda@ (scale = 0)])",
                    "(subLayers = [@part.usda@ (scale = 0.5)])"),
            root(UsdRules.UNKNOWN_VARIANT, selecting("y"), selecting("x")),
            root(UsdRules.NO_VARIANT, LOOKS.formatted(""), selecting("")),
            root(UsdRules.DEFAULT_PRIM, "def \"P\" {}", PART),
            root(
                    UsdRules.DEFAULT_PRIM,
                    "(defaultPrim = \"Q\")\ndef \"P\" {}",
                    "(defaultPrim = \"P\"; subLayers = [@part.usda@])"),
            part(
                    UsdRules.UNITS_DIFFER,
                    PART.replace("(", "(metersPerUnit = 1; "),
                    PART.replace("(", "(metersPerUnit = 0.01; ")),
            part(
                    UsdRules.UP_AXIS_DIFFERS,
                    PART.replace("(", "(upAxis = \"Z\"; "),
                    PART.replace("(", "(upAxis = \"Y\"; ")),
            root(UsdRules.DANGLING_OVER, over("", "Renamed"), over("", "Leaf")),
            root(UsdRules.DANGLING_OVER, over("; instanceable = true", "Leaf"), over("; instanceable = false", "Leaf")),
            root(
                    UsdRules.DANGLING_OVER,
                    "over \"Kit\" {\ndef \"B\" {}\n}",
                    "over \"Kit\" {\ndef \"B\" {}\n}\ndef \"A\" (references = </Kit/B>) {}"),
            root(
                    UsdRules.DANGLING_OVER,
                    "def \"A\" {\nover \"Kit\" {\ndef \"B\" {}\n}\n}",
                    "def PointInstancer \"A\" {\nrel prototypes = </A/Kit/B>\nover \"Kit\" {\ndef \"B\" {}\n}\n}"),
            part(
                    UsdRules.TARGET_OUTSIDE,
                    PART.replace("def \"Leaf\"", "rel r = </Looks>\ndef \"Leaf\""),
                    PART.replace("def \"Leaf\"", "rel r = </P/Leaf>\ndef \"Leaf\"")),
            root(UsdRules.ABSOLUTE_PATH, "(subLayers = [@C:/art/part.usda@])", "(subLayers = [@./part.usda@])"),
            root(
                    UsdRules.NOT_COMPOSED,
                    "def \"A\" (clips = { dictionary default = { asset[] assetPaths = [@part.usda@] } }) {}",
                    PAYLOAD),
            root(UsdRules.NOT_COMPOSED, "(relocates = { </A/Leaf>: </A/Twig> })\n" + PAYLOAD, PAYLOAD),
            root(UsdRules.NOT_COMPOSED, "(subLayers = [@studio:props/part.usda@])", PAYLOAD),
            root(UsdRules.NOT_COMPOSED, "(subLayers = [@`\"${SHOT}.usda\"`@])", PAYLOAD),
            root(UsdRules.NOT_COMPOSED, "def \"A\" {\ndouble x.spline = { 1: 5; post held, }\n}", PAYLOAD),
            root(UsdRules.ABSOLUTE_PATH, dome("/art/sky.exr"), dome("./sky.exr")),
            root(FileRules.MISSING_REFERENCE, dome("sky.exr"), dome("a.png")),
            chosen(UsdRules.UNLOADED, PAYLOAD, "unload", "/A", "/B"),
            chosen(UsdRules.UNUSED_CHOICE, PAYLOAD, "unload", "/B", "/A"),
            chosen(UsdRules.UNUSED_CHOICE, selecting("x"), "variant", "v=y", "v=x"),
            chosen(UsdRules.UNUSED_CHOICE, selecting("x"), "variant", "/A{w=x}", "/A{v=x}"),
            new RuleCasesTest.Case(
                    UsdRules.PACKAGE,
                    1,
                    folder -> Formats.read(UsdFiles.zip(folder.resolve("a.usdz"), "a.usda", UsdFiles.text(PART))),
                    folder -> packed(folder, "a.png")),
            new RuleCasesTest.Case(
                    UsdRules.PACKAGE, 1, folder -> packed(folder, "a.tga"), folder -> packed(folder, "a.JPG")),
            new RuleCasesTest.Case(
                    UsdRules.PACKAGE, 1, folder -> packed(folder, "../a.png"), folder -> packed(folder, "a..png")));

    private StageCases() {}

    private static String selecting(String variant) {
        return LOOKS.formatted("; variants = { string v = \"" + variant + "\" }");
    }

    private static String dome(String picture) {
        return "def DomeLight \"Sky\" {\nasset inputs:texture:file = @" + picture + "@\n}";
    }

    private static String over(String metadata, String child) {
        return "def \"A\" (references = @part.usda@" + metadata + ") {\nover \"" + child + "\" {}\n}";
    }

    private static RuleCasesTest.Case root(Rule rule, String trips, String passes) {
        return new RuleCasesTest.Case(
                rule,
                1,
                folder -> read(folder, trips, PART, Settings.DEFAULTS),
                folder -> read(folder, passes, PART, Settings.DEFAULTS));
    }

    /** Of the layer that a payload names; null for one that is no layer at all. */
    private static RuleCasesTest.Case part(Rule rule, String trips, String passes) {
        return new RuleCasesTest.Case(
                rule,
                1,
                folder -> read(folder, PAYLOAD, trips, Settings.DEFAULTS),
                folder -> read(folder, PAYLOAD, passes, Settings.DEFAULTS));
    }

    private static RuleCasesTest.Case chosen(Rule rule, String root, String flag, String trips, String passes) {
        return new RuleCasesTest.Case(
                rule,
                1,
                folder -> read(folder, root, PART, new Settings(Map.of(flag, trips))),
                folder -> read(folder, root, PART, new Settings(Map.of(flag, passes))));
    }

    private static Asset read(Path folder, String root, String part, Settings settings) throws IOException {
        Files.write(folder.resolve("part.usda"), part == null ? new byte[100] : UsdFiles.text(part));
        return Formats.read(Formats.context(
                UsdFiles.layer(folder.resolve("root.usda"), root), StandardCharsets.UTF_8, settings, Progress.NONE));
    }

    private static Asset packed(Path folder, String second) throws IOException {
        return Formats.read(UsdFiles.pack(
                folder.resolve("a.usdz"),
                List.of(Map.entry("a.usda", UsdFiles.text(PART)), Map.entry(second, new byte[5]))));
    }
}
