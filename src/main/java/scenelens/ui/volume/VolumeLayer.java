package scenelens.ui.volume;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.Ray;
import scenelens.scene.Bounds;
import scenelens.scene.IndexBox;
import scenelens.scene.Reference;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.Pick;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.ViewportLayer;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Progress;

/** Draws volumes, and picks the voxels of their slices. */
@AutoService(ViewportLayer.class)
public final class VolumeLayer implements ViewportLayer {
    /** A voxel is framed with this many of its neighbours on each side. */
    private static final double SURROUNDINGS = 10;

    private volatile Supplier<List<ShownSlice>> slices = List::of;

    @Override
    public void attach(Viewport viewport) {
        VolumeModel model = VolumeModel.of(viewport.host());
        GridPictures pictures = new GridPictures(viewport, model);
        slices = pictures::slices;
        new SmokePicture(viewport, model);
        new VolumeNotes(viewport, model, pictures);
    }

    @Override
    public @Nullable Pick pick(ShownScene scene, Ray ray, Progress progress) {
        return ShownSlice.nearest(slices.get(), ray).map(ShownSlice.Hit::pick).orElse(null);
    }

    /** Of many voxels, the first is framed, since that is where the slice goes. */
    @Override
    public Bounds bounds(ShownScene scene, Selection selection, Progress progress) {
        if (!(selection.reference() instanceof Reference.ToVoxels voxels)) {
            return Bounds.EMPTY;
        }
        Reference.Indices at = voxels.coordinates();
        Bounds around = IndexBox.cube(at.get(0), at.get(1), at.get(2), 1).grown(SURROUNDINGS);
        return SelectedVoxels.in(scene, selection)
                .map(found -> found.grid().transform().toWorld(around).transformed(found.world()))
                .orElse(Bounds.EMPTY);
    }
}
