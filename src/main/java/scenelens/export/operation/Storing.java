package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import scenelens.format.FlatNormals;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.normals.SharedVertices;
import scenelens.geometry.optimise.Primitives;
import scenelens.geometry.optimise.Repacking;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.Shape;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** {@code --primitives}, {@code --cache-order} and {@code --narrow-indices}. */
@AutoService(Operation.class)
public final class Storing implements Operation {
    public static final Option<Primitives> PRIMITIVES = Option.choice(
            "primitives", "Primitives", "How surfaces are stored, where the format has a choice.", Primitives.KEEP);
    public static final Option<Boolean> CACHE_ORDER = Option.flag(
            "cache-order", "Vertex-cache order", "Sorts triangles so that a graphics card transforms fewer vertices.");
    public static final Option<Boolean> NARROW_INDICES = Option.flag(
            "narrow-indices", "Narrowest indices", "Stores each list of indices in the fewest bytes that hold it.");

    @Override
    public Stage stage() {
        return Stage.STORE;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(PRIMITIVES, CACHE_ORDER, NARROW_INDICES);
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        Primitives primitives = storable(writer, context);
        Asset result = asset;
        if (primitives != Primitives.KEEP || context.settings().get(CACHE_ORDER)) {
            context.progress().stage("Optimising primitives");
            List<Shape> shapes = asset.shapes();
            Progress each = shapes.size() == 1 ? context.progress() : new Unreported(context.progress());
            long job = asset.meshes().stream()
                    .mapToLong(mesh -> Triangles.of(mesh).count())
                    .sum();
            Map<Shape, Shape> repacked = new ConcurrentHashMap<>();
            Parallel.each(shapes.size(), context.progress(), i -> {
                if (shapes.get(i) instanceof Mesh mesh && mesh.faces().count() > 0) {
                    repacked.put(mesh, repack(mesh, primitives, writer, context, job, each));
                }
            });
            result = asset.mapShapes(shape -> repacked.getOrDefault(shape, shape));
            repacked.keySet().stream()
                    .flatMap(shape -> losses((Mesh) shape, (Mesh) Objects.requireNonNull(repacked.get(shape))))
                    .sorted()
                    .forEach(context::lose);
        }
        return context.settings().get(NARROW_INDICES) ? result.mapMeshes(Repacking::narrowed) : result;
    }

    private static Primitives storable(FormatWriter writer, WriteContext context) {
        Primitives wanted = context.settings().get(PRIMITIVES);
        if (writer.stores(wanted.needed())) {
            return wanted;
        }
        context.note(writer.title() + " cannot store " + PRIMITIVES.type().format(wanted) + ", so --"
                + PRIMITIVES.name() + " had no effect.");
        return Primitives.KEEP;
    }

    private static Mesh repack(
            Mesh mesh, Primitives primitives, FormatWriter writer, WriteContext context, long job, Progress progress) {
        Mesh ready = writer.options().contains(FlatNormals.OPTION) ? withNormals(mesh, context.settings()) : mesh;
        boolean cacheOrder = context.settings().get(CACHE_ORDER);
        return primitives == Primitives.SMALLEST
                ? Repacking.smallest(ready, writer::stores, cacheOrder, job, progress)
                : Repacking.apply(ready, primitives, cacheOrder, job, progress);
    }

    /** Normals that a writer added afterwards would cut the strips up. They say all that smoothing groups did. */
    private static Mesh withNormals(Mesh mesh, Settings settings) {
        return SharedVertices.withNormals(mesh, FlatNormals.smoothing(settings)).withoutSmoothingGroups();
    }

    private static Stream<String> losses(Mesh before, Mesh after) {
        Stream.Builder<String> losses = Stream.builder();
        if (!Undrawable.of(before).skipped(Elements.Kind.FACE).isEmpty()) {
            losses.add("Polygons with a position that is out of range or not finite.");
        }
        if (after.sets().stream().anyMatch(set -> set.mode() == Mode.QUAD_STRIP)) {
            losses.add(
                    "The corner that a quad starts at: in a quad strip, one that is not flat may fold along its other diagonal.");
        }
        return losses.build();
    }
}
