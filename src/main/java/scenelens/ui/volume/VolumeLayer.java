package scenelens.ui.volume;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.Pick;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.ViewportLayer;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Progress;

/** Draws volumes, and picks the voxels of their slices. */
@AutoService(ViewportLayer.class)
public final class VolumeLayer implements ViewportLayer {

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

    @Override
    public Bounds bounds(ShownScene scene, Selection selection, Progress progress) {
        return SelectedGrid.in(scene, selection).map(SelectedGrid::bounds).orElse(Bounds.EMPTY);
    }
}
