package scenelens.format.fbx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.format.fbx.mesh.Geometry;
import scenelens.format.fbx.motion.Inheritance;
import scenelens.format.fbx.motion.Movable;
import scenelens.format.fbx.motion.PivotStack;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.io.FileException;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.ImportRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;
import scenelens.work.Lazy;

/** Looks for what is valid FBX and still goes wrong in an engine's importer. */
final class ImportChecks {
    private static final Vector3dc UNSCALED = new Vector3d(1);
    private static final double SLACK = 1e-3;

    private final FbxDocument document;
    private final Asset asset;
    private final Map<FbxObject, NodeBuilder.Built> models;
    private final Lazy<Map<NodeKey, NodePath>> paths = new Lazy<>();

    ImportChecks(FbxDocument document, Asset asset, Map<FbxObject, NodeBuilder.Built> models) {
        this.document = document;
        this.asset = asset;
        this.models = models;
    }

    void run(FileFacts facts) throws IOException {
        if (facts.centimetresPerUnit() != 1 && facts.centimetresPerUnit() != 100) {
            String message = "The file counts in " + facts.unit()
                    + ", so an importer that ignores UnitScaleFactor gets the size wrong. Export in centimetres or metres.";
            document.report(
                    "", Finding.of(ImportRules.UNIT_SCALE, 1, message).about(new Reference.ToFile()), FbxRecord.ABSENT);
        }
        transforms();
        names();
        report(
                ImportRules.NO_NORMALS,
                (model, built) ->
                        surfaces(built).anyMatch(mesh -> mesh.attribute(Attribute.Semantic.NORMAL, 0) == null),
                "no normals, so each importer makes its own. Export with normals.");
        report(
                ImportRules.NO_SMOOTHING,
                (model, built) -> surfaces(built).findAny().isPresent()
                        && model.inputs("Geometry").stream().noneMatch(geometry -> geometry.record()
                                .child("LayerElementSmoothing")
                                .exists()),
                "no smoothing groups, which Unreal warns of and needs to recompute normals. Export with them.");
        Set<FbxObject> mismatched = boundElsewhere();
        report(
                ImportRules.BIND_POSE,
                (model, built) -> mismatched.contains(model),
                "another matrix in the bind pose than in the skin's cluster, and importers differ on which holds. Bind the skin again.");
    }

    private static Stream<Mesh> surfaces(NodeBuilder.Built built) {
        return built.geometries().stream().map(Geometry::mesh).filter(mesh -> mesh.sets().stream()
                .anyMatch(set -> set.mode().kind() == Elements.Kind.FACE));
    }

    private void transforms() {
        report(
                ImportRules.UNFROZEN_SCALE,
                (model, built) -> !model.is("Camera")
                        && !model.is("Light")
                        && !scale(model).absolute().equals(UNSCALED, SLACK),
                "a scale other than 1, which sockets, physics and root motion inherit. Freeze or apply it.");
        report(
                ImportRules.NEGATIVE_SCALE,
                (model, built) -> Math.min(scale(model).x, Math.min(scale(model).y, scale(model).z)) < 0,
                "a negative scale, which turns faces inside out in some engines and breaks colliders. Freeze or apply it.");
        report(
                ImportRules.GEOMETRIC_TRANSFORM,
                (model, built) -> built.movable().holder() != built.movable().key(),
                "a geometric transform, which some importers drop or hand down to children. Reset the pivot or the XForm.");
        Set<NodeKey> scaledByClips = asset.root().rigs().stream()
                .flatMap(rig -> rig.clips().stream())
                .flatMap(clip -> clip.tracks().stream())
                .filter(track -> track.values().name().startsWith(PivotStack.SCALING)
                        && IntStream.range(0, track.values().floats().length)
                                .anyMatch(at -> Math.abs(track.values().floats()[at] - 1) > SLACK))
                .map(Track::node)
                .collect(Collectors.toSet());
        report(
                ImportRules.SCALE_COMPENSATION,
                (model, built) -> {
                    Movable parent = built.movable().parent();
                    return Inheritance.of(model.properties()) == Inheritance.COMPENSATED
                            && parent != null
                            && (scaledByClips.contains(parent.key())
                                    || !parent.rest().scale().equals(UNSCALED, SLACK));
                },
                "segment scale compensation under a scaled parent, which most engines ignore. Switch it off and key the result.");
    }

    private static Vector3d scale(FbxObject model) {
        return model.properties().vector(PivotStack.SCALING, 1);
    }

    private void names() {
        Map<String, Long> counts =
                models.keySet().stream().collect(Collectors.groupingBy(FbxObject::name, Collectors.counting()));
        report(
                ImportRules.DUPLICATE_NAME,
                (model, built) -> counts.getOrDefault(model.name(), 0L) > 1,
                "the name of another node, and engines match bones and animation by name. Rename them.");
        report(
                ImportRules.NAMESPACE,
                (model, built) -> model.name().contains(":"),
                "a namespace in the name, so clips and skeletons from another one do not match. Remove it, or keep it the same everywhere.");
    }

    /** Joints that the file's bind poses list, none of them as their cluster has them. */
    private Set<FbxObject> boundElsewhere() throws IOException {
        Map<FbxObject, List<Matrix4dc>> posed = new HashMap<>();
        for (FbxObject pose : document.objects().all("BindPose")) {
            for (FbxRecord entry : pose.record().children("PoseNode")) {
                Optional<FbxObject> model =
                        document.objects().find(entry.child("Node").value(0));
                try {
                    Matrix4dc matrix = entry.child("Matrix").matrix();
                    model.ifPresent(own -> posed.computeIfAbsent(own, unused -> new ArrayList<>())
                            .add(matrix));
                } catch (FileException e) {
                    document.leftOut("A bind pose", e, entry);
                }
            }
        }
        return models.values().stream()
                .flatMap(built -> built.geometries().stream())
                .flatMap(geometry -> geometry.clusters().stream())
                .filter(cluster -> cluster.statesBind()
                        && posed.containsKey(cluster.joint())
                        && posed.get(cluster.joint()).stream().noneMatch(matrix -> agree(matrix, cluster.jointBind())))
                .map(Geometry.Cluster::joint)
                .collect(Collectors.toSet());
    }

    private static boolean agree(Matrix4dc one, Matrix4dc other) {
        double size =
                Arrays.stream(other.get(new double[16])).map(Math::abs).max().orElse(1);
        return one.equals(other, SLACK * size);
    }

    /** One finding for all Models that pass the test, such as "3 nodes, "Hip" among them, have ...". */
    private void report(Rule rule, BiPredicate<FbxObject, NodeBuilder.Built> test, String have) {
        List<Map.Entry<FbxObject, NodeBuilder.Built>> hits = models.entrySet().stream()
                .filter(entry -> test.test(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(
                        entry -> entry.getKey().record().start()))
                .toList();
        if (hits.isEmpty()) {
            return;
        }
        Map<NodeKey, NodePath> known = paths.get(asset::riggedNodes);
        List<Reference> subjects = hits.stream()
                .<Reference>map(hit -> new Reference.ToNode(
                        known.getOrDefault(hit.getValue().movable().key(), NodePath.ROOT)))
                .toList();
        FbxObject first = hits.get(0).getKey();
        String message = Words.quoted(first.name())
                + (hits.size() == 1 ? " has " : " and " + Words.count(hits.size() - 1L, "other node") + " have ")
                + have;
        document.report(
                "", Finding.of(rule, hits.size(), message).about(Reference.oneOrMany(subjects)), first.record());
    }
}
