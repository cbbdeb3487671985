package scenelens.check;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import scenelens.check.cost.Costs;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.pose.Moment;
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
    TRIANGLES("triangles", "Triangles", "triangles"),
    UPLOADED_VERTICES("uploadedVertices", "Uploaded vertices", "vertices as uploaded"),
    DRAW_CALLS("drawCalls", "Draw calls", "draw calls"),
    MATERIALS("materials", "Materials", "materials"),
    TEXTURE_MEMORY("textureMegabytes", "Texture memory", "of textures"),
    GEOMETRY_MEMORY("geometryMegabytes", "Geometry memory", "of geometry"),
    JOINTS("joints", "Joints", "joints"),
    CLIPS("clips", "Clips", "clips"),
    VERTICES("vertices", "Placed positions", "vertices"),
    SHAPES("shapes", "Placed shapes", "placed shapes"),
    INFLUENCES("influences", "Joints per vertex", "joints that move one vertex"),
    TEXTURE_SIDE("textureSide", "Longest texture side", "pixels along a texture's side");

    /** The figures that a table of many files has room for. */
    public static final List<Budget> LEADING =
            List.of(TRIANGLES, UPLOADED_VERTICES, DRAW_CALLS, TEXTURE_MEMORY, GEOMETRY_MEMORY);

    private static final long MEGABYTE = 1_000_000;

    private final String key;
    private final String title;
    private final String unit;

    Budget(String key, String title, String unit) {
        this.key = key;
        this.title = title;
        this.unit = unit;
    }

    /** The name in a config file. */
    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    /** For the head of a narrow column. */
    public String shortTitle() {
        return switch (this) {
            case UPLOADED_VERTICES -> "Vertices";
            case TEXTURE_MEMORY -> "Textures";
            case GEOMETRY_MEMORY -> "Geometry";
            default -> title;
        };
    }

    /** Whether a summary gives the figure although no config limits it. */
    public boolean isUsual() {
        return compareTo(CLIPS) <= 0;
    }

    /** Whether amounts are bytes, which a config file gives in megabytes. */
    boolean isMemory() {
        return this == TEXTURE_MEMORY || this == GEOMETRY_MEMORY;
    }

    /** The amount that a config file's number stands for. */
    long amount(double stated) {
        return Math.round(isMemory() ? stated * MEGABYTE : stated);
    }

    public String text(long amount) {
        return isMemory() ? Words.bytes(amount) : Words.grouped(amount);
    }

    Finding exceeded(long spent, long limit) {
        // Rounded sizes could read "4 MB, over the budget of 4 MB".
        String amount = text(spent).equals(text(limit)) ? Words.count(spent, "byte") : text(spent);
        return Finding.of(
                SceneRules.OVER_BUDGET,
                1,
                "The asset has " + amount + " " + unit + ", over the budget of " + text(limit)
                        + ". Reduce them, or raise \"" + key + "\" in the config file.");
    }

    long measure(Asset asset, Supplier<Costs> costs, Progress progress) {
        return switch (this) {
            case TRIANGLES -> Totals.of(asset, progress).triangles();
            case UPLOADED_VERTICES -> costs.get().uploadedVertices();
            case DRAW_CALLS -> costs.get().drawCalls();
            case TEXTURE_MEMORY -> costs.get().textureBytes();
            case GEOMETRY_MEMORY -> costs.get().geometryBytes();
            case CLIPS -> Moment.clips(asset).size();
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
