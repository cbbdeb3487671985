package scenelens.format.usd.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.Archive;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdFile;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.NamedLayer;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.UsdRules;
import scenelens.util.Words;

/** Checks what layers say about themselves, and the packages that hold them. */
final class LayerReview {
    private static final int ALIGNMENT = 64;
    private static final Set<String> PACKABLE =
            Set.of("usd", "usda", "usdc", "usdz", "png", "jpg", "jpeg", "exr", "avif", "m4a", "mp3", "wav");

    private final Stage stage;
    private final FindingLog log;

    LayerReview(Stage stage, FindingLog log) {
        this.stage = stage;
        this.log = log;
    }

    void run() throws IOException {
        defaultPrim(stage.rootLayer());
        Set<UsdFile> packages = new LinkedHashSet<>();
        for (NamedLayer named : stage.namedLayers()) {
            Layer layer = named.layer();
            if (layer != null) {
                conventions(layer);
                relocates(layer);
                for (UsdFile file = layer.file(); file.isMember(); file = file.container()) {
                    packages.add(file.container());
                }
            }
        }
        for (UsdFile file : packages) {
            stage.layers().archive(file).members().forEach(member -> member(file, member));
        }
    }

    private void defaultPrim(Layer root) {
        UsdPath path = root.defaultPrim();
        String stated = root.root().text(Fields.DEFAULT_PRIM);
        if (stated.isEmpty() && !stage.root().allChildren().isEmpty()) {
            add(
                    UsdRules.DEFAULT_PRIM,
                    "",
                    root,
                    Fields.DEFAULT_PRIM,
                    "The root layer names no default prim, so a reference to this file has to name a prim.");
        } else if (!stated.isEmpty() && (path == null || (stage.prim(path) == null && path.depth() == 1))) {
            add(
                    UsdRules.DEFAULT_PRIM,
                    "",
                    root,
                    Fields.DEFAULT_PRIM,
                    "The default prim " + Words.quoted(stated)
                            + " is not on the stage, so a reference to this file brings nothing.");
        }
    }

    private void conventions(Layer layer) {
        Spec root = stage.rootLayer().root();
        double metres = layer.root().number(Fields.METERS_PER_UNIT, stage.metersPerUnit());
        if (!layer.equals(stage.rootLayer()) && Math.abs(metres / stage.metersPerUnit() - 1) > 1e-5) {
            add(
                    UsdRules.UNITS_DIFFER,
                    Words.number(metres),
                    layer,
                    Fields.METERS_PER_UNIT,
                    layer.file().name() + " has " + Words.number(metres)
                            + " metres per unit, and the stage " + Words.number(stage.metersPerUnit())
                            + byDefault(root, Fields.METERS_PER_UNIT)
                            + ". USD converts nothing, so see that a transform scales its content by "
                            + Words.number(metres / stage.metersPerUnit()) + ".");
        }
        String up = layer.root().text(Fields.UP_AXIS);
        if (!layer.equals(stage.rootLayer())
                && !up.isEmpty()
                && !up.equals(stage.upAxis().name())) {
            add(
                    UsdRules.UP_AXIS_DIFFERS,
                    up,
                    layer,
                    Fields.UP_AXIS,
                    layer.file().name() + " has the up axis " + Words.quoted(up) + ", and the stage "
                            + Words.quoted(stage.upAxis().name()) + byDefault(root, Fields.UP_AXIS)
                            + ". USD turns nothing, so see that a transform does.");
        }
    }

    private static String byDefault(Spec root, String field) {
        return root.field(field) == null ? " by default" : "";
    }

    private void relocates(Layer layer) {
        if (layer.root().field(Fields.LAYER_RELOCATES) instanceof Value.Relocates relocates
                && !relocates.moves().isEmpty()) {
            log.add(
                    "relocates",
                    PrimReview.relocated(relocates, layer).at(layer.location(layer.root(), Fields.LAYER_RELOCATES)));
        }
    }

    private void member(UsdFile container, Archive.Member member) {
        List<String> faults = new ArrayList<>();
        if (member.compressed()) {
            faults.add("is compressed");
        } else if (member.offset() % ALIGNMENT != 0) {
            faults.add("does not start at a multiple of " + ALIGNMENT + " bytes");
        }
        if (member.name().startsWith("/") || ("/" + member.name()).contains("/../")) {
            faults.add("has a name that leads out of the package");
        }
        if (!PACKABLE.contains(container.member(member.name()).extension())) {
            faults.add("is of a kind that a package may not hold");
        }
        for (String words : faults) {
            log.add(
                    container + words,
                    Finding.of(
                                    UsdRules.PACKAGE,
                                    1,
                                    Words.quoted(member.name()) + " in " + container.name() + " " + words
                                            + ". Other programs may refuse the package; pack it with usdzip.")
                            .at(
                                    container.isMember()
                                            ? Location.inFile(container.path())
                                            : Location.atOffset(container.path(), member.offset())));
        }
    }

    private void add(Rule rule, String kind, Layer layer, String field, String message) {
        log.add(kind, Finding.of(rule, 1, message).at(layer.location(layer.root(), field)));
    }
}
