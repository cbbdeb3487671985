package scenelens.ui.viewport.display;

import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.volume.ColorRamp;
import scenelens.volume.ValueRange;
import scenelens.work.Lazy;

/** Colours a scene's faces, segments and points by an array, from its least value to its greatest. Safe on any thread. */
public final class ArrayRamp {
    public static final ColorRamp RAMP = ColorRamp.OCEAN;

    private static final Texture TEXTURE = Texture.sampled(RAMP::argb);

    private final ShownScene scene;
    private final ArrayChoice choice;
    private final Lazy<ValueRange> range = new Lazy<>();
    private final Map<Mesh, Optional<Attribute>> attributes = new ConcurrentHashMap<>();

    public ArrayRamp(ShownScene scene, ArrayChoice choice) {
        this.scene = scene;
        this.choice = choice;
    }

    public ArrayChoice choice() {
        return choice;
    }

    /** Of the finite values. The first call reads them all. */
    public ValueRange range() {
        return range.get(() -> {
            DoubleSummaryStatistics values = scene.meshes().stream()
                    .flatMap(placed -> attribute(placed.mesh()).stream())
                    .map(Attribute::array)
                    .distinct()
                    .flatMapToDouble(
                            array -> IntStream.range(0, array.rows()).mapToDouble(row -> choice.value(array, row)))
                    .filter(Double::isFinite)
                    .summaryStatistics();
            return values.getCount() == 0 ? new ValueRange(0, 0) : new ValueRange(values.getMin(), values.getMax());
        });
    }

    Painter painter(Mesh mesh) {
        Triangles triangles = Triangles.of(mesh);
        Attribute attribute = attribute(mesh).orElse(null);
        Finish finish = Finish.textured(Pass.LIT, TEXTURE);
        return (triangle, corners) -> {
            for (int k = 0; k < 3; k++) {
                double share = share(attribute, mesh.faces(), triangles.face(triangle), triangles.vertex(triangle, k));
                if (Double.isNaN(share)) {
                    return Painters.fill(corners, Painters.UNSET);
                }
                corners[k].u = Texture.clamp(share, TEXTURE.pixels().width());
                corners[k].v = 0.5;
                corners[k].uvKey = Corner.UNSHARED;
            }
            return finish;
        };
    }

    int argb(Mesh mesh, Elements elements, int element, int vertex) {
        double share = share(attribute(mesh).orElse(null), elements, element, vertex);
        return Double.isNaN(share) ? Painters.UNSET : RAMP.argb(share);
    }

    private Optional<Attribute> attribute(Mesh mesh) {
        return attributes.computeIfAbsent(mesh, unused -> Optional.ofNullable(choice.in(mesh)));
    }

    /** Not a number where there is no value. */
    private double share(@Nullable Attribute attribute, Elements elements, int element, int vertex) {
        int row = attribute == null ? Attribute.ABSENT : attribute.row(elements, element, vertex);
        double value = attribute == null || row < 0 ? Double.NaN : choice.value(attribute.array(), row);
        return Double.isFinite(value) ? range().fraction(value) : Double.NaN;
    }
}
