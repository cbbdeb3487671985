package scenelens.geometry.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Bounds;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class PickerTest {
    private static final Vector3dc DOWN = new Vector3d(0, 0, -1);

    /** A square of {@code side} by {@code side} unit quads in the plane z = 0, row by row. */
    static Mesh sheet(int side, double offset) {
        double[] positions = new double[3 * (side + 1) * (side + 1)];
        for (int i = 0; i < positions.length / 3; i++) {
            int row = i / (side + 1);
            positions[3 * i] = offset + i % (side + 1);
            positions[3 * i + 1] = offset + row;
        }
        int[] quads = IntStream.range(0, side * side)
                .map(quad -> quad + quad / side)
                .flatMap(v -> IntStream.of(v, v + 1, v + side + 2, v + side + 1))
                .toArray();
        return mesh(positions, PrimitiveSet.Indexed.narrowest(Mode.QUADS, quads));
    }

    private static Mesh mesh(double[] positions, PrimitiveSet... sets) {
        Attribute attribute = Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("v", 3, positions), null);
        return new Mesh("mesh", List.of(attribute), List.of(sets));
    }

    static List<Instance> placed(Mesh mesh, Matrix4dc... transforms) {
        List<AssetNode> nodes = Arrays.stream(transforms)
                .map(transform -> AssetNode.builder("", "g")
                        .transform(transform)
                        .shapes(List.of(mesh))
                        .build())
                .toList();
        AssetNode root = AssetNode.builder("", "root").children(nodes).build();
        return Asset.of(Path.of("test"), "test", root, List.of(), Conventions.of(UpAxis.Z))
                .instances();
    }

    private static Reference.ToParts pick(Picker picker, double x, double y) {
        Ray ray = new Ray(new Vector3d(x, y, 10), DOWN, 0, Double.POSITIVE_INFINITY, 0.05, 0);
        return Objects.requireNonNull(picker.pick(ray)).part();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e9})
    void findsTheQuadUnderAnyRayAtAnyDistanceFromTheOrigin(double offset) {
        List<Instance> instances = placed(sheet(130, offset), AssetNode.IDENTITY);
        Picker picker = new Picker(instances, Progress.NONE);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            int x = random.nextInt(130);
            int y = random.nextInt(130);
            assertThat(pick(picker, offset + x + 0.5, offset + y + 0.5))
                    .isEqualTo(Reference.parts(instances.get(0).path(), Domain.FACE, 130 * y + x));
        }
        assertThat(picker.distance(Ray.of(new Vector3d(offset + 7, offset + 9, 3), DOWN)))
                .isEqualTo(3);
        assertThat(picker.distance(Ray.of(new Vector3d(offset - 1, offset, 3), DOWN)))
                .isInfinite();
    }

    @Test
    void takesTheNearestInstanceAndTheVertexWithinReach() {
        List<Instance> instances = placed(
                sheet(2, 0), new Matrix4d(), new Matrix4d().translate(4, 0, 1).scale(-2, 2, 2));
        Picker picker = new Picker(instances, Progress.NONE);
        ShapePath mirrored = instances.get(1).path();
        assertThat(pick(picker, 1, 1)).isEqualTo(Reference.parts(mirrored, Domain.FACE, 1));
        assertThat(pick(picker, 2.01, 2.02)).isEqualTo(Reference.parts(mirrored, Domain.VERTEX, 4));
        assertThat(picker.distance(Ray.of(new Vector3d(1, 1, 10), DOWN).between(9.5, 20)))
                .isEqualTo(10);
    }

    @Test
    void picksSegmentsAndPointsInFrontOfFacesButNotBehindThem() {
        Mesh mesh = mesh(
                new double[] {0, 0, 0, 9, 0, 0, 0, 9, 0, 1, 1, 1, 3, 1, 1, 1, 2, 1, 1, 3, -1},
                new PrimitiveSet.Range(Mode.TRIANGLES, 0, 3),
                new PrimitiveSet.Indexed(Mode.LINES, new int[] {3, 99, 3, 4}, 1),
                new PrimitiveSet.Range(Mode.POINTS, 5, 2));
        List<Instance> instances = placed(mesh, AssetNode.IDENTITY);
        Picker picker = new Picker(instances, Progress.NONE);
        ShapePath path = instances.get(0).path();
        assertThat(pick(picker, 2, 1.03)).isEqualTo(Reference.parts(path, Domain.SEGMENT, 1));
        assertThat(pick(picker, 1.03, 2)).isEqualTo(Reference.parts(path, Domain.POINT, 0));
        assertThat(pick(picker, 1, 3)).isEqualTo(Reference.parts(path, Domain.FACE, 0));
    }

    @Test
    void aBoxQueryOffersEveryTriangleThatItTouchesAndFewOthers() {
        Mesh mesh = sheet(40, 0);
        Set<Integer> faces = new HashSet<>();
        Bvh.of(mesh).near(new Bounds(10.5, 20.5, 0, 11.5, 20.6, 0), t -> {
            faces.add(Triangles.of(mesh).face(t));
            return true;
        });
        assertThat(faces).contains(810, 811).hasSizeLessThan(40);
    }
}
