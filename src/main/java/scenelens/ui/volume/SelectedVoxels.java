package scenelens.ui.volume;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Grid;
import scenelens.scene.IndexBox;
import scenelens.scene.Reference;
import scenelens.scene.Volume;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;

/** The selected voxels of a visible volume. */
record SelectedVoxels(Grid grid, Matrix4dc world, Reference.Indices coordinates) {
    private static final int MOST_DOTS = 500;

    static Optional<SelectedVoxels> in(ShownScene scene, @Nullable Selection selection) {
        if (selection == null || !(selection.reference() instanceof Reference.ToVoxels voxels)) {
            return Optional.empty();
        }
        for (Placed placed : scene.all()) {
            if (placed.document() == selection.document()
                    && placed.instance().path().equals(voxels.path())
                    && placed.instance().shape() instanceof Volume volume
                    && voxels.grid() < volume.grids().size()) {
                return Optional.of(new SelectedVoxels(
                        volume.grids().get(voxels.grid()), placed.instance().world(), voxels.coordinates()));
            }
        }
        return Optional.empty();
    }

    /** A box and a tag for the first, and dots for some hundreds more. */
    Marks marks() {
        Marks marks = new Marks(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        IndexBox first = IndexBox.cube(coordinates.get(0), coordinates.get(1), coordinates.get(2), 1);
        Marks.edgesOf(first.faces(), (from, to) -> marks.lines().addAll(List.of(toWorld(from), toWorld(to))));
        marks.tags()
                .add(new Marks.Tag(
                        toWorld(first.faces().center()), first.minX() + ", " + first.minY() + ", " + first.minZ()));
        for (int at = 3; at < Math.min(coordinates.size(), 3 * MOST_DOTS); at += 3) {
            marks.dots()
                    .add(toWorld(new Vector3d(coordinates.get(at), coordinates.get(at + 1), coordinates.get(at + 2))));
        }
        return marks;
    }

    private Vector3d toWorld(Vector3dc index) {
        return world.transformPosition(grid.transform().toWorld(new Vector3d(index)));
    }
}
