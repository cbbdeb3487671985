package scenelens.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import scenelens.check.Cases;
import scenelens.check.Checker;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.work.Progress;

/** Runs every rule on a mapped surface, and on the layouts that make a careless search quadratic. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@Fork(1)
public class CheckBenchmark {
    private static final int SIDE = 1000;

    @Param({"terrain", "shapes", "fan", "stack"})
    public String layout = "terrain";

    @Param({"250000", "1000000"})
    public int triangles = 250_000;

    private Asset asset;

    /** Meshes keep what is derived from them, so each run gets new ones. */
    @Setup(Level.Iteration)
    public void makeAsset() {
        int[] indices = IntStream.range(0, 3 * triangles).map(this::index).toArray();
        int points = Arrays.stream(indices).max().orElseThrow() + 1;
        float[] xyz = new float[3 * points];
        float[] uv = new float[2 * points];
        for (int i = 1; i < points; i++) {
            double angle = 2 * Math.PI * i / points;
            int row = i / SIDE;
            uv[2 * i] = layout.equals("fan") ? (float) Math.cos(angle) : (float) (i % SIDE) / SIDE;
            uv[2 * i + 1] = layout.equals("fan") ? (float) Math.sin(angle) : (float) row / SIDE;
            System.arraycopy(uv, 2 * i, xyz, 3 * i, 2);
            xyz[3 * i + 2] = (float) (0.05 * Math.sin(40.0 * uv[2 * i]) * Math.cos(30.0 * uv[2 * i + 1]));
        }
        List<Attribute> attributes = List.of(
                Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("positions", 3, xyz), null),
                Attribute.perVertex(Attribute.Semantic.TEXCOORD, DataArray.of("UVs", 2, uv), null));
        int perShape = layout.equals("shapes") ? 60 : indices.length;
        List<Mesh> meshes = new ArrayList<>();
        for (int from = 0; from < indices.length; from += perShape) {
            meshes.add(new Mesh(
                    "",
                    attributes,
                    List.of(Cases.indexed(Mode.TRIANGLES, Arrays.copyOfRange(indices, from, from + perShape)))));
        }
        asset = Cases.asset(AssetNode.builder("", "Group").shapes(meshes).build());
    }

    private int index(int corner) {
        int triangle = corner / 3;
        if (layout.equals("fan")) {
            return corner % 3 == 0 ? 0 : triangle + corner % 3;
        }
        int cell = layout.equals("stack") ? 0 : triangle / 2;
        int[] offsets = {0, 1, SIDE + 1, 0, SIDE + 1, SIDE};
        return cell + cell / (SIDE - 1) + offsets[corner % 6];
    }

    @Benchmark
    public List<Finding> check() {
        return Checker.check(asset, Progress.NONE);
    }
}
