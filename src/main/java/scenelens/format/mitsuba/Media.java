package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import scenelens.format.Formats;
import scenelens.format.io.FileNames;
import scenelens.format.io.WriteContext;
import scenelens.format.vol.DenseExport;
import scenelens.format.vol.VolFile;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.DenseGrid;
import scenelens.volume.GridField;
import scenelens.volume.Lattice;
import scenelens.volume.Slot;
import scenelens.volume.SmokeDomain;
import scenelens.volume.SmokeFit;
import scenelens.volume.SmokeLook;
import scenelens.volume.SmokeOptions;
import scenelens.volume.VolumeOptions;

/** Writes a smoke domain, with the look that the window gives it, as a heterogeneous medium inside an invisible cube. */
final class Media {
    static final List<Option<?>> OPTIONS = Stream.concat(VolumeOptions.DENSE.stream(), SmokeOptions.ALL.stream())
            .toList();

    private Media() {}

    /** A written grid, and the matrix from the unit cube to the volume's space that its version of Mitsuba needs. */
    private record Texture(String fileName, Matrix4dc fromUnitCube) {
        void addTo(SceneElement medium, String name, Matrix4dc world) {
            medium.plugin("volume", "gridvolume")
                    .named(name)
                    .string("filename", fileName)
                    .transform("to_world", world.mul(fromUnitCube, new Matrix4d()));
        }
    }

    /** Writes one volume's grid files beside the scene, and adds a cube with its medium for each of its placements. */
    static void add(List<Instance> placements, SceneElement scene, FileNames names, WriteContext context)
            throws IOException {
        Volume volume = (Volume) placements.get(0).shape();
        Settings settings = volume.settingsWithin(SmokeOptions.withGridAsDensity(volume, context.settings()));
        SmokeDomain domain = SmokeOptions.domain(volume, settings);
        tellLosses(domain, settings, context);
        GridField smoke = domain.smoke();
        if (smoke == null) {
            context.lose("A volume without density was left out. Name its smoke with --density-grid.");
            return;
        }
        SmokeLook look = SmokeFit.of(domain, context.progress()).look().with(settings);
        DenseGrid cells = DenseGrid.linear(smoke, settings).asAmount();
        // Mitsuba 0.6 takes 1 to be the highest density.
        Texture density = write(cells, smoke.name(), look.density()::fraction, scene.version(), names, context);
        GridField color = domain.get(Slot.COLOR);
        Texture albedo = null;
        if (color != null && !color.isEmpty()) {
            DenseGrid colors = DenseGrid.on(cells.lattice(), color, settings);
            albedo = write(
                    domain.isColorPremultiplied() ? colors.per(smoke) : colors,
                    color.equals(smoke) ? "albedo" : color.name(),
                    number -> look.shade() * unit(number),
                    scene.version(),
                    names,
                    context);
        }
        context.note("The medium is clear where " + Words.quoted(smoke.label()) + " is "
                + Words.number(look.density().low()) + ", and has an extinction of " + Words.number(look.thickness())
                + " from " + Words.number(look.density().high()) + " up.");
        for (Instance placed : placements) {
            SceneElement medium = addCube(scene, placed.world().mul(density.fromUnitCube(), new Matrix4d()));
            medium.number(
                    "scale",
                    look.thickness() / Math.cbrt(Math.abs(placed.world().determinant3x3())));
            density.addTo(medium, scene.version() == MitsubaVersion.V3 ? "sigma_t" : "density", placed.world());
            if (albedo != null) {
                albedo.addTo(medium, "albedo", placed.world());
            } else {
                medium.plugin("volume", "constvolume").named("albedo").rgb("value", LinearRgb.grey(look.shade()));
            }
        }
    }

    private static void tellLosses(SmokeDomain domain, Settings settings, WriteContext context) {
        if (domain.hasFire()) {
            context.lose("Flame and temperature, with their glow and colours: Mitsuba's media do not glow.");
        }
        if (domain.holds(Slot.VELOCITY)) {
            context.lose("The velocity: Mitsuba's media do not move.");
        }
        if (settings.get(SmokeOptions.SHADOW) != 1) {
            context.lose("The strength of the smoke's shadow: Mitsuba works out the true one.");
        }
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

    private static Texture write(
            DenseGrid grid,
            String name,
            DoubleUnaryOperator change,
            MitsubaVersion version,
            FileNames names,
            WriteContext context)
            throws IOException {
        DenseExport.announce(VolFile.plan(grid), context);
        String fileName = names.claim(Formats.baseName(context.target()) + "-" + name, "vol");
        try (OutputStream out = context.files().openBeside(fileName)) {
            VolFile.write(grid, new Bounds(0, 0, 0, 1, 1, 1), change.andThen(Media::unit), out, context.progress());
        }
        // Mitsuba 3 puts samples in the middle of their cells; 0.6 puts the first and last on the bounds.
        Lattice lattice = grid.lattice();
        Bounds box = VolFile.sampleBox(lattice);
        return new Texture(
                fileName,
                version == MitsubaVersion.V3
                        ? lattice.fromUnitCube()
                        : lattice.matrix().translate(box.corner(0)).scale(box.size()));
    }

    /** Clamped to 0 to 1, with 0 for what is not finite. */
    private static double unit(double value) {
        return Double.isFinite(value) ? Math.max(0, Math.min(1, value)) : 0;
    }
}
