package scenelens.geometry.optimise;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Conventions;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/** Meshes to optimise, and a description of what a mesh draws that does not depend on how it is stored. */
public final class Meshes {
    private static final Mode[] MODES = {
        Mode.TRIANGLES,
        Mode.TRIANGLES,
        Mode.QUADS,
        Mode.TRIANGLE_FAN,
        Mode.POLYGON,
        Mode.QUAD_STRIP,
        Mode.LINES,
        Mode.TRIANGLE_STRIP
    };

    private Meshes() {}

    public static Asset asset(Mesh... meshes) {
        return Asset.of(
                Path.of("mesh"),
                "test",
                AssetNode.builder("", "Group").shapes(List.of(meshes)).build(),
                List.of(),
                Conventions.of(UpAxis.Y));
    }

    /** A flat square of quads, row by row. */
    public static Mesh grid(int side) {
        float[] points = new float[3 * (side + 1) * (side + 1)];
        IntList quads = new IntList();
        for (int at = 0; at < points.length / 3; at++) {
            int row = at / (side + 1);
            points[3 * at] = at % (side + 1);
            points[3 * at + 1] = row;
            if (at % (side + 1) < side && row < side) {
                quads.add(at, at + 1, at + side + 2);
                quads.add(at + side + 1);
            }
        }
        return mesh(points, new PrimitiveSet.Indexed(Mode.QUADS, quads.toArray(), 4));
    }

    static Mesh mesh(float[] points, PrimitiveSet... sets) {
        return new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("positions", 3, points), null)),
                List.of(sets));
    }

    /** Many faces on few vertices, so that edges have any number of faces in any direction, and values repeat. */
    static Mesh tangle(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int vertices = random.nextInt(4, 30);
        List<PrimitiveSet> sets = new ArrayList<>();
        IntRuns.Builder materials = new IntRuns.Builder(-1);
        int primitives = 0;
        for (int left = random.nextInt(1, 7); left > 0; left--) {
            Mode mode = MODES[random.nextInt(MODES.length)];
            int length = mode.listSize() == 0 ? random.nextInt(9) : mode.listSize() * random.nextInt(60);
            sets.add(
                    random.nextInt(5) == 0
                            ? new PrimitiveSet.Range(mode, 1, Math.min(length, vertices - 1))
                            : new PrimitiveSet.Indexed(
                                    mode, random.ints(length, 0, vertices).toArray(), 4));
            materials.set(primitives, random.nextInt(2));
            primitives += sets.get(sets.size() - 1).primitiveCount();
        }
        Attribute.Binding binding = List.of(
                        Attribute.Binding.OVERALL,
                        Attribute.Binding.PER_PRIMITIVE_SET,
                        Attribute.Binding.PER_PRIMITIVE,
                        Attribute.Binding.PER_VERTEX)
                .get(random.nextInt(4));
        List<Attribute> attributes = List.of(
                attribute(random, Attribute.Semantic.POSITION, Attribute.Binding.PER_VERTEX, vertices, 3),
                attribute(random, Attribute.Semantic.TEXCOORD, Attribute.Binding.PER_VERTEX, vertices, 1),
                attribute(random, Attribute.Semantic.COLOR, binding, Math.max(vertices, primitives + sets.size()), 1));
        return new Mesh("", attributes, sets, materials.build(), null, Stated.NONE);
    }

    private static Attribute attribute(
            SplittableRandom random,
            Attribute.Semantic semantic,
            Attribute.Binding binding,
            int count,
            int components) {
        DataArray array = DataArray.of(
                semantic.name(),
                components,
                random.ints((long) count * components, 0, components + 1)
                        .asDoubleStream()
                        .toArray());
        return new Attribute(
                semantic,
                0,
                array,
                binding,
                random.nextBoolean() ? null : random.ints(count, 0, count).toArray());
    }

    /** The triangles that have three distinct places, each with its material and values and from its least corner on. */
    static List<String> triangles(Mesh mesh) {
        Triangles triangles = Triangles.of(mesh);
        return IntStream.range(0, triangles.count())
                .filter(t -> IntStream.range(0, 3)
                                .mapToObj(k -> triangles.position(t, k, new Vector3d()))
                                .distinct()
                                .count()
                        == 3)
                .mapToObj(t -> describe(
                        mesh,
                        mesh.faces(),
                        triangles.face(t),
                        IntStream.range(0, 3).map(k -> triangles.vertex(t, k))))
                .sorted()
                .toList();
    }

    static List<String> elements(Mesh mesh, Elements.Kind kind) {
        Elements elements = mesh.elements(kind);
        return IntStream.range(0, elements.count())
                .mapToObj(e -> describe(
                        mesh,
                        elements,
                        e,
                        IntStream.range(elements.start(e), elements.start(e + 1))
                                .map(elements::vertex)))
                .sorted()
                .toList();
    }

    private static String describe(Mesh mesh, Elements elements, int element, IntStream vertices) {
        List<String> corners = new ArrayList<>(vertices.mapToObj(vertex -> mesh.attributes().stream()
                        .map(attribute ->
                                attribute.array().get(attribute.row(elements, element, vertex), new Vector3d()))
                        .map(value -> value.x + " " + value.y + " " + value.z)
                        .toList()
                        .toString())
                .toList());
        TreeSet<String> rotations = new TreeSet<>();
        for (int turn = 0; turn < corners.size(); turn++) {
            Collections.rotate(corners, 1);
            rotations.add(corners.toString());
        }
        return mesh.materials().get(elements.primitive(element)) + rotations.first();
    }
}
