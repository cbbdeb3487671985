package scenelens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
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
import scenelens.export.Outcome;
import scenelens.format.Formats;
import scenelens.format.TextForm;
import scenelens.format.hair.HairWriter;
import scenelens.geometry.hair.Grooms;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** Reads and writes 100,000 strands of 32 points in each form. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3)
@Measurement(iterations = 5)
@Fork(1)
public class HairBenchmark {
    @Param({"binary", "cyhair", "ascii"})
    public String form = "binary";

    private Path folder;
    private Asset groom;

    @Setup
    public void makeGroom() throws IOException {
        folder = Files.createTempDirectory("hair");
        groom = Grooms.asset(Grooms.field(100_000, 32));
        write();
    }

    @TearDown
    public void deleteFiles() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    @Benchmark
    public Asset read() throws IOException {
        return Formats.read(folder.resolve("groom.hair"));
    }

    @Benchmark
    public Outcome write() throws IOException {
        Settings settings = Settings.DEFAULTS
                .with(TextForm.ASCII, form.equals("ascii"))
                .with(HairWriter.CYHAIR, form.equals("cyhair"));
        return Conversion.run(groom, folder.resolve("groom.hair"), settings, Progress.NONE)
                .outcome();
    }
}
