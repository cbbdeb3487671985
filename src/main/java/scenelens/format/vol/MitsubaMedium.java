package scenelens.format.vol;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import scenelens.format.Formats;
import scenelens.format.io.FileNames;
import scenelens.format.io.WriteContext;
import scenelens.format.mitsuba.MediumWriter;
import scenelens.format.mitsuba.MitsubaVersion;
import scenelens.format.mitsuba.SceneElement;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Instance;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.DenseGrid;
import scenelens.volume.GridField;
import scenelens.volume.Histogram;
import scenelens.volume.Lattice;
import scenelens.volume.Slot;
import scenelens.volume.SmokeDomain;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;

/** Writes a smoke domain as a heterogeneous medium inside an invisible cube. */
@AutoService(MediumWriter.class)
public final class MitsubaMedium implements MediumWriter {
    private static final LinearRgb PLAIN_ALBEDO = LinearRgb.grey(0.8);

    /** A written grid, and the matrix from the unit cube to the volume's space that its version of Mitsuba needs. */
    private record Texture(String fileName, Matrix4dc fromUnitCube) {
        void addTo(SceneElement medium, String name, Matrix4dc world) {
            medium.plugin("volume", "gridvolume")
                    .named(name)
                    .string("filename", fileName)
                    .transform("to_world", world.mul(fromUnitCube, new Matrix4d()));
        }
    }

    @Override
    public List<Option<?>> options() {
        return VolumeOptions.DENSE;
    }

    @Override
    public void add(List<Instance> placements, SceneElement scene, FileNames names, WriteContext context)
            throws IOException {
        SmokeDomain domain = domain((Volume) placements.get(0).shape(), context.settings());
        GridField density = domain.get(Slot.DENSITY);
        if (density == null || density.isEmpty()) {
            context.lose("A volume without density was left out. Name its smoke with --grid.");
            return;
        }
        if (domain.hasFire()) {
            context.lose("Flame and temperature: Mitsuba's media do not glow.");
        }
        Histogram histogram = Histogram.of(density, context.progress().part(0, 0));
        // Mitsuba 0.6 takes 1 to be the highest density.
        double peak = ValueRange.between(0, histogram.range().high()).high();
        Texture smoke = write(density, peak, scene.version(), names, context);
        GridField color = domain.get(Slot.COLOR);
        boolean plain = color == null || color.isEmpty() || domain.isColorPremultiplied();
        Texture albedo = color == null || plain ? null : write(color, 1, scene.version(), names, context);
        LinearRgb tint = plain ? tint(domain, histogram, context) : PLAIN_ALBEDO;
        context.note(
                "The medium's extinction is the density per unit of length; its \"scale\" makes it thicker or thinner.");
        for (Instance placed : placements) {
            SceneElement medium = addCube(scene, placed.world().mul(smoke.fromUnitCube(), new Matrix4d()));
            medium.number("scale", peak / Math.cbrt(Math.abs(placed.world().determinant3x3())));
            smoke.addTo(medium, scene.version() == MitsubaVersion.V3 ? "sigma_t" : "density", placed.world());
            if (albedo != null) {
                albedo.addTo(medium, "albedo", placed.world());
            } else {
                medium.plugin("volume", "constvolume").named("albedo").rgb("value", tint);
            }
        }
    }

    private static SmokeDomain domain(Volume volume, Settings settings) {
        SmokeDomain domain = SmokeDomain.of(volume);
        if (!settings.has(VolumeOptions.GRID)) {
            return domain;
        }
        GridField chosen = VolumeOptions.field(volume, settings);
        if (!Slot.DENSITY.fits(chosen)) {
            throw new UsageException(
                    "--grid: " + Words.quoted(chosen.label()) + " holds vectors, so it cannot be a medium's density");
        }
        return domain.with(Slot.DENSITY, chosen);
    }

    /** Returns the medium inside. Mitsuba's cube runs from -1 to 1. */
    private static SceneElement addCube(SceneElement scene, Matrix4d fromUnitCube) {
        Matrix4d toWorld = fromUnitCube.translate(0.5, 0.5, 0.5).scale(0.5);
        // A mirrored cube would have its inside out.
        SceneElement cube = scene.plugin("shape", "cube")
                .transform("to_world", toWorld.scale(Math.signum(toWorld.determinant3x3()), 1, 1));
        cube.plugin("bsdf", "null");
        return cube.plugin("medium", "heterogeneous").named("interior");
    }

    private static LinearRgb tint(SmokeDomain domain, Histogram density, WriteContext context) {
        GridField color = domain.get(Slot.COLOR);
        if (color == null || color.isEmpty()) {
            return PLAIN_ALBEDO;
        }
        context.lose("The smoke's varying colour, which the file stores multiplied by the density: its mean is used.");
        double total = density.mean() * density.total();
        double[] shares = color.grids().stream()
                .mapToDouble(grid ->
                        grid.values().statistics(context.progress().part(1, 1)).mean()[0]
                                * grid.tree().activeVoxels())
                .map(sum -> unit(sum / total))
                .toArray();
        return new LinearRgb(shares[0], shares[1], shares[2]);
    }

    private static Texture write(
            GridField field, double peak, MitsubaVersion version, FileNames names, WriteContext context)
            throws IOException {
        DenseGrid grid = DenseGrid.linear(field, context.settings());
        DenseExport.announce(VolFile.plan(grid), context);
        String fileName = names.claim(Formats.baseName(context.target()) + "-" + field.name(), "vol");
        try (OutputStream out = context.files().openBeside(fileName)) {
            VolFile.write(grid, new Bounds(0, 0, 0, 1, 1, 1), number -> unit(number / peak), out, context.progress());
        }
        // Mitsuba 3 puts samples in the middle of their cells; 0.6 puts the first and last on the bounds.
        Lattice lattice = grid.lattice();
        Bounds box = version == MitsubaVersion.V3
                ? new IndexBox(0, 0, 0, lattice.sizeX() - 1, lattice.sizeY() - 1, lattice.sizeZ() - 1).faces()
                : VolFile.sampleBox(lattice);
        return new Texture(fileName, lattice.matrix().translate(box.corner(0)).scale(box.size()));
    }

    /** Clamped to 0 to 1, with 0 for what is not finite. */
    private static double unit(double value) {
        return Double.isFinite(value) ? Math.max(0, Math.min(1, value)) : 0;
    }
}
