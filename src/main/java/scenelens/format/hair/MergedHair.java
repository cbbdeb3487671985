package scenelens.format.hair;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.WriteContext;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.Splines;
import scenelens.scene.Rgb;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.util.Words;
import scenelens.work.Progress;

/** A hair file holds one groom and no transform, so every placement of every strand is merged in world space. */
final class MergedHair {
    private final List<Instance> placements;
    private final int rows;

    private MergedHair(List<Instance> given) throws FileException {
        // One groom has one kind of curve.
        boolean alike = given.stream()
                .allMatch(placed -> hair(placed).basis() == hair(given.get(0)).basis()
                        && !hair(placed).isPeriodic());
        Map<Hair, Hair> flat = new HashMap<>();
        placements = alike
                ? given
                : given.stream()
                        .map(placed -> placed.withShape(flat.computeIfAbsent(hair(placed), Splines::flattened)))
                        .toList();
        long total = placements.stream()
                .mapToLong(placed -> hair(placed).points().rows())
                .sum();
        Limits.check("the number of hair vertices in all placements", total, Limits.DEFAULT.arrayEntries() / 4);
        rows = (int) total;
    }

    /** Takes the asset's hair and lines, and tells the user of everything else. */
    static MergedHair of(Asset source, WriteContext context) throws FileException {
        List<Instance> all = Groom.treatLinesAsHair(source, context).instances();
        List<Instance> placements =
                all.stream().filter(placed -> placed.shape() instanceof Hair).toList();
        if (placements.isEmpty()) {
            throw new FileException(source.name() + " holds no strands or lines to write as hair");
        } else if (placements.size() < all.size()) {
            context.lose("A hair file holds only strands, so faces, points and volumes were left out.");
        }
        if (placements.size() > 1) {
            context.lose(Words.count(placements.size(), "placed groom") + " became one, without their names.");
        }
        placements.stream().map(MergedHair::hair).distinct().forEach(hair -> Groom.loseAttributes(hair, context));
        return new MergedHair(placements);
    }

    /** That of the first placement. */
    Material material() {
        return placements.get(0).material(-1);
    }

    Groom groom(Groom.Target target, WriteContext context) throws FileException {
        Groom groom = Groom.of(merge(context.progress()), target, context);
        if (groom.hair().strandCount() == 0) {
            throw new FileException("no strand is left to write: each lacks finite vertices");
        }
        return groom;
    }

    boolean anyHas(Function<Hair, @Nullable DataArray> array) {
        return placements.stream().anyMatch(placed -> array.apply(hair(placed)) != null);
    }

    private Hair merge(Progress progress) {
        Instance first = placements.get(0);
        if (placements.size() == 1
                && first.world().equals(AssetNode.IDENTITY, 0)
                && !hair(first).points().isDouble()) {
            return hair(first);
        }
        IntList starts = new IntList();
        FloatList points = new FloatList(3 * rows);
        Vector3d point = new Vector3d();
        for (Instance placed : placements) {
            progress.checkCancelled();
            Hair hair = hair(placed);
            for (int strand = 0; strand < hair.strandCount(); strand++) {
                starts.add(points.size() / 3 + hair.starts()[strand]);
            }
            for (int row = 0; row < hair.points().rows(); row++) {
                placed.world().transformPosition(hair.points().get(row, point));
                points.add((float) point.x, (float) point.y, (float) point.z);
            }
        }
        starts.add(rows);
        return new Hair(
                first.shape().name(),
                DataArray.of("points", 3, points.toArray()),
                starts.toArray(),
                anyHas(Hair::radii) ? radii() : null,
                anyHas(Hair::colors) ? colors() : null,
                Stated.NONE,
                hair(first).basis(),
                List.of());
    }

    private DataArray radii() {
        FloatList merged = new FloatList(rows);
        for (Instance placed : placements) {
            DataArray radii = hair(placed).radii();
            double scale = HairLook.scale(placed.world());
            double fallback = radii == null ? HairLook.suitableRadius(hair(placed)) : 0;
            for (int row = 0; row < hair(placed).points().rows(); row++) {
                merged.add((float) (scale * (radii == null ? fallback : radii.get(row, 0))));
            }
        }
        return DataArray.of("radii", 1, merged.toArray());
    }

    private DataArray colors() {
        int components = placements.stream()
                        .map(placed -> hair(placed).colors())
                        .anyMatch(own -> own != null && own.components() > 3)
                ? 4
                : 3;
        FloatList merged = new FloatList(components * rows);
        for (Instance placed : placements) {
            DataArray colors = hair(placed).colors();
            Rgb plain = HairLook.color(placed.material(-1));
            double[] fallback = {plain.red(), plain.green(), plain.blue(), 1};
            for (int row = 0; row < hair(placed).points().rows(); row++) {
                for (int c = 0; c < components; c++) {
                    merged.add((float) (colors != null && c < colors.components() ? colors.get(row, c) : fallback[c]));
                }
            }
        }
        return DataArray.of("colours", components, merged.toArray());
    }

    private static Hair hair(Instance placed) {
        return (Hair) placed.shape();
    }
}
