package scenelens.ui.hair;

import com.google.auto.service.AutoService;
import java.util.Comparator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.hair.StrandPicker;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.Pick;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.ViewportLayer;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Progress;

/** Draws hair and picks its strands. */
@AutoService(ViewportLayer.class)
public final class HairLayer implements ViewportLayer {
    @Override
    public void attach(Viewport viewport) {
        new HairPicture(viewport);
        new StrandMarks(viewport);
    }

    @Override
    public @Nullable Pick pick(ShownScene scene, Ray ray, Progress progress) {
        return Thinning.of(scene).grooms().stream()
                .flatMap(groom -> Stream.ofNullable(new StrandPicker(groom.instance(), progress).pick(ray))
                        .map(hit -> new Pick(new Selection(groom.document(), hit.part()), hit.distance(), hit.point())))
                .min(Comparator.comparingDouble(Pick::distance))
                .orElse(null);
    }

    /** A vertex is framed with its strand, which also gives one that is not finite a place. */
    @Override
    public Bounds bounds(ShownScene scene, Selection selection, Progress progress) {
        Bounds.Builder box = new Bounds.Builder();
        Vector3d point = new Vector3d();
        for (Placed groom : StrandMarks.groomsOf(scene, selection)) {
            HairParts parts =
                    new HairParts(Thinning.hair(groom), groom.instance().path());
            parts.strands(selection.reference())
                    .distinct()
                    .flatMap(parts::rowsOf)
                    .forEach(row -> box.add(groom.instance()
                            .world()
                            .transformPosition(parts.hair().points().get(row, point))));
        }
        return box.build();
    }
}
