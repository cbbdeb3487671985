package scenelens.check;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.UsedRows;
import scenelens.image.Images;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.SceneRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;
import scenelens.work.Progress;

/** What a config file can limit. */
public enum Budget {
    TRIANGLES("triangles", "triangles"),
    VERTICES("vertices", "vertices"),
    SHAPES("shapes", "placed shapes"),
    MATERIALS("materials", "materials"),
    JOINTS("joints", "joints"),
    INFLUENCES("influences", "joints that move one vertex"),
    TEXTURE_SIDE("textureSide", "pixels along a texture's side");

    private final String key;
    private final String unit;

    Budget(String key, String unit) {
        this.key = key;
        this.unit = unit;
    }

    /** The name in a config file. */
    public String key() {
        return key;
    }

    /** The finding for an asset that exceeds {@code limit}. */
    Optional<Finding> check(Asset asset, long limit, Progress progress) {
        long spent = measure(asset, progress);
        String message = "The asset has " + Words.grouped(spent) + " " + unit + ", over the budget of "
                + Words.grouped(limit) + ". Reduce them, or raise \"" + key + "\" in the config file.";
        return spent > limit ? Optional.of(Finding.of(SceneRules.OVER_BUDGET, 1, message)) : Optional.empty();
    }

    private long measure(Asset asset, Progress progress) {
        return switch (this) {
            case TRIANGLES -> Totals.of(asset, progress).triangles();
            case VERTICES ->
                asset.instances().stream()
                        .map(Instance::shape)
                        .mapToLong(Budget::vertices)
                        .sum();
            case SHAPES -> asset.instances().size();
            case MATERIALS -> asset.materials().size();
            case JOINTS ->
                asset.root().rigs().stream()
                        .mapToLong(rig -> rig.joints().size())
                        .sum();
            case INFLUENCES ->
                asset.meshes().stream()
                        .map(Influences::new)
                        .flatMapToInt(each -> IntStream.range(0, each.rows()).map(each::count))
                        .max()
                        .orElse(0);
            case TEXTURE_SIDE ->
                asset.images().stream().mapToLong(Budget::longestSide).max().orElse(0);
        };
    }

    private static int vertices(Shape shape) {
        return shape.match(
                mesh -> UsedRows.of(mesh).count(), hair -> hair.points().rows(), volume -> 0);
    }

    private static int longestSide(TextureImage image) {
        try {
            Images.Size size = Images.size(image);
            return Math.max(size.width(), size.height());
        } catch (IOException e) {
            // Missing and unreadable images have rules of their own.
            return 0;
        }
    }
}
