package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.stage.Attribute;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.util.IntList;
import scenelens.util.Noun;
import scenelens.util.Sorted;

/**
 * A PointInstancer: a node for each point, above the shared node of its prototype. A point that has several prototypes
 * over time has a node for each, and one of them is shown.
 */
final class Instancer {
    private static final String CHOSEN = "protoIndices";
    private static final String POSITIONS = "positions";
    private static final List<String> PLACING = List.of(
            POSITIONS, "orientations", "orientationsf", "scales", "velocities", "angularVelocities", "accelerations");
    private static final List<String> SHOWING = List.of(CHOSEN, "ids", "invisibleIds");

    /** Samples of up to this many points in all are kept in memory, and more are read for each frame. */
    private static final int MOST_KEPT = 2_000_000;

    private final Values start;
    private final double codesPerSecond;
    private final Set<Long> inactive;
    private final List<Attribute> varying;

    /** Per prototype, the points that ever have it. */
    private final BitSet[] uses;

    Instancer(Values start, int prototypes, double codesPerSecond, Report report) {
        this.start = start;
        this.codesPerSecond = codesPerSecond;
        inactive = new HashSet<>(start.prim().integers("inactiveIds"));
        varying =
                start.varying(Stream.concat(PLACING.stream(), SHOWING.stream()).toList());
        uses = Stream.generate(BitSet::new).limit(prototypes).toArray(BitSet[]::new);
        Attribute chosen = start.prim().attribute(CHOSEN);
        Attribute positions = start.prim().attribute(POSITIONS);
        int placed = positions == null
                ? 0
                : Values.samples(positions).stream()
                        .mapToInt(NumberArray::size)
                        .max()
                        .orElse(0);
        boolean stray = false;
        for (NumberArray sample : chosen == null ? List.<NumberArray>of() : Values.samples(chosen)) {
            int[] indices = sample.ints();
            for (int point = 0; point < Math.min(placed, indices.length); point++) {
                if (indices[point] >= 0 && indices[point] < prototypes) {
                    uses[indices[point]].set(point);
                } else {
                    stray = true;
                }
            }
        }
        if (stray) {
            report.add(
                    UsdSchemaRules.DANGLING_BINDING,
                    CHOSEN,
                    CHOSEN,
                    "." + CHOSEN + " names prototypes beyond the " + prototypes
                            + " that it has. Those instances are left out.");
        }
        check(report);
    }

    private void check(Report report) {
        int count = start.ints(CHOSEN).length;
        for (String name : List.of(POSITIONS, "orientations", "orientationsf", "scales", "ids")) {
            int size = start.get(name) instanceof NumberArray array ? array.size() : 0;
            if (size != count && (size > 0 || name.equals(POSITIONS))) {
                report.wrongLength(name, size, count, "for its " + CHOSEN, "Renderers may show no instance at all.");
            }
        }
        for (String name : start.prim().propertyNames()) {
            Primvar primvar = name.startsWith(Primvar.PREFIX) ? Primvar.of(start.prim(), name) : null;
            if (primvar != null && primvar.scope() != Primvar.Scope.CONSTANT) {
                report.skipped(
                        new Noun("primvar of instances", "primvars of instances"),
                        name,
                        "." + name + " differs from instance to instance, but all look like their prototype.");
            }
        }
    }

    /** The number of nodes for a prototype. */
    int count(int prototype) {
        return uses[prototype].cardinality();
    }

    /** Adds the instances. {@code prototypes} has for each a node that holds it, or null where it is missing. */
    void addTo(Children children, List<@Nullable AssetNode> prototypes, NodeKey own, StageMotion motion) {
        Points points = new Points(start);
        boolean blinks = !start.varying(SHOWING).isEmpty();
        List<NodeKey> keys = new ArrayList<>();
        IntList keyed = new IntList();
        for (int p = 0; p < uses.length; p++) {
            AssetNode holder = prototypes.get(p);
            for (int point = uses[p].nextSetBit(0);
                    holder != null && point >= 0;
                    point = uses[p].nextSetBit(point + 1)) {
                String name = holder.name() + " " + points.id(point);
                AssetNode.Builder node = holder.toBuilder().name(name).transform(points.matrix(point));
                if (!varying.isEmpty()) {
                    keys.add(new NodeKey(name));
                    keyed.add(p);
                    keyed.add(point);
                    node.rigging(new NodeRig(keys.get(keys.size() - 1), null, false, null, List.of(), null, null));
                }
                boolean shown = points.shows(point, p);
                children.add(node.descriptive(!shown && !blinks).build(), shown);
            }
        }
        if ((long) keys.size()
                        * varying.stream()
                                .mapToInt(attribute -> attribute.times().length)
                                .sum()
                <= MOST_KEPT) {
            Stream.concat(PLACING.stream(), SHOWING.stream())
                    .map(start.prim()::attribute)
                    .filter(Objects::nonNull)
                    .filter(attribute -> !keys.isEmpty())
                    .forEach(attribute -> Values.samples(attribute).forEach(NumberArray::keep));
        }
        varying.forEach(attribute -> motion.list(own, attribute));
        motion.add(varying, keys, (frame, time) -> {
            Points now = new Points(start.at(time));
            for (int k = 0; k < keys.size(); k++) {
                frame.transforms().put(keys.get(k), now.matrix(keyed.get(2 * k + 1)));
                if (blinks) {
                    frame.shown().put(keys.get(k), now.shows(keyed.get(2 * k + 1), keyed.get(2 * k)));
                }
            }
        });
    }

    /** The points at one time. With velocities they move on from the last sample, and are not blended with the next. */
    private final class Points {
        private final int[] chosen;
        private final long[] ids;
        private final Set<Long> hidden;
        private final float[] positions;
        private final float[] velocities;
        private final float[] accelerations;
        private final float[] orientations;
        private final float[] spins;
        private final float[] scales;

        /** Since the last sample. */
        private final double seconds;

        Points(Values values) {
            chosen = values.ints(CHOSEN);
            ids = values.array("ids", NumberType.INT64).longs();
            hidden = Arrays.stream(
                            values.array("invisibleIds", NumberType.INT64).longs())
                    .boxed()
                    .collect(Collectors.toSet());
            double last = lastSample(POSITIONS, values.time());
            boolean coasts = !Double.isNaN(last)
                    && last == lastSample("velocities", values.time())
                    && values.at(last).array("velocities", NumberType.FLOAT3).size() == chosen.length;
            Values from = coasts ? values.at(last) : values;
            seconds = (values.time() - from.time()) / codesPerSecond;
            positions = from.array(POSITIONS, NumberType.FLOAT3).floats();
            velocities = coasts ? from.array("velocities", NumberType.FLOAT3).floats() : new float[0];
            accelerations =
                    coasts ? from.array("accelerations", NumberType.FLOAT3).floats() : new float[0];
            spins = coasts ? from.array("angularVelocities", NumberType.FLOAT3).floats() : new float[0];
            orientations = from.array(
                            values.states("orientationsf") ? "orientationsf" : "orientations", NumberType.QUATF)
                    .floats();
            scales = from.array("scales", NumberType.FLOAT3).floats();
        }

        /** The last at or before a time, or else the first; NaN without samples. */
        private double lastSample(String name, double time) {
            Attribute attribute = start.prim().attribute(name);
            double[] times = attribute == null ? new double[0] : attribute.times();
            return times.length == 0 ? Double.NaN : times[Math.max(0, Sorted.floor(times, time + 1e-9))];
        }

        long id(int point) {
            return point < ids.length ? ids[point] : point;
        }

        boolean shows(int point, int prototype) {
            return point < chosen.length
                    && chosen[point] == prototype
                    && 3 * point < positions.length
                    && !hidden.contains(id(point))
                    && !inactive.contains(id(point));
        }

        Matrix4dc matrix(int point) {
            Matrix4d matrix = new Matrix4d()
                    .translation(vector(positions, point, 0)
                            .fma(seconds, vector(velocities, point, 0))
                            .fma(seconds * seconds / 2, vector(accelerations, point, 0)));
            Vector3d spin = vector(spins, point, 0);
            if (spin.lengthSquared() > 0) {
                matrix.rotate(Math.toRadians(spin.length() * seconds), spin.normalize());
            }
            int at = 4 * point;
            if (at < orientations.length) {
                matrix.rotate(
                        Xform.unit(orientations[at], orientations[at + 1], orientations[at + 2], orientations[at + 3]));
            }
            return matrix.scale(vector(scales, point, 1));
        }

        private static Vector3d vector(float[] values, int point, double otherwise) {
            return 3 * point < values.length
                    ? new Vector3d(values[3 * point], values[3 * point + 1], values[3 * point + 2])
                    : new Vector3d(otherwise);
        }
    }
}
