package scenelens.format.vol;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.format.Capabilities;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Volume;
import scenelens.volume.DenseGrid;
import scenelens.volume.Lattice;
import scenelens.volume.VolumeOptions;

/** One grid as a Mitsuba {@code .vol} file. */
@AutoService(FormatWriter.class)
public final class VolWriter implements FormatWriter {
    @Override
    public String title() {
        return "Mitsuba volume";
    }

    @Override
    public List<String> extensions() {
        return List.of("vol");
    }

    @Override
    public Purpose purpose() {
        return Purpose.VOLUME;
    }

    @Override
    public List<Option<?>> options() {
        return VolumeOptions.DENSE;
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return Capabilities.NO_MESHES;
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        Instance placed = VolumeOptions.soleVolume(asset, context::lose);
        Volume volume = (Volume) placed.shape();
        DenseGrid grid = DenseGrid.of(VolumeOptions.field(volume, context.settings()), context.settings());
        DenseExport.tellLosses(volume, List.of(grid.field()), context);
        DenseExport.announce(VolFile.plan(grid), context);
        Lattice lattice = grid.lattice();
        Matrix4dc world = placed.world();
        if (!lattice.space().isLinear() || !keepsAxes(world.mul(lattice.matrix(), new Matrix4d()))) {
            context.lose("The grid's rotation, mirroring or taper: a .vol file holds only the box around it.");
        }
        Bounds box = VolFile.sampleBox(lattice);
        Bounds.Builder bounds = new Bounds.Builder();
        for (int i = 0; i < 8; i++) {
            Vector3d corner = box.corner(i);
            bounds.add(world.transformPosition(lattice.world(corner.x, corner.y, corner.z, corner)));
        }
        try (OutputStream out = context.files().open()) {
            VolFile.write(grid, bounds.build(), number -> number, out, context.progress());
        }
    }

    private static boolean keepsAxes(Matrix4dc matrix) {
        Vector3d scale = matrix.getScale(new Vector3d());
        return Math.min(matrix.m00() / scale.x, Math.min(matrix.m11() / scale.y, matrix.m22() / scale.z)) > 1 - 1e-12;
    }
}
