package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Volume;
import scenelens.volume.VolumeMeshes;
import scenelens.volume.VolumeOptions;

/** Gives a writer of meshes the isosurface of each volume. */
@AutoService(Operation.class)
public final class IsosurfaceOperation implements Operation {
    @Override
    public Stage stage() {
        return Stage.RESHAPE;
    }

    @Override
    public List<Option<?>> options() {
        return VolumeOptions.SURFACE;
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        if (writer.purpose() != FormatWriter.Purpose.MESH
                || asset.shapes().stream().noneMatch(Volume.class::isInstance)) {
            return asset;
        }
        context.lose("The voxels: a mesh holds only the surface of one grid.");
        return VolumeMeshes.replace(asset, context.settings(), context.progress(), context::note);
    }
}
