package scenelens.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** Reading and writing an OBJ of a wavy sheet with positions, UVs and normals. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
public class ObjBenchmark {
    @Param({"100000", "1000000"})
    public int triangles;

    private Path file;
    private Asset asset;

    @Setup
    public void write() throws IOException {
        file = Files.createTempFile("sheet", ".obj");
        int side = (int) Math.sqrt(triangles / 2.0) + 1;
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
            for (int i = 0; i < side * side; i++) {
                double u = (double) (i % side) / side;
                double v = Math.floorDiv(i, side) / (double) side;
                out.printf(
                        Locale.ROOT,
                        "v %.6f %.6f %.6f\nvt %.6f %.6f\nvn 0.000000 1.000000 0.000000\n",
                        u,
                        Math.sin(9 * u + 7 * v) / 9,
                        v,
                        u,
                        v);
            }
            for (int i = 1; i <= side * (side - 1); i++) {
                if (i % side != 0) {
                    out.print(face(i, i + side, i + 1) + face(i + 1, i + side, i + side + 1));
                }
            }
        }
        asset = Formats.read(file);
    }

    private static String face(int... corners) {
        return Arrays.stream(corners)
                .mapToObj(i -> " " + i + "/" + i + "/" + i)
                .collect(Collectors.joining("", "f", "\n"));
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public Totals read() throws IOException {
        return Totals.of(Formats.read(file), Progress.NONE);
    }

    @Benchmark
    public long format() throws IOException {
        return Conversion.preview(asset, Path.of("copy.obj"), Settings.DEFAULTS, Progress.NONE)
                .outcome()
                .bytes();
    }
}
