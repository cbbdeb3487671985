package scenelens.format.usd.stage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Layers;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.scene.UpAxis;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;

/** A root layer composed with all that it names. Unchanging, and safe on any thread. */
public final class Stage {
    private static final double CENTIMETRES = 0.01;

    private final Layer rootLayer;
    private final Layers layers;
    private final Choices choices;
    private final Prim root;
    private final List<NamedLayer> namedLayers;

    private Stage(Layer rootLayer, Layers layers, Choices choices, Prim root, List<NamedLayer> namedLayers) {
        this.rootLayer = rootLayer;
        this.layers = layers;
        this.choices = choices;
        this.root = root;
        this.namedLayers = namedLayers;
    }

    /**
     * Composes what can be composed, and reports arcs that lead nowhere to the context's findings.
     *
     * @throws FileException if the stage is over a limit
     */
    public static Stage open(Layer root, Layers layers, Choices choices, ReadContext context) throws FileException {
        Faults faults = new Faults(context.findings());
        Budget budget = new Budget(context);
        LayerStacks stacks = new LayerStacks(root, layers, faults, budget);
        Composer composer = new Composer(new Indexer.Context(new ArcLists(stacks, faults), choices, faults, budget));
        Prim composed = composer.compose(stacks.of(root));
        return new Stage(root, layers, choices, composed, stacks.named());
    }

    /** The node that stands for a prim, since nodes are named and nested as prims are. */
    public static Reference referenceTo(UsdPath prim) {
        NodePath path = NodePath.ROOT;
        for (UsdPath step : prim.primPath().withoutVariants().prefixes()) {
            path = path.down(Id.of(step.name()));
        }
        return prim.isRoot() ? new Reference.ToFile() : new Reference.ToNode(path);
    }

    /** The prim above all others. */
    public Prim root() {
        return root;
    }

    /** The prim at a path or with that property, whether or not it {@link Prim#counts}. Looks into instances too. */
    public @Nullable Prim prim(UsdPath path) {
        Prim prim = root;
        for (UsdPath step : path.primPath().withoutVariants().prefixes()) {
            prim = prim.child(step.name());
            if (prim == null) {
                return null;
            }
        }
        return prim;
    }

    /** Every prim once, parents first: classes, overs and inactive prims too, and what instances share. */
    public void forEachPrim(Consumer<Prim> action) {
        forEachBelow(root, action);
    }

    private static void forEachBelow(Prim prim, Consumer<Prim> action) {
        if (prim.prototype() == null || prim.equals(prim.prototype())) {
            for (Prim child : prim.allChildren()) {
                action.accept(child);
                forEachBelow(child, action);
            }
        }
    }

    /** The prims that count, with those below every instance. */
    public long primCount() {
        return countBelow(root, new HashMap<>());
    }

    private static long countBelow(Prim prim, Map<Prim, Long> prototypes) {
        Prim prototype = prim.prototype();
        Long known = prototype == null ? null : prototypes.get(prototype);
        if (known != null) {
            return known;
        }
        long count = 0;
        for (Prim child : prim.children()) {
            count = Math.min(Long.MAX_VALUE / 4, count + 1 + countBelow(child, prototypes));
        }
        if (prototype != null) {
            prototypes.put(prototype, count);
        }
        return count;
    }

    public Layer rootLayer() {
        return rootLayer;
    }

    public Layers layers() {
        return layers;
    }

    /** The root layer, then the others in the order in which they were asked for. */
    public List<NamedLayer> namedLayers() {
        return namedLayers;
    }

    public Choices choices() {
        return choices;
    }

    public double timeCodesPerSecond() {
        return rootLayer.timeCodesPerSecond();
    }

    public boolean hasTimeRange() {
        Spec stated = rootLayer.root();
        return !Double.isNaN(stated.number(Fields.START_TIME_CODE, stated.number("startFrame", Double.NaN))
                + stated.number(Fields.END_TIME_CODE, stated.number("endFrame", Double.NaN)));
    }

    /** 0 if none is stated. Old layers call it the start frame. */
    public double startTimeCode() {
        return rootLayer.root().number(Fields.START_TIME_CODE, rootLayer.root().number("startFrame", 0));
    }

    public double endTimeCode() {
        return rootLayer.root().number(Fields.END_TIME_CODE, rootLayer.root().number("endFrame", 0));
    }

    public double metersPerUnit() {
        double stated = rootLayer.root().number(Fields.METERS_PER_UNIT, CENTIMETRES);
        return stated > 0 && Double.isFinite(stated) ? stated : CENTIMETRES;
    }

    public UpAxis upAxis() {
        return rootLayer.root().text(Fields.UP_AXIS).equals("Z") ? UpAxis.Z : UpAxis.Y;
    }
}
