package scenelens.volume;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Turns volumes into meshes, for writers and drawings that know no voxels. */
public final class VolumeMeshes {
    private VolumeMeshes() {}

    /**
     * The asset with each volume replaced by its isosurface, or by the contours of a slice if the settings name one.
     * See {@link VolumeOptions#DRAWING}.
     *
     * @param notes receives a sentence on what was made
     */
    public static Asset replace(Asset asset, Settings settings, Progress progress, Consumer<String> notes) {
        return asset.mapShapes(shape -> shape instanceof Volume volume
                ? mesh(volume, volume.settingsWithin(settings), progress, notes)
                : shape);
    }

    private static @Nullable Mesh mesh(Volume volume, Settings settings, Progress progress, Consumer<String> notes) {
        GridField field = VolumeOptions.field(volume, settings);
        if (field.isEmpty()) {
            notes.accept("Grid " + Words.quoted(field.label()) + " has no active voxels, so it gives no shape.");
            return null;
        }
        Slice.Axis axis = settings.find(VolumeOptions.SLICE);
        return axis == null
                ? surface(field, settings, progress, notes)
                : contours(field, axis, settings, progress, notes);
    }

    private static Mesh surface(GridField field, Settings settings, Progress progress, Consumer<String> notes) {
        progress.stage("Finding the isosurface");
        Double given = settings.find(VolumeOptions.ISO_VALUE);
        double value =
                given != null ? given : Isosurface.defaultValue(field, Histogram.of(field, progress.part(0, 0.3)));
        Isosurface surface = Isosurface.of(field, value, Isosurface.EXPORT_BLOCKS, progress.part(0.3, 1));
        notes.accept("The isosurface of " + Words.quoted(field.label()) + " at " + Words.number(value) + " has "
                + Words.count(surface.mesh().faces().count(), "quad")
                + (surface.step() > 1
                        ? "; the grid is so large that one voxel in " + surface.step() + " was used along each axis."
                        : "."));
        return surface.mesh();
    }

    private static Mesh contours(
            GridField field, Slice.Axis axis, Settings settings, Progress progress, Consumer<String> notes) {
        progress.stage("Tracing contours");
        int index = Objects.requireNonNullElse(settings.find(VolumeOptions.SLICE_INDEX), Slice.middle(field, axis));
        Slice slice = new Slice(field, axis, index, progress.part(0, 0.5));
        Double given = settings.find(VolumeOptions.ISO_VALUE);
        double[] levels = given != null
                ? new double[] {given}
                : Contours.evenLevels(
                        Objects.requireNonNullElseGet(settings.find(VolumeOptions.SLICE_RANGE), slice::range),
                        settings.get(VolumeOptions.CONTOURS));
        notes.accept("Contours of " + Words.quoted(field.label()) + " at " + axis + " = " + index + " follow "
                + Words.numbers(levels) + ".");
        return Contours.of(slice, levels, progress.part(0.5, 1));
    }
}
