package scenelens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.format.Formats;
import scenelens.option.Settings;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

/** Reads and writes triangles that each have a primitive set of their own, as some exporters store them. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3)
@Measurement(iterations = 5)
@Fork(1)
public class OsgBenchmark {
    @Param({"osgb", "osgt", "osg"})
    public String form = "osgb";

    @Param({"100000", "1000000"})
    public int sets;

    private Path file;
    private Asset asset;

    @Setup
    public void makeScene() throws IOException {
        file = Files.createTempFile("sets", "." + form);
        SplittableRandom random = new SplittableRandom(1);
        float[] values = new float[9 * sets];
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextInt(-1_000_000, 1_000_000) / 1e6f;
        }
        Mesh mesh = new Mesh(
                "",
                Stream.of(Attribute.Semantic.POSITION, Attribute.Semantic.NORMAL)
                        .map(semantic -> Attribute.perVertex(semantic, DataArray.of("", 3, values), null))
                        .toList(),
                IntStream.range(0, sets)
                        .<PrimitiveSet>mapToObj(
                                s -> new PrimitiveSet.Range(scenelens.scene.shape.Mode.TRIANGLE_FAN, 3 * s, 3))
                        .toList());
        asset = Asset.of(
                file,
                form,
                AssetNode.builder("", "Geode").shapes(List.of(mesh)).build(),
                List.of(),
                Conventions.of(UpAxis.Z));
        write();
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public Asset read() throws IOException {
        return Formats.read(file);
    }

    @Benchmark
    public Outcome write() throws IOException {
        return Conversion.run(asset, file, Settings.DEFAULTS.with(Conversion.FORCE, true), Progress.NONE)
                .outcome();
    }
}
