package scenelens.format;

import java.util.List;
import scenelens.geometry.Undrawable;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Mesh;
import scenelens.scene.Shape;
import scenelens.scene.rule.FileRules;
import scenelens.util.Words;

/** Says what an asset loses in a format that has no graph, where every instance is written in world space. */
public final class BakingLosses {
    private BakingLosses() {}

    public static void report(Asset asset, WriteContext context) {
        List<AssetNode> nodes = asset.root().distinctNodes();
        boolean nested =
                nodes.stream().anyMatch(node -> node != asset.root() && node.transform() != AssetNode.IDENTITY);
        if (nested || asset.instances().size() > asset.shapes().size()) {
            context.lose("The hierarchy and sharing: transforms are baked in, and each instance is written in full.");
        }
        ofAnyMeshFormat(asset, context);
    }

    /** What was lost in reading already, and so in any format. */
    public static void ofReading(Asset asset, WriteContext context) {
        if (asset.findings().stream().anyMatch(finding -> finding.rule() == FileRules.SKIPPED)) {
            context.lose("What reading skipped; info lists it.");
        }
        if (asset.findings().stream().anyMatch(finding -> finding.rule() == FileRules.NOT_UTF8)) {
            context.lose("The letters of names that are not UTF-8. Give --encoding to keep them.");
        }
    }

    /** What no format but OpenSceneGraph keeps, and what none does. */
    public static void ofAnyMeshFormat(Asset asset, WriteContext context) {
        List<AssetNode> nodes = asset.root().distinctNodes();
        if (nodes.stream()
                .anyMatch(
                        node -> node.shownChildren() != null && node.children().size() > 1)) {
            context.lose("The choice among the children of a switch or level of detail: all of them are written.");
        }
        if (nodes.stream().anyMatch(node -> !node.externalFiles().isEmpty())) {
            context.lose("References to other scene files.");
        }
        ofReading(asset, context);
        for (Shape shape : asset.shapes()) {
            if (!(shape instanceof Mesh mesh)) {
                context.lose("The shape " + Words.quoted(shape.name()) + ", which is no mesh.");
            } else if (!Undrawable.of(mesh).brokenPrimitives().isEmpty()) {
                context.lose("Primitives with a position index out of range.");
            }
        }
    }
}
