package scenelens.drawing.model;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;

/** Chooses each line's ink, and names the layers. */
public final class LineStyles {
    private static final int BLACK = 0xFF000000;

    private final Look look;
    private final boolean[] drawn = new boolean[LineKind.values().length];
    private final Numbering<String> layers = new Numbering<>();

    public LineStyles(Look look) {
        this.look = look;
        layers.number("Fills");
        for (LineKind kind : LineKind.values()) {
            layers.number(kind.title());
            drawn[kind.ordinal()] = look.pens().containsKey(kind);
        }
    }

    public List<String> layerNames() {
        return layers.values();
    }

    /** The layer of a surface's fills. */
    public synchronized int layer(Instance instance, Material material) {
        return switch (look.grouping()) {
            case NONE, KIND -> 0;
            case MATERIAL -> layers.number(material.name().isEmpty() ? "No material" : material.name());
            case SHAPE -> layers.number(nameOf(instance));
        };
    }

    public boolean isLit() {
        return look.isLit();
    }

    public boolean draws(LineKind kind) {
        return drawn[kind.ordinal()];
    }

    /** The ink of a line on a surface, or null if that kind is not drawn. */
    public Drawing.@Nullable Ink of(LineKind kind, int layer) {
        return of(kind, layer, BLACK, Double.POSITIVE_INFINITY);
    }

    /** The ink of something with a colour and a width of its own, or null if that kind is not drawn. */
    public Drawing.@Nullable Ink of(LineKind kind, int layer, int ownArgb, double ownWidth) {
        Look.Pen pen = look.pens().get(kind);
        if (pen == null) {
            return null;
        }
        boolean byKind = look.grouping() == Grouping.KIND || look.grouping() == Grouping.NONE;
        return new Drawing.Ink(
                kind,
                Objects.requireNonNullElse(pen.argb(), ownArgb),
                pen.exactWidth() || ownWidth == Double.POSITIVE_INFINITY ? pen.width() : ownWidth,
                byKind
                        ? 1
                                + (kind == LineKind.POINT && look.grouping() == Grouping.NONE ? LineKind.CURVE : kind)
                                        .ordinal()
                        : layer);
    }

    /** The ink for the covered parts of a line, or null. */
    public Drawing.@Nullable Ink hidden(Drawing.Ink visible) {
        return visible.kind() == LineKind.POINT
                        || visible.kind() == LineKind.HATCH
                        || visible.kind() == LineKind.TANGENT
                ? null
                : of(LineKind.HIDDEN, visible.layer(), visible.argb(), visible.width());
    }

    /** The layer of that name, which comes after those before it. */
    public synchronized int layer(String name) {
        return layers.number(name);
    }

    /** What a shape is called in layers and classes. */
    public static String nameOf(Instance instance) {
        String name = instance.shape().name().isEmpty()
                ? instance.node().name()
                : instance.shape().name();
        return name.isEmpty() ? "Unnamed" : name;
    }
}
