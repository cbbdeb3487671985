package scenelens.check;

import java.io.IOException;
import java.util.Optional;
import scenelens.format.Images;
import scenelens.geometry.Totals;
import scenelens.geometry.UsedRows;
import scenelens.scene.Asset;
import scenelens.scene.Finding;
import scenelens.scene.Hair;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.scene.Shape;
import scenelens.scene.TextureImage;
import scenelens.scene.rule.SceneRules;
import scenelens.util.Words;
import scenelens.work.Progress;

/** What a config file can limit. */
public enum Budget {
    TRIANGLES("triangles", "triangles"),
    VERTICES("vertices", "vertices"),
    SHAPES("shapes", "placed shapes"),
    MATERIALS("materials", "materials"),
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
            case TEXTURE_SIDE ->
                asset.materials().stream()
                        .flatMap(material -> material.maps().stream())
                        .mapToLong(map -> longestSide(map.image()))
                        .max()
                        .orElse(0);
        };
    }

    private static int vertices(Shape shape) {
        return shape instanceof Mesh mesh
                ? UsedRows.of(mesh).count()
                : shape instanceof Hair hair ? hair.points().rows() : 0;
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
