package scenelens.scene.shape;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Stated;
import scenelens.util.Sorted;

/** Strands that run from root to tip. They are measured as the polylines through their points. */
public final class Hair implements Shape {
    /** The curve that the file means by a strand's points. */
    public enum Basis {
        LINEAR,
        /** Cubic and uniform. */
        B_SPLINE,
        /** The same, but reaching its first and last point. */
        PINNED_B_SPLINE,
        /** Cubic pieces that share their ends, so 3n + 1 points. */
        BEZIER,
        CATMULL_ROM,
        /** The same, but reaching its first and last point. */
        PINNED_CATMULL_ROM
    }

    private final String name;
    private final DataArray points;
    private final int[] starts;
    private final @Nullable DataArray radii;
    private final @Nullable DataArray colors;
    private final Stated stated;
    private final Basis basis;
    private final boolean periodic;
    private final List<StrandAttribute> attributes;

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
        this(name, points, starts, radii, colors, stated, Basis.LINEAR, List.of());
    }

    public Hair(
            String name,
            DataArray points,
            int[] starts,
            @Nullable DataArray radii,
            @Nullable DataArray colors,
            Stated stated,
            Basis basis,
            List<StrandAttribute> attributes) {
        this(name, points, starts, radii, colors, stated, basis, false, attributes);
    }

    private Hair(
            String name,
            DataArray points,
            int[] starts,
            @Nullable DataArray radii,
            @Nullable DataArray colors,
            Stated stated,
            Basis basis,
            boolean periodic,
            List<StrandAttribute> attributes) {
        this.periodic = periodic;
        this.basis = basis;
        this.attributes = List.copyOf(attributes);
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

    /** This hair with other strands, whose arrays are made from the present ones: those per point, and those per strand. */
    public Hair mapArrays(int[] newStarts, UnaryOperator<DataArray> ofPoints, UnaryOperator<DataArray> ofStrands) {
        return new Hair(
                name,
                ofPoints.apply(points),
                newStarts,
                radii == null ? null : ofPoints.apply(radii),
                colors == null ? null : ofPoints.apply(colors),
                stated,
                basis,
                periodic,
                attributes.stream()
                        .map(old -> new StrandAttribute(
                                (old.perStrand() ? ofStrands : ofPoints).apply(old.array()), old.perStrand()))
                        .toList());
    }

    public Hair withRadii(@Nullable DataArray newRadii) {
        return new Hair(name, points, starts, newRadii, colors, stated, basis, periodic, attributes);
    }

    public Hair withColors(@Nullable DataArray newColors) {
        return new Hair(name, points, starts, radii, newColors, stated, basis, periodic, attributes);
    }

    public Hair withBasis(Basis newBasis) {
        return new Hair(name, points, starts, radii, colors, stated, newBasis, periodic, attributes);
    }

    public Hair withPeriodic(boolean loops) {
        return new Hair(name, points, starts, radii, colors, stated, basis, loops, attributes);
    }

    public Hair withAttributes(List<StrandAttribute> newAttributes) {
        return new Hair(name, points, starts, radii, colors, stated, basis, periodic, newAttributes);
    }

    /** Whether each strand goes on from its last point to its first. */
    public boolean isPeriodic() {
        return periodic;
    }

    public Basis basis() {
        return basis;
    }

    public List<StrandAttribute> attributes() {
        return attributes;
    }

    public @Nullable DataArray radii() {
        return radii;
    }

    public @Nullable DataArray colors() {
        return colors;
    }
}
