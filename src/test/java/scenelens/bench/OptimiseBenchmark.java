package scenelens.bench;

import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.annotations.Warmup;
import scenelens.geometry.optimise.Compaction;
import scenelens.geometry.optimise.Meshes;
import scenelens.geometry.optimise.Primitives;
import scenelens.geometry.optimise.Repacking;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Each optimisation on a grid of 100,000 and of a million triangles. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@Fork(1)
public class OptimiseBenchmark {
    @Param({"224", "707"})
    public int side;

    private Mesh mesh;

    @Setup
    public void makeGrid() {
        mesh = Meshes.grid(side);
    }

    @Benchmark
    public Mesh strips() {
        return Repacking.apply(
                mesh, Primitives.STRIPS, false, Triangles.of(mesh).count(), Progress.NONE);
    }

    @Benchmark
    public Mesh fans() {
        return Repacking.apply(mesh, Primitives.FANS, false, Triangles.of(mesh).count(), Progress.NONE);
    }

    @Benchmark
    public Mesh quadStrips() {
        return Repacking.apply(
                mesh, Primitives.QUAD_STRIPS, false, Triangles.of(mesh).count(), Progress.NONE);
    }

    @Benchmark
    public Mesh cacheOrder() {
        return Repacking.apply(
                mesh, Primitives.TRIANGLES, true, Triangles.of(mesh).count(), Progress.NONE);
    }

    @Benchmark
    public Asset compact() {
        return Compaction.exact(Meshes.asset(mesh), Progress.NONE);
    }

    @Benchmark
    public Asset compactWithinTolerance() {
        return Compaction.within(Meshes.asset(mesh), 0.01, 0, Progress.NONE);
    }
}
