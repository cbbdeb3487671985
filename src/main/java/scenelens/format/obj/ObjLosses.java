package scenelens.format.obj;

import java.util.List;
import scenelens.format.WriteContext;
import scenelens.geometry.Undrawable;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Attribute;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;
import scenelens.scene.Shape;
import scenelens.scene.rule.FileRules;
import scenelens.util.Words;

/** Says what an asset holds that an OBJ cannot. */
final class ObjLosses {
    private ObjLosses() {}

    static void report(Asset asset, WriteContext context) {
        List<AssetNode> nodes = asset.root().distinctNodes();
        if (!asset.format().equals("obj")
                && (asset.root().depth() > 2
                        || asset.instances().size() > asset.shapes().size())) {
            context.lose("The hierarchy and sharing: transforms are baked in, and each instance becomes an object.");
        }
        if (nodes.stream()
                .anyMatch(
                        node -> node.shownChildren() != null && node.children().size() > 1)) {
            context.lose("The choice among the children of a switch or level of detail: all of them are written.");
        }
        if (nodes.stream().anyMatch(node -> !node.externalFiles().isEmpty())) {
            context.lose("References to other scene files.");
        }
        if (asset.findings().stream().anyMatch(finding -> finding.rule() == FileRules.SKIPPED)) {
            context.lose("What reading skipped; info lists it.");
        }
        if (asset.findings().stream().anyMatch(finding -> finding.rule() == FileRules.NOT_UTF8)) {
            context.lose("The letters of names that are not UTF-8. Give --encoding to keep them.");
        }
        for (Shape shape : asset.shapes()) {
            if (shape instanceof Mesh mesh) {
                report(mesh, context);
            } else {
                context.lose("The shape " + Words.quoted(shape.name()) + ", which is no mesh.");
            }
        }
    }

    private static void report(Mesh mesh, WriteContext context) {
        if (!Undrawable.of(mesh).brokenPrimitives().isEmpty()) {
            context.lose("Primitives with a position index out of range.");
        }
        for (Attribute attribute : mesh.attributes()) {
            boolean kept = attribute.semantic() == Attribute.Semantic.TEXCOORD
                    ? attribute == ArrayWriter.texcoords(mesh)
                    : attribute.semantic() == Attribute.Semantic.OTHER
                            ? attribute == ArrayWriter.weights(mesh)
                            : attribute.unit() == 0;
            if (!kept && attribute.binding() != Attribute.Binding.OFF) {
                context.lose("The attribute " + Words.quoted(attribute.label()) + ".");
            }
        }
        if (mesh.sets().stream()
                .anyMatch(set -> set.mode() == Mode.TRIANGLE_STRIP
                        || set.mode() == Mode.TRIANGLE_FAN
                        || set.mode() == Mode.QUAD_STRIP)) {
            context.lose("Strips and fans: their triangles and quads are written one by one.");
        }
    }
}
