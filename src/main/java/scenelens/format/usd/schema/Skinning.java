package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.ToIntFunction;
import org.apache.commons.io.function.Uncheck;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.Limits;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.util.Blocks;
import scenelens.util.Words;

/** How a skeleton moves one shape: its joint weights and blend shapes. */
final class Skinning {
    private static final String JOINTS = "primvars:skel:jointIndices";
    private static final String WEIGHTS = "primvars:skel:jointWeights";
    private static final String BIND = "primvars:skel:geomBindTransform";
    private static final String TARGETS = "skel:blendShapeTargets";
    private static final String BETWEEN = "inbetweens:";

    /** A blend shape's own offsets, or those of an in-between. */
    private record Offsets(String name, Values shape, String points, String normals) {}

    private final Skeleton skeleton;
    private final double time;
    private final Limits limits;
    private final @Nullable Primvar joints;
    private final @Nullable Primvar weights;
    private final Matrix4dc geomBind;
    private final boolean dualQuaternions;

    /** For each joint that the shape lists, the skeleton's; null where it has no list of its own. */
    private final int @Nullable [] jointNumbers;

    private final List<String> names = new ArrayList<>();

    /** By unit: the blend shapes, then their in-betweens. */
    private final List<Offsets> units = new ArrayList<>();

    private final List<NodeRig.BlendShape> blendShapes = new ArrayList<>();

    Skinning(Place place, Skeleton skeleton, Stage stage, Limits limits, Report report) {
        this.skeleton = skeleton;
        this.limits = limits;
        time = stage.startTimeCode();
        joints = Primvar.of(inherited(place, JOINTS).prim(), JOINTS);
        weights = Primvar.of(inherited(place, WEIGHTS).prim(), WEIGHTS);
        geomBind = inherited(place, BIND).get(BIND) instanceof Value.Numbers matrix && matrix.values().length == 16
                ? new Matrix4d().set(matrix.values())
                : AssetNode.IDENTITY;
        String method = "primvars:skel:skinningMethod";
        dualQuaternions = inherited(place, method).text(method, "").equals("dualQuaternion");
        List<String> own = inherited(place, "skel:joints").texts("skel:joints");
        jointNumbers =
                own.isEmpty() ? null : own.stream().mapToInt(skeleton::number).toArray();
        readBlendShapes(new Values(place.prim(), time), stage, report);
    }

    private Values inherited(Place place, String name) {
        return new Values(
                Objects.requireNonNullElse(place.nearest(prim -> new Values(prim, time).states(name)), place)
                        .prim(),
                time);
    }

    private void readBlendShapes(Values values, Stage stage, Report report) {
        List<String> stated = values.texts("skel:blendShapes");
        List<UsdPath> targets = values.prim().targets(TARGETS);
        if (stated.size() != targets.size()) {
            report.wrongLength(
                    "skel:blendShapes",
                    stated.size(),
                    targets.size(),
                    "for its " + TARGETS,
                    "Only those that pair up are used.");
        }
        for (int b = 0; b < Math.min(stated.size(), targets.size()); b++) {
            Prim shape =
                    report.target(stage, TARGETS, targets.get(b), "BlendShape", "The mesh lacks that blend shape.");
            if (shape != null) {
                names.add(stated.get(b));
                units.add(new Offsets(stated.get(b), new Values(shape, time), "offsets", "normalOffsets"));
            }
        }
        double[] atStart = skeleton.weights(names).apply(time);
        for (int b = 0; b < names.size(); b++) {
            blendShapes.add(new NodeRig.BlendShape(names.get(b), atStart[b], stops(b)));
        }
    }

    private List<NodeRig.Stop> stops(int unit) {
        Values shape = units.get(unit).shape;
        List<NodeRig.Stop> stops = new ArrayList<>(List.of(new NodeRig.Stop(unit, 1)));
        for (String name : shape.prim().propertyNames()) {
            var between = name.startsWith(BETWEEN) ? shape.prim().attribute(name) : null;
            if (between != null
                    && between.metadata("weight") instanceof Value.Numbers weight
                    && weight.values()[0] != 0
                    && weight.values()[0] != 1) {
                stops.add(new NodeRig.Stop(units.size(), weight.values()[0]));
                units.add(new Offsets(
                        names.get(unit) + " " + name.substring(BETWEEN.length()),
                        shape,
                        name,
                        name + ":normalOffsets"));
            }
        }
        stops.sort(Comparator.comparingDouble(NodeRig.Stop::weight));
        return stops.size() == 1 ? List.of() : stops;
    }

    boolean isEmpty() {
        return (joints == null || weights == null) && blendShapes.isEmpty();
    }

    /** The rigging of the node that holds {@code mesh}, whose weights are added to the motion. */
    NodeRig rigging(NodeKey key, Mesh mesh, StageMotion motion) {
        if (!names.isEmpty()) {
            DoubleFunction<double[]> at = skeleton.weights(names);
            motion.add(skeleton.varyingWeights(), List.of(key), (frame, now) -> frame.weights()
                    .put(key, at.apply(now)));
            skeleton.varyingWeights()
                    .forEach(keyed -> motion.list(
                            key,
                            keyed,
                            Track.Interpolation.LINEAR,
                            DataArray.of(
                                    keyed.name(),
                                    names.size(),
                                    Arrays.stream(keyed.times())
                                            .flatMap(now -> Arrays.stream(at.apply(now)))
                                            .toArray())));
        }
        return new NodeRig(
                key,
                null,
                false,
                mesh.attribute(Attribute.Semantic.JOINTS, 0) == null ? null : skeleton.skin(geomBind),
                blendShapes,
                null,
                null);
    }

    /** What is added to a mesh's other attributes, of which the positions are the first. */
    List<Attribute> attributes(List<Attribute> others, Report report) {
        Attribute positions = others.get(0);
        int points = positions.array().rows();
        Uncheck.run(() ->
                Limits.check("the size of a mesh's blend shapes", 12L * points * units.size(), limits.inflatedBytes()));
        List<Attribute> added = new ArrayList<>();
        addInfluences(positions, added, report);
        boolean normalPerPoint = others.stream()
                .anyMatch(other -> other.semantic() == Attribute.Semantic.NORMAL && other.follows(positions));
        for (int unit = 0; unit < units.size(); unit++) {
            Offsets offsets = units.get(unit);
            added.add(perPoint(
                    Attribute.Semantic.BLEND_SHAPE, unit, spread(offsets, offsets.points, points, report), positions));
            if (normalPerPoint
                    && offsets.shape.array(offsets.normals, NumberType.FLOAT3).size() > 0) {
                added.add(perPoint(
                        Attribute.Semantic.BLEND_NORMAL,
                        unit,
                        spread(offsets, offsets.normals, points, report),
                        positions));
            }
        }
        return added;
    }

    private static Attribute perPoint(Attribute.Semantic semantic, int unit, DataArray array, Attribute positions) {
        return new Attribute(semantic, unit, array, Attribute.Binding.PER_VERTEX, positions.indices());
    }

    private static DataArray spread(Offsets offsets, String name, int points, Report report) {
        float[] stated = offsets.shape.array(name, NumberType.FLOAT3).floats();
        int[] moved = offsets.shape.ints("pointIndices");
        float[] all = new float[3 * points];
        int needed = moved.length == 0 ? points : moved.length;
        if (!Blocks.within(moved, 0, points)) {
            report.on(offsets.shape.prim())
                    .add(
                            UsdSchemaRules.TOPOLOGY,
                            "pointIndices",
                            "pointIndices",
                            ".pointIndices names points beyond the " + Words.grouped(points)
                                    + " of the mesh. It moves nothing.");
        } else if (stated.length == 3 * needed) {
            for (int i = 0; i < needed; i++) {
                System.arraycopy(stated, 3 * i, all, 3 * (moved.length == 0 ? i : moved[i]), 3);
            }
        } else if (stated.length > 0) {
            report.on(offsets.shape.prim())
                    .wrongLength(name, stated.length / 3, needed, "for its points", "It moves nothing.");
        }
        return DataArray.of(offsets.name, 3, all);
    }

    /** In sets of four, counted in the skeleton's joints. */
    private void addInfluences(Attribute positions, List<Attribute> added, Report report) {
        int points = positions.array().rows();
        ToIntFunction<Primvar.Scope> needed = scope -> scope == Primvar.Scope.CONSTANT ? 1 : points;
        Primvar.Sample which = joints == null ? null : joints.at(time, needed, new SharedArrays(), report);
        Primvar.Sample shares = weights == null ? null : weights.at(time, needed, new SharedArrays(), report);
        if (which == null || shares == null) {
            return;
        }
        int slots = Math.min(which.array().components(), shares.array().components());
        Uncheck.run(
                () -> Limits.check("the size of a mesh's joint weights", 8L * points * slots, limits.inflatedBytes()));
        for (int set = 0; 4 * set < slots; set++) {
            float[] numbers = new float[4 * points];
            float[] amounts = new float[4 * points];
            for (int at = 0; at < numbers.length; at++) {
                int slot = 4 * set + at % 4;
                if (slot < slots) {
                    amounts[at] = influence(shares, at / 4, slot);
                    numbers[at] = amounts[at] == 0 ? 0 : inSkeleton((int) influence(which, at / 4, slot));
                }
            }
            added.add(perPoint(Attribute.Semantic.JOINTS, set, DataArray.of("jointIndices", 4, numbers), positions));
            added.add(perPoint(Attribute.Semantic.WEIGHTS, set, DataArray.of("jointWeights", 4, amounts), positions));
        }
        if (dualQuaternions) {
            float[] ones = new float[points];
            Arrays.fill(ones, 1);
            added.add(perPoint(
                    Attribute.Semantic.DUAL_QUATERNION, 0, DataArray.of("Dual quaternion share", 1, ones), positions));
        }
    }

    private static float influence(Primvar.Sample sample, int point, int slot) {
        int row = sample.row(sample.scope() == Primvar.Scope.CONSTANT ? 0 : point);
        return row < 0 || row >= sample.array().rows()
                ? 0
                : (float) sample.array().get(row, slot);
    }

    private int inSkeleton(int joint) {
        return jointNumbers == null ? joint : joint >= 0 && joint < jointNumbers.length ? jointNumbers[joint] : -1;
    }
}
