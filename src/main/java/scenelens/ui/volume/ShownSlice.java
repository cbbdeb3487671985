package scenelens.ui.volume;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.Pick;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Texture;
import scenelens.util.Words;
import scenelens.volume.ColorRamp;
import scenelens.volume.Probe;
import scenelens.volume.Slice;
import scenelens.volume.ValueRange;

/** A slice as it stands in the viewport. Safe on any thread. */
record ShownSlice(Placed placed, Slice slice) {
    /** No ramp has it. */
    private static final int NOT_FINITE = 0xFFFF00FF;

    private static final int PICTURE_SIDE = 1024;
    /** A frustum's slice narrows, which one pair of triangles would distort. */
    private static final int PIECES = 24;

    /** The voxel under a ray, with its centre in world space. */
    record Hit(ShownSlice on, Probe probe, Vector3dc position, double distance) {
        Pick pick() {
            Instance instance = on.placed.instance();
            int grid =
                    ((Volume) instance.shape()).grids().indexOf(on.slice.field().first());
            Reference.Indices voxel = new Reference.Indices(new int[] {
                probe.index().x(), probe.index().y(), probe.index().z()
            });
            return new Pick(
                    new Selection(on.placed.document(), new Reference.ToVoxels(instance.path(), grid, voxel)),
                    distance,
                    position);
        }

        String describe() {
            return "Voxel " + probe.index().x() + ", " + probe.index().y() + ", "
                    + probe.index().z() + (probe.active() ? " (active)" : " (inactive)")
                    + "\nWorld " + Words.rough(position.x()) + ", " + Words.rough(position.y()) + ", "
                    + Words.rough(position.z())
                    + "\nValue " + probe.value();
        }
    }

    static Optional<Hit> nearest(List<ShownSlice> slices, Ray ray) {
        return slices.stream().flatMap(shown -> shown.hit(ray).stream()).min(Comparator.comparingDouble(Hit::distance));
    }

    void draw(ColorRamp ramp, ValueRange range, Batches batches) {
        Texture picture = picture(ramp, range);
        int pieces = slice.field().first().transform().isLinear() ? 1 : PIECES;
        for (int i = 0; i < pieces; i++) {
            for (int j = 0; j < pieces; j++) {
                Vector2dc low = new Vector2d(i, j).div(pieces);
                Vector2dc high = new Vector2d(i + 1, j + 1).div(pieces);
                for (Vector2dc side : List.of(new Vector2d(high.x(), low.y()), new Vector2d(low.x(), high.y()))) {
                    List<Vector2dc> places = List.of(low, side, high);
                    batches.pictureTriangle(
                            picture, places.stream().map(this::toWorld).toList(), places);
                }
            }
        }
    }

    private Optional<Hit> hit(Ray ray) {
        Matrix4dc world = placed.instance().world();
        Ray local = ray.transformed(world.invertAffine(new Matrix4d()));
        return Optional.ofNullable(slice.probe(local.origin(), local.direction()))
                .map(probe -> {
                    Vector3d position = world.transformPosition(new Vector3d(probe.position()));
                    return new Hit(
                            this,
                            probe,
                            position,
                            new Vector3d(position).sub(ray.origin()).dot(ray.direction()));
                })
                .filter(hit -> hit.distance >= ray.near() && hit.distance <= ray.far());
    }

    private Vector3dc toWorld(Vector2dc place) {
        return placed.instance()
                .world()
                .transformPosition(slice.worldAt(place.x() * slice.columns() - 0.5, place.y() * slice.rows() - 0.5));
    }

    /** JavaFX blurs a texture, so a voxel takes many pixels to stay a square. */
    private Texture picture(ColorRamp ramp, ValueRange range) {
        int zoom = Math.max(1, PICTURE_SIDE / Math.max(slice.columns(), slice.rows()));
        int width = zoom * slice.columns();
        int[] pixels = new int[width * zoom * slice.rows()];
        for (int row = 0; row < slice.rows(); row++) {
            for (int column = 0; column < slice.columns(); column++) {
                float value = slice.value(column, row);
                int argb = Float.isFinite(value) ? ramp.argb(range.fraction(value)) : NOT_FINITE;
                int shown = slice.isActive(column, row) ? argb : Argb.blend(argb, ColorRamp.GREY.argb(0.15), 0, 0.7, 0);
                for (int y = (slice.rows() - 1 - row) * zoom; y < (slice.rows() - row) * zoom; y++) {
                    Arrays.fill(pixels, y * width + column * zoom, y * width + (column + 1) * zoom, shown);
                }
            }
        }
        return new Texture(width, zoom * slice.rows(), pixels);
    }
}
