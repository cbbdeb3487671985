package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Deformer;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Extents;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.ui.model.Document;
import scenelens.work.Progress;

/**
 * A scene's meshes in a form that takes a new pose cheaply. Shapes that stand still share batches, those below one
 * moving node share a transform, and a deforming one has its points and normals replaced. Build it on any thread, and
 * pose it on the UI thread.
 */
public final class MovingPicture {
    private final Map<Pass, List<MeshView>> views = new EnumMap<>(Pass.class);
    private final List<Part> parts = new ArrayList<>();

    /** What moves as one: all below a node, or with {@code deformed} one mesh of it. No node means that it stands still. */
    private record Carrier(
            Document document,
            @Nullable NodeRig node,
            @Nullable Mesh deformed) {}

    /** The meshes of a carrier in its own space, by their places in the scene. */
    private static final class Part {
        final Carrier carrier;
        final Map<Integer, Placed> meshes = new LinkedHashMap<>();
        final Map<Chunk, TriangleMesh> deformable = new LinkedHashMap<>();
        final Affine transform = new Affine();
        final float[] positions;
        final float @Nullable [] directions;
        SceneSpace space = SceneSpace.around(Bounds.EMPTY);

        Part(Carrier carrier) {
            this.carrier = carrier;
            Mesh mesh = carrier.deformed;
            Attribute normals = mesh == null ? null : Deformer.normalsOf(mesh);
            positions = new float[mesh == null ? 0 : mesh.positions().array().floats().length];
            directions = normals == null ? null : new float[normals.array().floats().length];
        }
    }

    public MovingPicture(ShownScene scene, MeshPicture.Style style, boolean culled, Progress progress) {
        Map<Carrier, Part> byCarrier = new LinkedHashMap<>();
        Map<Document, Set<NodeKey>> animated = new HashMap<>();
        for (int place = 0; place < scene.meshes().size(); place++) {
            progress.checkCancelled();
            Placed placed = scene.meshes().get(place);
            Asset stated = Objects.requireNonNull(scene.assetOf(placed.document()));
            sort(
                    placed,
                    place,
                    stated,
                    animated.computeIfAbsent(placed.document(), unused -> animatedNodes(stated)),
                    byCarrier);
        }
        for (Part part : byCarrier.values()) {
            part.space = SceneSpace.around(
                    part.meshes.values().stream().map(Placed::bounds).reduce(Bounds.EMPTY, Bounds::union));
            Batches batches = part.carrier.deformed == null
                    ? new Batches(part.space, ClipPlane.NONE)
                    : Batches.deformable(part.space);
            MeshPicture picture = new MeshPicture(scene, style, new Legend(), batches, progress);
            part.meshes.forEach((place, placed) -> picture.add(placed, place));
            part.meshes.clear();
            part.transform.setToTransform(part.space.toWorld());
            batches.chunks().forEach(chunk -> addViews(part, chunk, culled));
            parts.add(part);
        }
    }

    /** Whether a style's colours stay the same in any pose. */
    public static boolean suits(Shading shading) {
        return !shading.showsDirections() && shading != Shading.TEXEL_DENSITY && shading != Shading.ARRAY;
    }

    /** In world space. */
    public List<MeshView> views(Pass pass) {
        return views.getOrDefault(pass, List.of());
    }

    /** Moves one document's meshes. It costs their vertices, and allocates for the joints alone. */
    public void pose(Document document, Pose pose) {
        for (Part part : parts) {
            NodeRig node = part.carrier.node;
            Matrix4dc world = node == null || part.carrier.document != document ? null : pose.world(node.key());
            if (node == null || world == null) {
                continue;
            }
            Matrix4d m = world.translate(part.space.origin(), new Matrix4d()).scale(1 / part.space.scale());
            part.transform.setToTransform(
                    m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(), m.m22(),
                    m.m32());
            if (part.carrier.deformed != null) {
                pose.deformer(node).deform(part.carrier.deformed, part.positions, part.directions);
                part.deformable.forEach(
                        (chunk, mesh) -> chunk.deform(mesh, part.space, part.positions, part.directions));
            }
        }
    }

    /** Those that a clip or the bind pose can move. */
    private static Set<NodeKey> animatedNodes(Asset asset) {
        Set<NodeKey> keys = new HashSet<>();
        for (Rig rig : asset.root().rigs()) {
            keys.addAll(rig.joints());
            rig.clips().forEach(clip -> keys.addAll(clip.moved()));
        }
        return keys;
    }

    /** Puts a mesh with the lowest node above it that moves. */
    private static void sort(
            Placed placed, int place, Asset stated, Set<NodeKey> animated, Map<Carrier, Part> byCarrier) {
        Instance shown = placed.instance();
        Mesh mesh = stated.shape(shown.path()) instanceof Mesh own ? own : placed.mesh();
        NodeRig carrier = null;
        boolean deforms = false;
        Matrix4d below = new Matrix4d();
        for (AssetNode node : stated.nodesOn(shown.path().node())) {
            NodeRig rigging = node.rigging();
            deforms = rigging != null
                    && (rigging.skin() != null || !rigging.blendShapes().isEmpty());
            if (rigging != null && (deforms || animated.contains(rigging.key()))) {
                carrier = rigging;
                below.identity();
            } else {
                below.mul(node.transform());
            }
        }
        Mesh deformed = deforms && !mesh.positions().array().isDouble() ? Deformer.prepared(mesh) : null;
        Instance local = new Instance(
                stated, shown.path(), deformed == null ? mesh : deformed, below, shown.inherited(), shown.shown());
        byCarrier
                .computeIfAbsent(new Carrier(placed.document(), carrier, deformed), Part::new)
                .meshes
                .put(
                        place,
                        carrier == null
                                ? placed
                                : new Placed(
                                        placed.document(),
                                        local,
                                        Extents.of(local),
                                        placed.uvSet(),
                                        placed.textures()));
    }

    private void addViews(Part part, Chunk chunk, boolean culled) {
        List<MeshView> made = chunk.views(culled);
        made.forEach(view -> view.getTransforms().add(part.transform));
        views.computeIfAbsent(chunk.pass(), pass -> new ArrayList<>()).addAll(made);
        if (part.carrier.deformed != null) {
            part.deformable.put(chunk, (TriangleMesh) made.get(0).getMesh());
        }
    }
}
