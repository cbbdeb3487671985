package scenelens.format.gltf;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.model.io.GltfWriter;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfAssetWriterV2;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.format.BakingLosses;
import scenelens.format.FileException;
import scenelens.format.FileNames;
import scenelens.format.Formats;
import scenelens.format.WriteContext;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.scene.UpAxis;

/** Writes an asset as glTF or GLB. A node has one parent there, so shared nodes are repeated; meshes stay shared. */
final class GltfWriting {
    private final Asset asset;
    private final WriteContext context;
    private final GlTF gltf = new GlTF();
    private final BufferBuilder buffer = new BufferBuilder(gltf);
    private final MaterialWriter materials;
    private final List<Instance> instances;
    private final List<Node> nodes = new ArrayList<>();
    private final List<de.javagl.jgltf.impl.v2.Mesh> meshes = new ArrayList<>();
    /** By shapes, inherited material and baked transform; -1 where nothing is drawn. */
    private final Map<List<Object>, Integer> meshIndices = new HashMap<>();

    private int placed;

    GltfWriting(Asset asset, WriteContext context) {
        this.asset = asset;
        this.context = context;
        this.materials = new MaterialWriter(gltf, buffer, asset.format().equals("gltf"), context);
        this.instances = asset.instances();
    }

    void write() throws IOException {
        var about = new de.javagl.jgltf.impl.v2.Asset();
        about.setVersion("2.0");
        about.setGenerator("Scenelens");
        asset.properties().stream()
                .filter(property -> property.name().equals("copyright"))
                .forEach(property -> about.setCopyright(property.value()));
        gltf.setAsset(about);
        gltf.addScenes(scene(asset.root()));
        gltf.setScene(0);
        gltf.setNodes(nodes);
        gltf.setMeshes(meshes.isEmpty() ? null : meshes);
        save(buffer.finish());
        BakingLosses.ofAnyMeshFormat(asset, context);
        if (asset.upAxis() != UpAxis.Y) {
            context.note(
                    "The coordinates are kept, with Z up. glTF viewers take Y for up: give --up-axis y to turn the scene.");
        }
    }

    /** A root that only groups is the scene itself. */
    private Scene scene(AssetNode root) throws FileException {
        Scene scene = new Scene();
        boolean onlyGroups = root.shapes().isEmpty()
                && root.transform() == AssetNode.IDENTITY
                && !root.children().isEmpty();
        scene.setName(onlyGroups && !root.name().isEmpty() ? root.name() : null);
        scene.setNodes(nodes(onlyGroups ? root.children() : List.of(root), AssetNode.IDENTITY));
        return scene;
    }

    private List<Integer> nodes(List<AssetNode> sources, Matrix4dc bakedAbove) throws FileException {
        List<Integer> indices = new ArrayList<>();
        for (AssetNode source : sources) {
            Node node = new Node();
            indices.add(nodes.size());
            nodes.add(node);
            node.setName(source.name().isEmpty() ? null : source.name());
            Matrix4dc baked = AssetNode.IDENTITY;
            if (bakedAbove != AssetNode.IDENTITY || !isMoveTurnAndScale(source.transform())) {
                baked = bakedAbove.mul(source.transform(), new Matrix4d());
                context.lose("Transforms that shear or flatten: they are baked into the meshes below them.");
            } else if (!source.transform().equals(AssetNode.IDENTITY, 0)) {
                node.setMatrix(source.transform().get(new float[16]));
            }
            int mesh = mesh(source, baked);
            node.setMesh(mesh < 0 ? null : mesh);
            node.setChildren(source.children().isEmpty() ? null : nodes(source.children(), baked));
        }
        return indices;
    }

    private static boolean isMoveTurnAndScale(Matrix4dc transform) {
        List<Vector3d> axes = IntStream.range(0, 3)
                .mapToObj(c -> transform.getColumn(c, new Vector3d()).normalize())
                .toList();
        return transform.isAffine()
                && transform.isFinite()
                && IntStream.range(0, 3).allMatch(c -> Math.abs(axes.get(c).dot(axes.get((c + 1) % 3))) < 1e-6);
    }

    private int mesh(AssetNode source, Matrix4dc baked) throws FileException {
        List<Instance> own = instances.subList(placed, placed + source.shapes().size());
        placed += own.size();
        context.progress().step(placed, instances.size());
        if (own.isEmpty()) {
            return -1;
        }
        List<Object> key = List.of(source.shapes(), own.get(0).material(-1), baked);
        Integer index = meshIndices.get(key);
        if (index == null) {
            List<MeshPrimitive> primitives = new ArrayList<>();
            for (Instance instance : own) {
                if (instance.shape() instanceof Mesh mesh) {
                    primitives.addAll(new PrimitiveWriting(mesh, baked, buffer, context).write(instance, materials));
                }
            }
            index = primitives.isEmpty() ? -1 : meshes.size();
            meshIndices.put(key, index);
            if (index >= 0) {
                String name = own.get(0).shape().name().replaceFirst(" ?\\[0]$", "");
                meshes.add(new de.javagl.jgltf.impl.v2.Mesh());
                meshes.get(index).setName(name.isEmpty() ? null : name);
                meshes.get(index).setPrimitives(primitives);
            }
        }
        return index;
    }

    private void save(byte[] bytes) throws IOException {
        boolean binary = Formats.extension(context.target()).equals("glb");
        if (bytes.length > 0) {
            Buffer declared = new Buffer();
            declared.setByteLength(bytes.length);
            gltf.addBuffers(declared);
            if (!binary) {
                String name = new FileNames(context.target()).claim(Formats.baseName(context.target()), "bin");
                declared.setUri(name);
                try (OutputStream out = context.files().openBeside(name)) {
                    out.write(bytes);
                }
            }
        }
        try (OutputStream out = context.files().open()) {
            if (binary) {
                new GltfAssetWriterV2().writeBinary(new GltfAssetV2(gltf, ByteBuffer.wrap(bytes)), out);
            } else {
                new GltfWriter().write(gltf, out);
            }
        }
    }
}
