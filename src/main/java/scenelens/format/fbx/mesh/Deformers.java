package scenelens.format.fbx.mesh;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import scenelens.format.fbx.motion.Movable;
import scenelens.format.fbx.motion.Slot;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.ImportRules;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.util.Blocks;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Reads a geometry's skin and blend shapes, as attributes with a row for each control point. */
final class Deformers {
    private static final int MOST_INFLUENCES = 64;

    private final FbxDocument document;
    private final Attribute positions;
    private final int rows;
    private final Map<DataArray, FbxRecord.Span> spans;
    private final List<Attribute> attributes = new ArrayList<>();
    private final List<Geometry.Cluster> clusters = new ArrayList<>();
    private final List<NodeRig.BlendShape> blendShapes = new ArrayList<>();
    private final List<Movable.Slider> sliders = new ArrayList<>();
    private String skinName = "";

    private record Channel(Movable.Slider slider, List<FbxRecord> shapes, double[] fullWeights) {}

    private record Weights(int joint, int[] points, float[] weights) {}

    Deformers(FbxDocument document, FbxObject geometry, Attribute positions, Map<DataArray, FbxRecord.Span> spans)
            throws IOException {
        this.document = document;
        this.positions = positions;
        this.spans = spans;
        rows = positions.array().rows();
        List<FbxObject> skins = geometry.inputs("Skin");
        if (!skins.isEmpty()) {
            skin(skins.get(0));
        }
        skins.stream()
                .distinct()
                .skip(1)
                .forEach(skin -> document.skipped(
                        new Noun("further skin of one mesh", "further skins of one mesh"),
                        "are not applied",
                        skin.record()));
        blend(channels(geometry));
    }

    List<Attribute> attributes() {
        return attributes;
    }

    List<Geometry.Cluster> clusters() {
        return clusters;
    }

    String skinName() {
        return skinName;
    }

    List<NodeRig.BlendShape> blendShapes() {
        return blendShapes;
    }

    List<Movable.Slider> sliders() {
        return sliders;
    }

    private void add(Attribute.Semantic semantic, int unit, DataArray array, FbxRecord where) {
        attributes.add(new Attribute(semantic, unit, array, Attribute.Binding.PER_VERTEX, positions.indices()));
        spans.put(array, where.span());
    }

    private void skin(FbxObject skin) throws IOException {
        skinName = skin.name();
        List<Weights> all = new ArrayList<>();
        Map<FbxObject, Integer> joints = new HashMap<>();
        for (FbxObject cluster : new LinkedHashSet<>(skin.inputs("Cluster"))) {
            FbxRecord record = cluster.record();
            List<FbxObject> links = cluster.inputs("Model");
            Weights weights = new Weights(
                    links.isEmpty() ? -1 : joints.getOrDefault(links.get(0), clusters.size()),
                    record.child("Indexes").numbers().ints(),
                    record.child("Weights").numbers().floats());
            boolean bound = !links.isEmpty() && record.child("Transform").exists();
            if (weights.points.length != weights.weights.length
                    || (!bound && weights.points.length > 0)
                    || !Blocks.within(weights.points, 0, rows)) {
                String message = "A cluster of the skin " + Words.quoted(skinName)
                        + (bound ? " has weights that fit no control point" : " has weights, and no joint or no matrix")
                        + ". They count as 0. Bind the skin again.";
                document.report("", Finding.of(ImportRules.BROKEN_DEFORMER, 1, message), record);
            }
            if (weights.joint == clusters.size()) {
                joints.put(links.get(0), weights.joint);
                clusters.add(new Geometry.Cluster(
                        links.get(0),
                        record.child("Transform").matrix(),
                        record.child("TransformLink").matrix(),
                        record.child("TransformLink").exists()));
            }
            if (bound) {
                all.add(weights);
            }
        }
        if (!clusters.isEmpty()) {
            influences(all, skin.record());
            method(skin.record());
        }
    }

    /** Turns each joint's control points into each control point's joints, the strongest first, in sets of four. */
    private void influences(List<Weights> all, FbxRecord skin) throws FileException {
        int[] counts = new int[rows];
        each(all, (point, joint, weight) -> counts[point]++);
        int most = Arrays.stream(counts).max().orElse(0);
        if (most > MOST_INFLUENCES) {
            document.skipped(
                    new Noun(
                            "skin's weights beyond the strongest 64 of a vertex",
                            "skins' weights beyond the strongest 64 of a vertex"),
                    "are not applied",
                    skin);
        }
        int sets = (Math.max(1, Math.min(most, MOST_INFLUENCES)) + 3) / 4;
        Limits.check(
                "the size of a skin's weights",
                32L * sets * rows,
                document.context().limits().inflatedBytes());
        float[][] joints = new float[sets][4 * rows];
        float[][] weights = new float[sets][4 * rows];
        each(all, (point, joint, weight) -> {
            float movedJoint = joint;
            float movedWeight = weight;
            for (int slot = 0; slot < 4 * sets && movedWeight > 0; slot++) {
                int at = 4 * point + slot % 4;
                float heldJoint = joints[slot / 4][at];
                float heldWeight = weights[slot / 4][at];
                if (heldJoint == movedJoint && heldWeight > 0) {
                    weights[slot / 4][at] += movedWeight;
                    movedWeight = 0;
                } else if (heldWeight < movedWeight) {
                    joints[slot / 4][at] = movedJoint;
                    weights[slot / 4][at] = movedWeight;
                    movedJoint = heldJoint;
                    movedWeight = heldWeight;
                }
            }
        });
        for (int set = 0; set < sets; set++) {
            String number = set == 0 ? "" : " " + set;
            add(
                    Attribute.Semantic.JOINTS,
                    set,
                    DataArray.of("Clusters" + number, 4, joints[set]).storedAs("from the clusters' Indexes"),
                    skin);
            add(
                    Attribute.Semantic.WEIGHTS,
                    set,
                    DataArray.of("Weights" + number, 4, weights[set]).storedAs("from the clusters' Weights"),
                    skin);
        }
    }

    private interface Influence {
        void take(int point, int joint, float weight);
    }

    private void each(List<Weights> all, Influence influence) {
        for (Weights own : all) {
            for (int i = 0; i < Math.min(own.points.length, own.weights.length); i++) {
                if (own.points[i] >= 0 && own.points[i] < rows && own.weights[i] > 0) {
                    influence.take(own.points[i], own.joint, own.weights[i]);
                }
            }
        }
    }

    private void method(FbxRecord skin) throws IOException {
        String type = skin.child("SkinningType").text();
        if (type.equals("DualQuaternion") || type.equals("Blend")) {
            float[] shares = new float[rows];
            Arrays.fill(shares, type.equals("Blend") ? 0 : 1);
            if (type.equals("Blend")) {
                each(
                        List.of(new Weights(
                                0,
                                skin.child("Indexes").numbers().ints(),
                                skin.child("BlendWeights").numbers().floats())),
                        (point, joint, weight) -> shares[point] = Math.min(1, weight));
            }
            add(Attribute.Semantic.DUAL_QUATERNION, 0, DataArray.of("Dual quaternion share", 1, shares), skin);
        }
    }

    private static List<Channel> channels(FbxObject geometry) throws IOException {
        List<Channel> channels = new ArrayList<>();
        // Before version 7.2 the shapes lie in the geometry, and a property of the same name is the weight.
        for (FbxRecord shape : geometry.record().children("Shape")) {
            Slot slot = new Slot(geometry.properties(), shape.text());
            channels.add(new Channel(
                    new Movable.Slider(shape.text(), slot, slot.owner().number(slot.name(), 0)),
                    List.of(shape),
                    new double[0]));
        }
        for (FbxObject channel : geometry.inputs("BlendShape").stream()
                .flatMap(deformer -> deformer.inputs("BlendShapeChannel").stream())
                .distinct()
                .toList()) {
            Slot slot = new Slot(channel.properties(), "DeformPercent");
            double percent = slot.owner().states(slot.name())
                    ? slot.owner().number(slot.name(), 0)
                    : channel.record().child(slot.name()).number(0);
            channels.add(new Channel(
                    new Movable.Slider(channel.name(), slot, percent),
                    channel.inputs("Shape").stream().map(FbxObject::record).toList(),
                    channel.record().child("FullWeights").numbers().doubles()));
        }
        return channels;
    }

    private void blend(List<Channel> channels) throws IOException {
        Limits.check(
                "the size of a mesh's blend shapes",
                12L
                        * rows
                        * channels.stream()
                                .mapToLong(channel -> Math.max(1, channel.shapes.size()))
                                .sum(),
                document.context().limits().inflatedBytes());
        int nextUnit = channels.size();
        for (Channel channel : channels) {
            int own = sliders.size();
            int last = channel.shapes.size() - 1;
            // Blender has no in-betweens, and stores a percentage for each offset here.
            boolean perOffset = last == 0 && document.isFromBlender();
            List<NodeRig.Stop> stops = new ArrayList<>();
            for (int s = 0; s <= Math.max(0, last); s++) {
                double full = !perOffset && s < channel.fullWeights.length
                        ? channel.fullWeights[s]
                        : 100.0 * (s + 1) / Math.max(1, last + 1);
                int unit = s >= last ? own : nextUnit++;
                String name = channel.slider.name() + (s >= last ? "" : " at " + Words.number(full) + "%");
                offsets(
                        last < 0 ? FbxRecord.ABSENT : channel.shapes.get(s),
                        name,
                        unit,
                        perOffset ? channel.fullWeights : new double[0]);
                if (full != 0 && Double.isFinite(full)) {
                    stops.add(new NodeRig.Stop(unit, full / 100));
                }
            }
            stops.sort(Comparator.comparingDouble(NodeRig.Stop::weight));
            sliders.add(channel.slider);
            blendShapes.add(new NodeRig.BlendShape(
                    channel.slider.name(),
                    channel.slider.percent() / 100,
                    stops.equals(List.of(new NodeRig.Stop(own, 1))) ? List.of() : List.copyOf(stops)));
        }
    }

    private void offsets(FbxRecord shape, String name, int unit, double[] percentages) throws IOException {
        int[] points = shape.child("Indexes").numbers().ints();
        float[] moves = shape.child("Vertices").numbers().floats();
        float[] turns = shape.child("Normals").numbers().floats();
        if (moves.length != 3L * points.length || !Blocks.within(points, 0, rows)) {
            String message = "The blend shape " + Words.quoted(name)
                    + " has offsets that fit no control point. They are left out. Export the file again.";
            document.report("", Finding.of(ImportRules.BROKEN_DEFORMER, 1, message), shape);
        }
        add(Attribute.Semantic.BLEND_SHAPE, unit, DataArray.of(name, 3, spread(points, moves, percentages)), shape);
        if (IntStream.range(0, turns.length).anyMatch(at -> turns[at] != 0)) {
            add(
                    Attribute.Semantic.BLEND_NORMAL,
                    unit,
                    DataArray.of(name + " normals", 3, spread(points, turns, percentages)),
                    shape);
        }
    }

    private float[] spread(int[] points, float[] sparse, double[] percentages) {
        float[] dense = new float[3 * rows];
        for (int i = 0; i < Math.min(points.length, sparse.length / 3); i++) {
            for (int c = 0; c < 3 && points[i] >= 0 && points[i] < rows; c++) {
                dense[3 * points[i] + c] +=
                        sparse[3 * i + c] * (percentages.length == points.length ? (float) percentages[i] / 100 : 1);
            }
        }
        return dense;
    }
}
