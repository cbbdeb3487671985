package scenelens.format.obj;

import scenelens.format.BakingLosses;
import scenelens.format.WriteContext;
import scenelens.scene.Asset;
import scenelens.scene.Attribute;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;
import scenelens.util.Words;

/** Says what an asset holds that an OBJ cannot. */
final class ObjLosses {
    private ObjLosses() {}

    static void report(Asset asset, WriteContext context) {
        BakingLosses.report(asset, context);
        asset.shapes().stream().filter(Mesh.class::isInstance).forEach(shape -> report((Mesh) shape, context));
    }

    private static void report(Mesh mesh, WriteContext context) {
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
