package scenelens.format.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.FileNames;
import scenelens.format.io.WriteContext;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Trs;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;

/** Writes an asset as glTF or GLB. A node has one parent there, so shared nodes are repeated; meshes stay shared. */
final class GltfWriting {
    private final Asset asset;
    private final WriteContext context;
    private final ObjectNode gltf = JsonNodeFactory.instance.objectNode();
    private final BufferBuilder buffer = new BufferBuilder(gltf);
    private final RigWriter rigs = new RigWriter(gltf, buffer);
    private final MaterialWriter materials;
    private final List<Instance> instances;

    /** -1 where nothing is drawn. */
    private final Map<Content, Integer> meshIndices = new HashMap<>();

    private int placed;
    private boolean hides;

    /** All that a glTF mesh depends on. {@code baked} is a transform that no node holds. */
    private record Content(List<Shape> shapes, Material inherited, Matrix4dc baked) {}

    GltfWriting(Asset asset, WriteContext context) {
        this.asset = asset;
        this.context = context;
        this.materials = new MaterialWriter(gltf, buffer, context);
        this.instances = asset.instances();
    }

    void write() throws IOException {
        GltfNotes.restate(
                asset.stated(), gltf.putObject("asset").put("version", "2.0").put("generator", "Scenelens"));
        AssetNode root = asset.root();
        gltf.put(
                "scene",
                asset.hasScenes() ? Objects.requireNonNull(root.shownChildren()).nextSetBit(0) : 0);
        for (AssetNode scene : asset.hasScenes() ? root.children() : List.of(root)) {
            BufferBuilder.add(gltf, "scenes", scene(scene));
        }
        materials.finish(asset);
        rigs.finish(root.rigs());
        save(buffer.bytes());
        if (asset.upAxis() != UpAxis.Y) {
            context.note(
                    "The coordinates are kept, with Z up. glTF viewers take Y for up: give --up-axis y to turn the scene.");
        }
    }

    /** A root that only groups is the scene itself. */
    private ObjectNode scene(AssetNode root) throws FileException {
        ObjectNode scene = gltf.objectNode();
        boolean onlyGroups = root.shapes().isEmpty()
                && root.transform() == AssetNode.IDENTITY
                && !root.children().isEmpty()
                && root.rigging() == null
                && !RigWriter.hasScatteredJoints(root);
        if (onlyGroups) {
            describe(root, scene);
            children(root, AssetNode.IDENTITY, scene.putArray("nodes"));
        } else {
            node(root, true, AssetNode.IDENTITY, scene.putArray("nodes"));
        }
        return scene;
    }

    private static void describe(AssetNode source, ObjectNode into) {
        if (!source.name().isEmpty()) {
            into.put("name", source.name());
        }
        GltfNotes.restate(source.stated(), into);
    }

    /** A file's root below an added transform needs no node of its own. */
    private void children(AssetNode parent, Matrix4dc baked, ArrayNode indices) throws FileException {
        BitSet shown = parent.shownChildren();
        for (int c = 0; c < parent.children().size(); c++) {
            AssetNode child = parent.children().get(c);
            if (parent.kind().equals(AssetNode.ADDED_TRANSFORM)
                    && child.kind().equals(AssetNode.WHOLE_FILE)
                    && child.transform() == AssetNode.IDENTITY
                    && child.rigging() == null
                    && child.shapes().isEmpty()
                    && !child.children().isEmpty()) {
                children(child, baked, indices);
            } else {
                node(child, shown == null || shown.get(c), baked, indices);
            }
        }
    }

    private void node(AssetNode source, boolean shown, Matrix4dc bakedAbove, ArrayNode indices) throws FileException {
        ObjectNode node = gltf.objectNode();
        int index = BufferBuilder.add(gltf, "nodes", node);
        indices.add(index);
        NodeRig rigging = source.rigging();
        Trs rest = rigging == null ? null : rigging.rest();
        describe(source, node);
        if (!shown) {
            hide(node);
        }
        Matrix4dc baked = AssetNode.IDENTITY;
        if (rest != null && bakedAbove == AssetNode.IDENTITY) {
            RigWriter.place(rest, node);
        } else if (bakedAbove != AssetNode.IDENTITY || !isMoveTurnAndScale(source.transform())) {
            baked = bakedAbove.mul(source.transform(), new Matrix4d());
            context.lose("Transforms that shear or flatten: they are baked into the meshes below them.");
        } else {
            place(source.transform(), node);
        }
        shapes(source, baked, node);
        if (rigging != null) {
            rigs.node(rigging, index);
        }
        if (!source.children().isEmpty()) {
            children(source, baked, node.withArrayProperty("children"));
        }
    }

    private void hide(ObjectNode node) {
        node.withObjectProperty("extensions").putObject(Extensions.VISIBILITY).put("visible", false);
        if (!hides) {
            hides = true;
            gltf.withArrayProperty("extensionsUsed").add(Extensions.VISIBILITY);
            context.note("Hidden nodes are written and marked with " + Extensions.VISIBILITY
                    + ", which older programs ignore. --exclude leaves them out.");
        }
    }

    /** JSON holds any number of digits, so a far translation stays exact. */
    private static void place(Matrix4dc transform, ObjectNode node) {
        if (transform.equals(AssetNode.IDENTITY, 0)) {
            return;
        }
        Vector3d offset = transform.getTranslation(new Vector3d());
        if (transform.equals(new Matrix4d().translation(offset), 0)) {
            node.putArray("translation").add(offset.x).add(offset.y).add(offset.z);
        } else {
            Arrays.stream(transform.get(new double[16])).forEach(node.putArray("matrix")::add);
        }
    }

    private static boolean isMoveTurnAndScale(Matrix4dc transform) {
        List<Vector3d> axes = IntStream.range(0, 3)
                .mapToObj(c -> transform.getColumn(c, new Vector3d()).normalize())
                .toList();
        return transform.isAffine()
                && transform.isFinite()
                && IntStream.range(0, 3).allMatch(c -> Math.abs(axes.get(c).dot(axes.get((c + 1) % 3))) < 1e-6);
    }

    /** Positions are floats, so those that lie far out are written from an origin near them, which a node holds. */
    private void shapes(AssetNode source, Matrix4dc baked, ObjectNode node) throws FileException {
        List<Instance> own = instances.subList(placed, placed + source.shapes().size());
        placed += own.size();
        context.progress().step(placed, instances.size());
        Vector3d origin = farOrigin(source.shapes(), baked);
        boolean far = origin.lengthSquared() > 0;
        int mesh = own.isEmpty()
                ? -1
                : mesh(own, far ? baked.translateLocal(origin.negate(new Vector3d()), new Matrix4d()) : baked);
        if (mesh < 0) {
            return;
        }
        ObjectNode holder = node;
        // The origin is applied before the node's own transform, which a clip may replace, and to no child.
        boolean transforms = (source.rigging() != null && baked == AssetNode.IDENTITY)
                || node.has("matrix")
                || node.has("translation");
        if (far && (transforms || !source.children().isEmpty())) {
            holder = gltf.objectNode();
            node.withArrayProperty("children").add(BufferBuilder.add(gltf, "nodes", holder));
        }
        place(new Matrix4d().translation(origin), holder.put("mesh", mesh));
    }

    private static Vector3d farOrigin(List<Shape> shapes, Matrix4dc baked) {
        Bounds.Builder box = new Bounds.Builder();
        Vector3d point = new Vector3d();
        for (Shape shape : shapes) {
            if (shape instanceof Mesh mesh && (mesh.positions().array().isDouble() || baked != AssetNode.IDENTITY)) {
                UsedRows used = UsedRows.of(mesh);
                for (int id = 0; id < used.count(); id++) {
                    box.add(baked.transformPosition(mesh.positions().array().get(used.row(id), point)));
                }
            }
        }
        Bounds bounds = box.build();
        return bounds.isEmpty() || bounds.center().length() < DataArray.FAR_FOR_FLOATS
                ? new Vector3d()
                : new Vector3d(bounds.center()).round();
    }

    private int mesh(List<Instance> own, Matrix4dc baked) throws FileException {
        Content key = new Content(
                own.stream().map(Instance::shape).toList(), own.get(0).material(-1), baked);
        Integer index = meshIndices.get(key);
        if (index == null) {
            ObjectNode mesh = gltf.objectNode();
            Shape first = own.get(0).shape();
            String name = first.name().replaceFirst(" ?\\[0]$", "");
            if (!name.isEmpty()) {
                mesh.put("name", name);
            }
            ArrayNode primitives = mesh.putArray("primitives");
            for (Instance instance : own) {
                if (instance.shape() instanceof Mesh shape) {
                    new PrimitiveWriting(shape, baked, buffer, context).write(instance, materials, primitives);
                }
            }
            GltfNotes.restate(first.stated(), mesh);
            if (first instanceof Mesh shape && !(first.stated() instanceof GltfNotes)) {
                shape.attributes().stream()
                        .filter(attribute -> attribute.semantic() == Attribute.Semantic.BLEND_SHAPE)
                        .sorted(Comparator.comparingInt(Attribute::unit))
                        .forEach(target -> mesh.withObjectProperty("extras")
                                .withArrayProperty("targetNames")
                                .add(target.label()));
            }
            index = primitives.isEmpty() ? -1 : BufferBuilder.add(gltf, "meshes", mesh);
            meshIndices.put(key, index);
        }
        return index;
    }

    private void save(byte[] bytes) throws IOException {
        boolean binary = Formats.extension(context.target()).equals("glb");
        if (bytes.length > 0) {
            ObjectNode declared = gltf.putArray("buffers").addObject().put("byteLength", bytes.length);
            if (!binary) {
                String name = new FileNames(context.target()).claim(Formats.baseName(context.target()), "bin");
                declared.put("uri", FileNames.uri(name));
                try (OutputStream out = context.files().openBeside(name)) {
                    out.write(bytes);
                }
            }
        }
        try (OutputStream out = context.files().open()) {
            if (binary) {
                Container.writeBinary(
                        gltf.toString().getBytes(StandardCharsets.UTF_8), bytes, ByteBuffer.allocate(0), out);
            } else {
                Container.writeText(gltf, out);
            }
        }
    }
}
