package scenelens.format.obj;

import java.io.IOException;
import java.util.List;
import scenelens.format.io.NumberWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.normals.SharedVertices;
import scenelens.scene.Property;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** Writes an asset as OBJ, with transforms baked in. An OBJ's vertex order, polygons and groups come out as they went in. */
final class ObjWriter {
    private final WriteContext context;
    private final NumberWriter out;
    private final MtlWriter materials;
    private final ArrayWriter arrays;
    private final PrimitiveWriter primitives;
    private final List<Instance> instances;
    private final boolean numberingKept;
    private int written;

    private ObjWriter(Asset asset, WriteContext context, NumberWriter out) {
        this.context = context;
        this.out = out;
        this.instances = asset.instances();
        this.materials = new MtlWriter(asset, instances, context);
        this.arrays = new ArrayWriter(asset, out, context.progress());
        this.primitives = new PrimitiveWriter(out, materials, context);
        this.numberingKept = asset.conventions().listsCorners()
                && asset.origin() != null
                && asset.root() == asset.origin().asRead().root();
    }

    static void write(Asset asset, WriteContext context) throws IOException {
        try (NumberWriter out = new NumberWriter(context.files().open())) {
            ObjWriter writer = new ObjWriter(asset, context, out);
            for (String library : writer.materials.write()) {
                out.text("mtllib " + library + "\n");
            }
            if (writer.numberingKept) {
                writer.arrays.writeAllOf(asset);
            }
            writer.node(asset.root(), "");
            writer.tags(asset.stated().properties());
        }
    }

    /** A name that stays on its line and does not read back as a comment or a continuation. */
    static String oneLine(String name) {
        return Words.printable(name.replaceAll("\\s", " "))
                .strip()
                .replaceAll("(^| )#( |$)", "$1_$2")
                .replaceFirst("\\\\$", "_");
    }

    private void node(AssetNode node, String nameAbove) throws IOException {
        boolean objGroup = node.kind().equals("o") || node.kind().equals("g");
        if (objGroup) {
            header(node.kind(), node.name());
        }
        String name = node.name().isEmpty() ? nameAbove : node.name();
        for (int i = 0; i < node.shapes().size(); i++) {
            context.progress().step(written, instances.size());
            Instance instance = instances.get(written++);
            if (instance.shape() instanceof Mesh mesh) {
                String own = mesh.name().isEmpty() ? name : mesh.name();
                if (i > 0
                        || !(objGroup
                                || (written == 1 && own.isEmpty() && node.kind().equals(AssetNode.WHOLE_FILE)))) {
                    header("o", own.isEmpty() ? "mesh" + written : own);
                }
                mesh(instance, mesh);
            }
        }
        for (AssetNode child : node.children()) {
            node(child, name);
        }
    }

    private void header(String keyword, String name) throws IOException {
        out.text((keyword + " " + oneLine(name)).strip() + "\n");
    }

    private void mesh(Instance instance, Mesh mesh) throws IOException {
        Mesh fitted = ArrayWriter.fits(mesh) ? mesh : SharedVertices.of(mesh);
        primitives.write(instance, fitted, arrays.place(fitted, instance.world()));
        tags(mesh.stated().properties());
    }

    private void tags(List<Property> properties) throws IOException {
        for (Property property : properties) {
            if (property.name().equals("t") && numberingKept) {
                out.text("t " + oneLine(property.text()) + "\n");
            } else if (property.name().equals("t")) {
                context.lose("Subdivision tags, whose vertex and face numbers may no longer fit.");
            }
        }
    }
}
