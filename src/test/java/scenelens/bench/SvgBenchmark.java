package scenelens.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
import scenelens.drawing.model.FaceColors;
import scenelens.export.svg.SvgDocument;
import scenelens.export.svg.SvgExport;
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
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Drawing at 800x800: a bumpy ring of some number of triangles, or the file given with {@code -p model=PATH}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
public class SvgBenchmark {
    @Param({"70000", "700000"})
    public String model;

    @Param({"shaded", "lines"})
    public String style;

    private Asset asset;

    @Setup
    public void load() throws IOException {
        asset = model.matches("\\d+")
                ? ring((int) Math.sqrt(Integer.parseInt(model) / 2.0))
                : Formats.read(Path.of(model));
    }

    private static Asset ring(int side) {
        FloatList points = new FloatList();
        IntList indices = new IntList();
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                double u = 2 * Math.PI * i / side;
                double v = 2 * Math.PI * j / side;
                double radius = 0.4 + 0.04 * Math.sin(14 * u) * Math.sin(7 * v);
                double reach = 1 + radius * Math.cos(v);
                points.add(
                        (float) (reach * Math.cos(u)), (float) (radius * Math.sin(v)), (float) (reach * Math.sin(u)));
                int next = (i + 1) % side * side;
                indices.add(i * side + j, i * side + (j + 1) % side, next + j);
                indices.add(next + j, i * side + (j + 1) % side, next + (j + 1) % side);
            }
        }
        Mesh mesh = new Mesh(
                "ring",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("", 3, points.toArray()), null)),
                List.of(PrimitiveSet.Indexed.narrowest(scenelens.scene.shape.Mode.TRIANGLES, indices.toArray())));
        return Asset.of(
                Path.of("ring"),
                "",
                AssetNode.builder("", "").shapes(List.of(mesh)).build(),
                List.of(),
                Conventions.of(UpAxis.Y));
    }

    @Benchmark
    public SvgDocument draw() {
        return SvgExport.draw(
                asset, new Settings(Map.of("style", style, "size", "800x800")), FaceColors.NONE, Progress.NONE);
    }
}
