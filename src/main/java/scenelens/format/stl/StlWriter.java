package scenelens.format.stl;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.format.BakingLosses;
import scenelens.format.Limits;
import scenelens.format.NumberWriter;
import scenelens.format.TextForm;
import scenelens.format.WriteContext;
import scenelens.geometry.StripJoins;
import scenelens.geometry.Triangles;
import scenelens.geometry.Undrawable;
import scenelens.scene.Asset;
import scenelens.scene.Attribute;
import scenelens.scene.Elements;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Writes every instance's triangles in world space, each with the normal that its winding gives. */
final class StlWriter {
    private StlWriter() {}

    /** Takes the normal and three corners. */
    private interface FacetSink {
        void accept(float[] facet) throws IOException;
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
        reportLosses(asset, meshes, context);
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
            FloatBuffer floats = record.asFloatBuffer();
            for (int i = 0; i < meshes.size(); i++) {
                context.progress().step(i, meshes.size());
                facets(meshes.get(i), context.progress(), facet -> {
                    floats.put(0, facet);
                    out.write(record.array());
                });
            }
        }
    }

    private static void text(List<Instance> meshes, WriteContext context) throws IOException {
        try (NumberWriter out = new NumberWriter(context.files().open())) {
            for (int i = 0; i < meshes.size(); i++) {
                context.progress().step(i, meshes.size());
                String name = Words.printable(meshes.get(i).shape().name());
                out.text(("solid " + name).strip() + "\n");
                facets(meshes.get(i), context.progress(), facet -> {
                    for (int at = 0; at < facet.length; at += 3) {
                        out.text(at == 0 ? "facet normal " : "    vertex ")
                                .number(facet[at])
                                .ascii(' ')
                                .number(facet[at + 1])
                                .ascii(' ')
                                .number(facet[at + 2]);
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
        float[] facet = new float[12];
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
                facet[at] = (float) points[at / 3].get(at % 3);
            }
            if (!StripJoins.isJoin(mesh, triangles.face(t))) {
                sink.accept(facet);
            }
        }
    }

    private static void reportLosses(Asset asset, List<Instance> instances, WriteContext context) {
        BakingLosses.report(asset, context);
        if (!asset.materials().isEmpty()) {
            context.lose("Materials and textures.");
        }
        if (!context.settings().get(TextForm.ASCII)
                && instances.stream()
                        .anyMatch(instance -> !instance.shape().name().isEmpty())) {
            context.lose("Names and separate shapes; the text form keeps them.");
        }
        for (Instance instance : instances) {
            Mesh mesh = (Mesh) instance.shape();
            if (mesh.attributes().stream()
                    .anyMatch(attribute -> attribute != mesh.positions()
                            && !(attribute.semantic() == Attribute.Semantic.NORMAL
                                    && attribute.binding() == Attribute.Binding.PER_PRIMITIVE))) {
                context.lose("Vertex normals, UVs, colours and other attributes.");
            }
            if (mesh.segments().count() + mesh.points().count() > 0) {
                context.lose("Lines and points.");
            }
            if (mesh.faces().cornerCount() != 3L * mesh.faces().count()) {
                context.lose("Polygons: they are split into triangles.");
            }
            if (mesh.positions().array().isDouble()) {
                context.lose("Double precision: positions are rounded to floats.");
            }
            if (!Undrawable.of(mesh)
                    .skipped(Elements.Kind.FACE)
                    .equals(Undrawable.of(mesh).outOfRange(Elements.Kind.FACE))) {
                context.lose("Faces with a position that is not finite.");
            }
        }
    }
}
