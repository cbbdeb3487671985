package scenelens.scene.shape;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Stated;
import scenelens.util.Sorted;

/** Strands: polylines that run from root to tip. */
public final class Hair implements Shape {
    private final String name;
    private final DataArray points;
    private final int[] starts;
    private final @Nullable DataArray radii;
    private final @Nullable DataArray colors;
    private final Stated stated;

    /**
     * Strand {@code s} owns the rows {@code starts[s]} to {@code starts[s + 1] - 1} of {@code points} (x, y, z), and
     * of {@code radii} (one number) and {@code colors} (sRGB, with or without alpha) where the file has them.
     */
    public Hair(
            String name,
            DataArray points,
            int[] starts,
            @Nullable DataArray radii,
            @Nullable DataArray colors,
            Stated stated) {
        this.name = name;
        this.points = points;
        this.starts = starts;
        this.radii = radii;
        this.colors = colors;
        this.stated = stated;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public <R> R match(Function<Mesh, R> ofMesh, Function<Hair, R> ofHair, Function<Volume, R> ofVolume) {
        return ofHair.apply(this);
    }

    @Override
    public Stated stated() {
        return stated;
    }

    public DataArray points() {
        return points;
    }

    /** Each strand's first row in {@link #points()}, and the row count at the end. */
    public int[] starts() {
        return starts;
    }

    public int strandCount() {
        return starts.length - 1;
    }

    /** A strand's number of vertices; at least 1. */
    public int size(int strand) {
        return starts[strand + 1] - starts[strand];
    }

    /** The strand that owns a row of {@link #points()}. */
    public int strandAt(int row) {
        return Sorted.floor(starts, row);
    }

    /** This hair with other strands, whose points, radii and colours {@code change} makes from the present ones. */
    public Hair mapArrays(int[] newStarts, UnaryOperator<DataArray> change) {
        return new Hair(
                name,
                change.apply(points),
                newStarts,
                radii == null ? null : change.apply(radii),
                colors == null ? null : change.apply(colors),
                stated);
    }

    public @Nullable DataArray radii() {
        return radii;
    }

    public @Nullable DataArray colors() {
        return colors;
    }
}
