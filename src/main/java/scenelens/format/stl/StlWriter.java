package scenelens.format.stl;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.format.TextForm;
import scenelens.format.io.Limits;
import scenelens.format.io.NumberWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.topology.StripJoins;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Writes every instance's triangles in world space, each with the normal that its winding gives. */
final class StlWriter {
    private StlWriter() {}

    /** Takes the normal and three corners of one of the mesh's triangles. */
    private interface FacetSink {
        void accept(double[] facet, int triangle) throws IOException;
    }

    static void write(Asset asset, WriteContext context) throws IOException {
        List<Instance> meshes = asset.instances().stream()
                .filter(instance -> instance.shape() instanceof Mesh)
                .toList();
        if (context.settings().get(TextForm.ASCII)) {
            text(meshes, context);
        } else {
            binary(meshes, context);
        }
        if (asset.meshes().stream().map(Undrawable::of).anyMatch(faults -> !faults.skipped(Elements.Kind.FACE)
                .equals(faults.outOfRange(Elements.Kind.FACE)))) {
            context.lose("Faces with a position that is not finite.");
        }
    }

    private static void binary(List<Instance> meshes, WriteContext context) throws IOException {
        long[] count = {0};
        for (Instance instance : meshes) {
            Mesh mesh = (Mesh) instance.shape();
            Triangles triangles = Triangles.of(mesh);
            count[0] += IntStream.range(0, triangles.count())
                    .filter(t -> !StripJoins.isJoin(mesh, triangles.face(t)))
                    .count();
        }
        Limits.check("the number of facets", count[0], 0xFFFFFFFFL);
        try (OutputStream out = context.files().open()) {
            ByteBuffer header =
                    ByteBuffer.allocate(StlReader.HEADER_BYTES + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            out.write(header.put("Binary STL from Scenelens".getBytes(StandardCharsets.US_ASCII))
                    .putInt(StlReader.HEADER_BYTES, (int) count[0])
                    .array());
            ByteBuffer record = ByteBuffer.allocate(StlReader.FACET_BYTES).order(ByteOrder.LITTLE_ENDIAN);

            for (int i = 0; i < meshes.size(); i++) {
                context.progress().step(i, meshes.size());
                IntUnaryOperator spare = spareBytes(meshes.get(i));
                facets(meshes.get(i), context.progress(), (facet, triangle) -> {
                    record.clear();
                    for (double value : facet) {
                        record.putFloat((float) value);
                    }
                    out.write(
                            record.putShort((short) spare.applyAsInt(triangle)).array());
                });
            }
        }
    }

    /** For each triangle: its mean colour, if it has one, or else the bytes that an STL gave it. */
    private static IntUnaryOperator spareBytes(Instance instance) {
        Mesh mesh = (Mesh) instance.shape();
        Triangles triangles = Triangles.of(mesh);
        Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
        Optional<Attribute> given = mesh.attributes().stream()
                .filter(attribute -> attribute.array().name().equals(Facets.SPARE_BYTES))
                .findFirst();
        return triangle -> {
            int face = triangles.face(triangle);
            Surface surface = instance.material(mesh.faceMaterial(face)).surface();
            int[] rows = IntStream.range(0, colors == null ? 0 : 3)
                    .map(k -> Objects.requireNonNull(colors).row(mesh.faces(), face, triangles.vertex(triangle, k)))
                    .filter(row -> row >= 0)
                    .toArray();
            if (rows.length > 0) {
                Vector3d sum = new Vector3d();
                Arrays.stream(rows)
                        .forEach(row ->
                                sum.add(new Vector3d(surface.tint(colors, row).toArray())));
                return FacetColors.encode(new LinearRgb(sum.x, sum.y, sum.z)
                        .times(1.0 / rows.length)
                        .argb());
            } else if (surface.states(Channel.BASE_COLOR)) {
                return FacetColors.encode(surface.color(Channel.BASE_COLOR).argb());
            }
            return given.map(bytes -> (int) bytes.array().get(Math.max(0, bytes.row(mesh.faces(), face, 0)), 0))
                    .orElse(0);
        };
    }

    private static void text(List<Instance> meshes, WriteContext context) throws IOException {
        try (NumberWriter out = new NumberWriter(context.files().open())) {
            for (int i = 0; i < meshes.size(); i++) {
                context.progress().step(i, meshes.size());
                String name = Words.printable(meshes.get(i).shape().name());
                out.text(("solid " + name).strip() + "\n");
                boolean wide = meshes.get(i).needsDoubles();
                facets(meshes.get(i), context.progress(), (facet, triangle) -> {
                    for (int at = 0; at < facet.length; at += 3) {
                        out.text(at == 0 ? "facet normal" : "    vertex");
                        for (int c = at; c < at + 3; c++) {
                            if (wide && at > 0) {
                                out.ascii(' ').number(facet[c]);
                            } else {
                                out.ascii(' ').number((float) facet[c]);
                            }
                        }
                        out.text(at == 0 ? "\n  outer loop\n" : "\n");
                    }
                    out.text("  endloop\nendfacet\n");
                });
                out.text(("endsolid " + name).strip() + "\n");
            }
            out.text(meshes.isEmpty() ? "solid\nendsolid\n" : "");
        }
    }

    private static void facets(Instance instance, Progress progress, FacetSink sink) throws IOException {
        Mesh mesh = (Mesh) instance.shape();
        Triangles triangles = Triangles.of(mesh);
        boolean mirrored = instance.mirrored();
        Vector3d[] points = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};
        Vector3d side = new Vector3d();
        double[] facet = new double[12];
        for (int t = 0; t < triangles.count(); t++) {
            progress.checkCancelled();
            for (int k = 0; k < 3; k++) {
                instance.world().transformPosition(triangles.position(t, mirrored ? (3 - k) % 3 : k, points[k + 1]));
            }
            points[2].sub(points[1], points[0]).cross(points[3].sub(points[1], side));
            if (points[0].lengthSquared() > 0) {
                points[0].normalize();
            }
            for (int at = 0; at < facet.length; at++) {
                facet[at] = points[at / 3].get(at % 3);
            }
            if (!StripJoins.isJoin(mesh, triangles.face(t))) {
                sink.accept(facet, t);
            }
        }
    }
}
