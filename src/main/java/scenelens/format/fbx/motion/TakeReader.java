package scenelens.format.fbx.motion;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.joml.Vector3d;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.object.Properties;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.ImportRules;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Track;
import scenelens.util.Noun;
import scenelens.util.Words;
import scenelens.work.Parallel;

/** Reads clips: animation stacks, or version 6's takes. */
public final class TakeReader {
    private static final Map<String, String> OLD_CHANNELS =
            Map.of("T", PivotStack.TRANSLATION, "R", PivotStack.ROTATION, "S", PivotStack.SCALING);
    private static final List<String> COMPONENTS = List.of("X", "Y", "Z");

    private final FbxDocument document;
    private final List<Movable> models;
    private final CurveReader reader;
    private final Map<FbxObject, Curve> curves = new HashMap<>();
    private final Map<FbxObject, Layer> layers = new HashMap<>();

    /** For each property that is played, its node and what a track of it is called. */
    private final Map<Slot, Label> played = new HashMap<>();

    private record Label(NodeKey node, String name) {}

    /** A clip, with where it and each of its tracks is in the file. */
    public record Take(Clip clip, FbxRecord.Span span, List<FbxRecord.Span> tracks) {}

    /** {@code models} lists parents first. */
    public TakeReader(FbxDocument document, List<Movable> models) {
        this.document = document;
        this.models = models;
        reader = new CurveReader(document);
        for (Movable model : models) {
            model.sliders()
                    .forEach(slider ->
                            played.putIfAbsent(slider.slot(), new Label(model.holder(), slider.name() + " weight")));
        }
    }

    public List<Take> read() {
        List<FbxRecord> old = document.file().root().child("Takes").children("Take");
        if (document.file().version() >= 7000
                ? document.objects().all("AnimationStack").isEmpty()
                : old.isEmpty()) {
            return List.of();
        }
        for (Movable model : models) {
            Stream.concat(PivotStack.PARTS.stream(), Stream.of(TakeMotion.VISIBILITY))
                    .forEach(name -> played.put(new Slot(model.properties(), name), new Label(model.key(), name)));
        }
        List<Take> takes = new ArrayList<>();
        if (document.file().version() < 7000) {
            for (FbxRecord take : old) {
                takes.add(take(take.text(), take, range(take), List.of(oldLayer(take)), takes.size()));
            }
            return takes;
        }
        List<FbxObject> all = document.objects().all("AnimationCurve");
        List<Optional<Curve>> read = Parallel.map(
                all.size(),
                document.context().progress().part(0.9, 1),
                i -> attempt(all.get(i).record(), reader::curve));
        for (int i = 0; i < all.size(); i++) {
            FbxObject object = all.get(i);
            read.get(i).ifPresent(curve -> curves.put(object, curve));
        }
        Map<String, FbxRecord> byName =
                old.stream().collect(Collectors.toMap(FbxRecord::text, take -> take, (one, other) -> one));
        for (FbxObject stack : document.objects().all("AnimationStack")) {
            Properties stated = stack.properties();
            double[] range = stated.states("LocalStart") || stated.states("LocalStop")
                    ? new double[] {stated.number("LocalStart", 0), stated.number("LocalStop", 0)}
                    : range(byName.getOrDefault(stack.name(), FbxRecord.ABSENT));
            List<Layer> own = stack.inputs("AnimationLayer").stream()
                    .distinct()
                    .filter(layer -> layer.properties().number("Mute", 0) == 0)
                    .map(layer -> layers.computeIfAbsent(layer, this::layer))
                    .toList();
            takes.add(take(stack.name(), stack.record(), range, own, takes.size()));
        }
        return takes;
    }

    /** In ticks. */
    private static double[] range(FbxRecord take) {
        return new double[] {
            take.child("LocalTime").value(0).number(),
            take.child("LocalTime").value(1).number()
        };
    }

    private Optional<Curve> attempt(FbxRecord record, IOFunction<FbxRecord, Optional<Curve>> read) {
        try {
            return read.apply(record);
        } catch (IOException e) {
            document.leftOut("An animation curve", e, record);
            return Optional.empty();
        }
    }

    private Layer layer(FbxObject layer) {
        Map<Slot, Layer.Keyed> keyed = new LinkedHashMap<>();
        for (FbxObject node : layer.inputs("AnimationCurveNode")) {
            for (FbxObject.Link target : node.outputs()) {
                if (!target.property().isEmpty()) {
                    Slot slot = new Slot(target.other().properties(), target.property());
                    Map<Integer, Curve> own = new TreeMap<>();
                    for (FbxObject.Link input : node.inputs()) {
                        Optional.ofNullable(curves.get(input.other()))
                                .ifPresent(curve -> own.put(component(input.property()), curve));
                    }
                    Vector3d constant = PivotStack.stated(slot.owner(), slot.name());
                    node.properties()
                            .stated()
                            .filter(entry -> entry.name().startsWith("d|") && entry.numbers().length > 0)
                            .forEach(entry -> constant.setComponent(component(entry.name()), entry.numbers()[0]));
                    keyed.put(slot, new Layer.Keyed(own, constant, node.record().span()));
                }
            }
        }
        return new Layer(layer.properties(), keyed);
    }

    /** Of {@code d|Y} or {@code Y}; 0 for a property of one number. */
    private static int component(String name) {
        return Math.max(0, COMPONENTS.indexOf(name.substring(name.indexOf('|') + 1)));
    }

    private Layer oldLayer(FbxRecord take) {
        Map<Slot, Layer.Keyed> keyed = new LinkedHashMap<>();
        for (FbxRecord entry : take.children()) {
            document.objects().find(entry.value(0)).ifPresent(object -> {
                for (FbxRecord channel : entry.children("Channel")) {
                    boolean nested = channel.text().equals("Transform");
                    for (FbxRecord own : nested ? channel.children("Channel") : List.of(channel)) {
                        Slot slot = new Slot(
                                object.properties(), nested ? OLD_CHANNELS.getOrDefault(own.text(), "") : own.text());
                        keyed.put(slot, oldKeyed(own, slot));
                    }
                }
            });
        }
        return new Layer(new Properties(take, null), keyed);
    }

    private Layer.Keyed oldKeyed(FbxRecord channel, Slot slot) {
        Map<Integer, Curve> own = new TreeMap<>();
        Vector3d constant = PivotStack.stated(slot.owner(), slot.name());
        for (FbxRecord part : channel.child("Channel").exists() ? channel.children("Channel") : List.of(channel)) {
            int component = part == channel ? 0 : component(part.text());
            constant.setComponent(component, part.child("Default").number(constant.get(component)));
            attempt(part, reader::channel).ifPresent(curve -> own.put(component, curve));
        }
        return new Layer.Keyed(own, constant, channel.span());
    }

    private Take take(String name, FbxRecord record, double[] ticks, List<Layer> own, int index) {
        List<Track> tracks = new ArrayList<>();
        List<FbxRecord.Span> spans = new ArrayList<>();
        DoubleSummaryStatistics keys = new DoubleSummaryStatistics();
        for (int l = 0; l < own.size(); l++) {
            Layer layer = own.get(l);
            String suffix = l == 0 ? "" : " in layer " + l;
            layer.keyed().forEach((slot, keyed) -> {
                Label label = played.get(slot);
                keyed.curves().values().forEach(curve -> {
                    keys.accept(curve.times[0]);
                    keys.accept(curve.times[curve.keys() - 1]);
                });
                if (label != null) {
                    tracks.addAll(CurveTracks.of(label.node, label.name, suffix, keyed));
                    spans.addAll(Collections.nCopies(tracks.size() - spans.size(), keyed.span()));
                } else if (slot.owner() != layer.properties()
                        && keyed.curves().values().stream().anyMatch(Curve::varies)) {
                    document.skipped(
                            new Noun(
                                    "animated property of a material, camera, light or user",
                                    "animated properties of materials, cameras, lights or users"),
                            "keep their default values, such as " + Words.quoted(slot.name()),
                            record);
                }
            });
        }
        Reference subject = new Reference.ToClip(index);
        long mixed = own.stream().filter(layer -> !layer.keyed().isEmpty()).count();
        if (keys.getCount() == 0) {
            String message = "The take " + Words.quoted(name)
                    + " has no keys, and becomes an empty clip in an engine. Delete it.";
            document.report("", Finding.of(ImportRules.EMPTY_TAKE, 1, message).about(subject), record);
        } else if (mixed > 1) {
            String message = "The take " + Words.quoted(name) + " has " + mixed
                    + " layers, which programs mix in different ways, or not at all. Merge them before exporting.";
            document.report(
                    "", Finding.of(ImportRules.ANIMATION_LAYERS, 1, message).about(subject), record);
        }
        boolean ranged = ticks[1] > ticks[0] && Double.isFinite(ticks[1] - ticks[0]);
        boolean byKeys = Double.isFinite(keys.getMax() - keys.getMin());
        Motion motion = new TakeMotion(
                ranged ? ticks[0] / document.ticksPerSecond() : byKeys ? keys.getMin() : 0,
                ranged ? ticks[1] / document.ticksPerSecond() : byKeys ? keys.getMax() : 0,
                document.frameRate(),
                own,
                own.stream().allMatch(layer -> layer.keyed().isEmpty()) ? List.of() : models);
        return new Take(new Clip(name, List.copyOf(tracks), motion), record.span(), spans);
    }
}
