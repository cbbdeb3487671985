package scenelens.export.hair;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.hair.HairLook;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.CssColor;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

/** The settings of the Hair tab, applied to the grooms of one scene. For any thread. */
public final class HairStyle {
    public static final Option<HairColoring> COLOR_BY = Option.choice(
            "hair-color-by",
            "Colour by",
            "What the strands' colours show. They replace the file's.",
            HairColoring.SHADED);
    public static final Option<String> ATTRIBUTE = Option.text(
            "hair-attribute",
            "Colour by attribute",
            "Colours the strands by their attribute of this name, in place of --hair-color-by.",
            null);
    public static final Option<CssColor> COLOR = new Option<>(
            "hair-color", "Colour", "One colour for all shaded hair, in place of the file's.", CssColor.TYPE, null);
    public static final Option<Double> RADIUS = Option.number(
            "hair-radius",
            "Radius",
            "The strands' radius in scene units. By default the file's own, or else one that suits the groom's size.",
            1e-12,
            1e12,
            null);
    public static final Option<Double> TAPER = Option.number(
            "hair-taper",
            "Taper",
            "The share of its radius that a strand loses from root to tip; 1 ends in a point.",
            0,
            1,
            0.0);
    public static final List<Option<?>> OPTIONS = List.of(COLOR_BY, ATTRIBUTE, COLOR, RADIUS, TAPER);

    private final StrandColors colors;
    private final @Nullable Double radius;
    private final double taper;
    private final Map<Kind, Hair> styled = new ConcurrentHashMap<>();

    /** Placements that come out alike, and so go on sharing their hair. */
    private record Kind(Shape hair, double scale, @Nullable Matrix4dc place) {}

    /** Measures what the settings need. {@code scene} has every placement, in its pose. */
    public HairStyle(Settings settings, List<Instance> scene, Progress progress) {
        colors = StrandColors.of(settings, scene, progress);
        radius = settings.find(RADIUS);
        taper = settings.get(TAPER);
    }

    /** Whether the settings leave hair as the file has it. */
    public static boolean changesNothing(Settings settings) {
        return StrandColors.areTheFiles(settings) && !settings.has(RADIUS) && settings.get(TAPER) == 0;
    }

    /** Whether the colours are those of hair, and so want light. Others show a value, and are drawn flat. */
    public static boolean isShaded(Settings settings) {
        return !settings.has(ATTRIBUTE) && settings.get(COLOR_BY) == HairColoring.SHADED;
    }

    /** What matters where strands are drawn as lines. */
    public static Settings withoutThickness(Settings settings) {
        return settings.without(List.of(RADIUS, TAPER));
    }

    /** The names that {@link #ATTRIBUTE} may have, in the files' order. */
    public static List<String> attributesOf(Stream<Shape> shapes) {
        return shapes.flatMap(shape -> shape instanceof Hair hair ? hair.attributes().stream() : Stream.empty())
                .map(attribute -> attribute.array().name())
                .distinct()
                .toList();
    }

    public StrandColors colors() {
        return colors;
    }

    /** A groom of the scene, with its colours and radii, and with its own numbering. */
    public Hair of(Instance groom) {
        double scale = HairLook.scale(groom.world());
        return styled.computeIfAbsent(
                new Kind(
                        groom.shape(),
                        radius != null || colors.dependOnPlace() ? scale : 1,
                        colors.dependOnPlace() ? groom.world() : null),
                kind -> {
                    Hair hair = colors.painted(groom);
                    return HairLook.tapered(
                            radius == null ? hair : HairLook.withRadius(hair, scale > 0 ? radius / scale : radius),
                            taper);
                });
    }
}
