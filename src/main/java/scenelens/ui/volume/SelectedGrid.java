package scenelens.ui.volume;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.util.Words;

/**
 * The selected grid of a visible volume.
 *
 * @param voxels x, y and z of each selected one; none where the whole grid is selected
 */
record SelectedGrid(Grid grid, Matrix4dc world, Reference.Indices voxels) {
    private static final int MOST_DOTS = 500;
    /** A voxel is framed with this many of its neighbours on each side. */
    private static final double SURROUNDINGS = 5;

    static Optional<SelectedGrid> in(ShownScene scene, @Nullable Selection selection) {
        for (Placed placed : scene.all()) {
            if (selection != null
                    && placed.document() == selection.document()
                    && placed.instance().shape() instanceof Volume volume) {
                int index = GridTables.gridOf(
                        selection.reference(), placed.instance().path());
                if (index >= 0 && index < volume.grids().size()) {
                    return Optional.of(new SelectedGrid(
                            volume.grids().get(index),
                            placed.instance().world(),
                            selection.reference() instanceof Reference.ToVoxels some
                                    ? some.coordinates()
                                    : new Reference.Indices(new int[0])));
                }
            }
        }
        return Optional.empty();
    }

    /** In world space. Of many voxels the first counts, since that is where the slice goes. */
    Bounds bounds() {
        return grid.transform()
                .toWorld(box().grown(voxels.size() == 0 ? 0.5 : SURROUNDINGS))
                .transformed(world);
    }

    /** A box around the grid; or a box and a tag for the first voxel, and dots for some hundreds more. */
    Marks marks() {
        Marks marks = new Marks(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        IndexBox box = box();
        Marks.edgesOf(box.faces(), (from, to) -> marks.lines().addAll(List.of(toWorld(from), toWorld(to))));
        if (voxels.size() > 0) {
            marks.tags()
                    .add(new Marks.Tag(
                            toWorld(box.faces().center()), Words.numbers(box.minX(), box.minY(), box.minZ())));
        }
        for (int at = 3; at < Math.min(voxels.size(), 3 * MOST_DOTS); at += 3) {
            marks.dots().add(toWorld(new Vector3d(voxels.get(at), voxels.get(at + 1), voxels.get(at + 2))));
        }
        return marks;
    }

    private IndexBox box() {
        return voxels.size() == 0
                ? grid.tree().activeBox()
                : IndexBox.cube(voxels.get(0), voxels.get(1), voxels.get(2), 1);
    }

    private Vector3d toWorld(Vector3dc index) {
        return world.transformPosition(grid.transform().toWorld(new Vector3d(index)));
    }
}
