package scenelens.geometry.hair;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import scenelens.scene.Conventions;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.util.FloatList;

/** Small grooms and line meshes for tests. */
public final class Grooms {
    private Grooms() {}

    /** Each argument is one strand's x, y, z triples. */
    public static Hair hair(float[]... strands) {
        FloatList points = new FloatList();
        int[] starts = new int[strands.length + 1];
        for (int strand = 0; strand < strands.length; strand++) {
            for (float value : strands[strand]) {
                points.add(value);
            }
            starts[strand + 1] = points.size() / 3;
        }
        return new Hair("groom", DataArray.of("points", 3, points.toArray()), starts, null, null, Stated.NONE);
    }

    public static float[] strand(float... coordinates) {
        return coordinates;
    }

    /** Wavy strands that stand on a square, with coordinates that use all of a float's digits. */
    public static Hair field(int strands, int points) {
        SplittableRandom random = new SplittableRandom(1);
        float[][] all = new float[strands][3 * points];
        for (float[] strand : all) {
            double x = random.nextDouble(-10, 10);
            double z = random.nextDouble(-10, 10);
            for (int i = 0; i < points; i++) {
                strand[3 * i] = (float) (x + 0.2 * Math.sin(i + z));
                strand[3 * i + 1] = (float) (0.5 * i + random.nextDouble(0.01));
                strand[3 * i + 2] = (float) (z + 0.2 * Math.cos(i + x));
            }
        }
        return hair(all);
    }

    public static Asset asset(Shape... shapes) {
        return asset(AssetNode.builder("", "root").shapes(List.of(shapes)).build());
    }

    public static Asset asset(AssetNode root, Material... materials) {
        return Asset.of(Path.of("made.hair"), "test", root, List.of(materials), Conventions.of(UpAxis.Y));
    }

    public static Hair only(Asset asset) {
        return asset.shapes().stream()
                .filter(Hair.class::isInstance)
                .map(Hair.class::cast)
                .findFirst()
                .orElseThrow();
    }
}
