package scenelens.ui.viewport;

import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Picker;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Mesh;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Selected;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.ui.viewport.display.Strips;
import scenelens.work.Progress;

/** Finds the face, vertex, segment or point under a click, and where a selection is. Draws nothing. */
final class MeshPicks implements ViewportLayer {
    /** Read off the UI thread. */
    private volatile Shading shading = Shading.TEXTURED;

    private volatile boolean backFaces = true;

    @Override
    public void attach(Viewport viewport) {
        shading = viewport.options().shading.get();
        viewport.options().shading.addListener((property, before, now) -> shading = now);
        viewport.options().culling.addListener((property, before, now) -> backFaces = !now);
    }

    @Override
    public @Nullable Pick pick(ShownScene scene, Ray ray, Progress progress) {
        Picker.Hit hit = scene.picker(progress)
                .pick(ray, surface -> backFaces && (shading != Shading.LIT || surface.twoSided()));
        if (hit == null) {
            return null;
        }
        Placed placed = scene.meshes().stream()
                .filter(candidate -> candidate.instance() == hit.instance())
                .findFirst()
                .orElseThrow();
        boolean bare = hit.instance().asset().shape(hit.part().path()) == null;
        Reference picked = bare ? Reference.rows(0, hit.part().indices().get(0)) : colored(placed.mesh(), hit.part());
        return new Pick(new Selection(placed.document(), picked), hit.distance(), hit.point());
    }

    @Override
    public Bounds bounds(ShownScene scene, Selection selection, Progress progress) {
        return new Selected(scene, selection, progress).bounds();
    }

    /** Where colours stand for strips or sets, a click on a face means its strip or set. */
    private Reference colored(Mesh mesh, Reference.ToParts part) {
        int index = part.indices().get(0);
        if (part.domain() != Reference.Domain.FACE) {
            return part;
        }
        return switch (shading) {
            case STRIPS -> Strips.of(mesh).around(part.path(), mesh.faces(), index);
            case PRIMITIVE_SETS ->
                Reference.parts(
                        part.path(),
                        Reference.Domain.PRIMITIVE_SET,
                        mesh.faces().set(index));
            default -> part;
        };
    }
}
