package scenelens.format.fbx.motion;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.rig.Frame;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Trs;

/** Plays a take: curves give properties, layers mix them, and the pivot stack is built anew from the result. */
final class TakeMotion implements Motion {
    static final String VISIBILITY = "Visibility";

    private final double start;
    private final double end;
    private final double rate;
    private final List<Layer> layers;
    private final Set<NodeKey> moved = new LinkedHashSet<>();

    /** Parents first. */
    private final List<Movable> placed = new ArrayList<>();

    private final List<Movable> shaped = new ArrayList<>();
    private final List<Movable> blinking = new ArrayList<>();

    /** {@code models} lists parents first. */
    TakeMotion(double start, double end, double rate, List<Layer> layers, List<Movable> models) {
        this.start = start;
        this.end = end;
        this.rate = rate;
        this.layers = layers;
        Set<NodeKey> rescaled = new HashSet<>();
        for (Movable model : models) {
            Movable parent = model.parent();
            boolean follows = parent != null
                    && rescaled.contains(parent.key())
                    && Inheritance.of(model.properties()) != Inheritance.PLAIN;
            if (follows || isKeyed(new Slot(model.properties(), PivotStack.SCALING))) {
                rescaled.add(model.key());
            }
            if (follows || PivotStack.PARTS.stream().anyMatch(part -> isKeyed(new Slot(model.properties(), part)))) {
                placed.add(model);
                moved.add(model.key());
            }
            if (model.sliders().stream().anyMatch(slider -> isKeyed(slider.slot()))) {
                shaped.add(model);
                moved.add(model.holder());
            }
            if (changesVisibility(model)) {
                blinking.add(model);
                moved.add(model.key());
            }
        }
    }

    private boolean isKeyed(Slot slot) {
        return layers.stream().anyMatch(layer -> layer.keyed().containsKey(slot));
    }

    /** Baking keys every node's visibility, which mostly stays as it is. */
    private boolean changesVisibility(Movable model) {
        Slot slot = new Slot(model.properties(), VISIBILITY);
        return isShown(model, start) != (PivotStack.stated(model.properties(), VISIBILITY).x != 0)
                || layers.stream()
                        .flatMap(layer -> Stream.ofNullable(layer.keyed().get(slot)))
                        .anyMatch(keyed -> keyed.curves().values().stream().anyMatch(Curve::varies));
    }

    @Override
    public double start() {
        return start;
    }

    @Override
    public double end() {
        return end;
    }

    @Override
    public double rate() {
        return rate;
    }

    @Override
    public Set<NodeKey> moved() {
        return moved;
    }

    @Override
    public Frame at(double seconds) {
        Frame frame = new Frame(new HashMap<>(), new HashMap<>(), Map.of(), new HashMap<>());
        Map<NodeKey, Inheritance.Placed> places = new HashMap<>();
        for (Movable model : placed) {
            Movable parent = model.parent();
            Trs local = PivotStack.of(model.properties())
                    .with(name -> value(model.properties(), name, seconds))
                    .local();
            Inheritance.Placed place = Inheritance.of(model.properties())
                    .place(
                            local,
                            parent == null
                                    ? Inheritance.Placed.ROOT
                                    : places.getOrDefault(parent.key(), parent.rest()));
            if (place.matrix().isFinite()) {
                places.put(model.key(), place);
                frame.transforms().put(model.key(), place.matrix());
            }
        }
        for (Movable model : shaped) {
            frame.weights()
                    .put(
                            model.holder(),
                            model.sliders().stream()
                                    .mapToDouble(slider -> value(slider.slot(), new Vector3d(slider.percent()), seconds)
                                                    .x()
                                            / 100)
                                    .toArray());
        }
        blinking.forEach(model -> frame.shown().put(model.key(), isShown(model, seconds)));
        return frame;
    }

    private boolean isShown(Movable model, double time) {
        return value(model.properties(), VISIBILITY, time).x() > 0;
    }

    private Vector3dc value(Properties owner, String name, double time) {
        return value(new Slot(owner, name), PivotStack.stated(owner, name), time);
    }

    private Vector3dc value(Slot slot, Vector3dc stated, double time) {
        Layer.Keyed base = layers.isEmpty() ? null : layers.get(0).keyed().get(slot);
        Vector3dc value = base == null ? stated : base.at(time);
        for (int above = 1; above < layers.size(); above++) {
            value = layers.get(above).over(value, slot, time);
        }
        return value;
    }
}
