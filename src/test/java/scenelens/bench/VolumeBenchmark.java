package scenelens.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.joml.Matrix4d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import scenelens.format.Formats;
import scenelens.format.vdb.VdbFiles;
import scenelens.geometry.camera.Camera;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.GridStatistics;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.Voxels;
import scenelens.volume.RayMarcher;
import scenelens.volume.SmokeBricks;
import scenelens.volume.SmokeDomain;
import scenelens.volume.SmokeFit;
import scenelens.volume.SmokeLook;
import scenelens.volume.SmokeShadow;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** Decoding two million voxels of Blosc, and drawing the campfire sample. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class VolumeBenchmark {
    private Path file;
    private RayMarcher marcher;
    private Camera camera;

    @Setup
    public void prepare() throws IOException {
        file = Files.createTempFile("noise", ".vdb");
        SplittableRandom random = new SplittableRandom(1);
        Files.write(file, VdbFiles.of("float", 4, VdbFiles.BLOSC, 4096, leaf -> {
            ByteBuffer values = VdbFiles.buffer(2048);
            random.doubles(512, 1, 1.05).forEach(value -> values.putFloat((float) value));
            return values;
        }));
        Asset asset = Formats.read(Path.of(System.getProperty("volume", "samples/campfire.vdb")));
        SmokeDomain domain = SmokeDomain.of(VolumeOptions.volumeOf(asset));
        SmokeLook look = SmokeFit.of(domain, Progress.NONE).look();
        SmokeBricks bricks = SmokeBricks.of(domain, Progress.NONE).orElseThrow();
        SmokeShadow shadow =
                new SmokeShadow(bricks, look.density(), SmokeShadow.toLight(asset.upAxis(), 0), Progress.NONE);
        marcher = new RayMarcher(bricks, shadow, look, new Matrix4d());
        camera = Camera.initial(asset.upAxis()).framing(domain.bounds(), 1.5);
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public GridStatistics statistics() throws IOException {
        return values().statistics(Progress.NONE);
    }

    @Benchmark
    public Voxels decode() throws IOException {
        return values().voxels(Progress.NONE);
    }

    /** As many pixels as the window draws while the camera moves. */
    @Benchmark
    public int[] coarseFrame() {
        return marcher.render(
                new RayMarcher.View(camera, 1.5, 300, 200, null), RayMarcher.Quality.COARSE, Progress.NONE);
    }

    @Benchmark
    public int[] fineFrame() {
        return marcher.render(new RayMarcher.View(camera, 1.5, 900, 600, null), RayMarcher.Quality.FINE, Progress.NONE);
    }

    private GridValues values() throws IOException {
        return VolumeOptions.volumeOf(Formats.read(file)).grids().get(0).values();
    }
}
