package scenelens.scene.shape;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.grid.Grid;

/** Sparse voxel grids that belong together, such as the density and flame of one frame. */
public final class Volume implements Shape {
    private final String name;
    private final List<Grid> grids;
    private final Bounds bounds;
    private final Settings choices;

    public Volume(String name, List<Grid> grids) {
        this(name, grids, Settings.DEFAULTS);
    }

    public Volume(String name, List<Grid> grids, Settings choices) {
        this.choices = choices;
        this.name = name;
        this.grids = List.copyOf(grids);
        this.bounds = grids.stream().map(Grid::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public <R> R match(Function<Mesh, R> ofMesh, Function<Hair, R> ofHair, Function<Volume, R> ofVolume) {
        return ofVolume.apply(this);
    }

    @Override
    public Stated stated() {
        return Stated.of(
                List.of(new Property("Grids", grids.stream().map(Grid::label).collect(Collectors.joining(", ")))));
    }

    /** In the file's order. Names may repeat or be empty. */
    public List<Grid> grids() {
        return grids;
    }

    /** The union of the grids' bounds, in this shape's space. */
    public Bounds bounds() {
        return bounds;
    }

    /** The settings of an export for this volume, which may have slots and a look of its own among several. */
    public Settings settingsWithin(Settings ofExport) {
        return choices.with(ofExport);
    }
}
