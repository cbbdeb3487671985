package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.WriteContext;
import scenelens.geometry.normals.CornerNormals;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/**
 * The triangles of a mesh that name one material, as a binary PLY file: a Mitsuba shape has only one BSDF.
 *
 * @param vDown whether v is turned over in the file, since Mitsuba's runs down the image. If not, each texture turns it.
 *     After 3.9.1 a normal map's green follows the mesh's v, so such a mesh must keep it. Others turn it, because up to
 *     3.9.1 a glowing texture is sampled without its transform.
 */
record MeshPart(
        Mesh mesh,
        int material,
        int[] triangles,
        CornerNormals normals,
        @Nullable Attribute uvs,
        @Nullable Attribute colors,
        boolean vDown,
        String fileName)
        implements Part {
    private static final int TRIANGLES_PER_STEP = 1 << 14;

    /** What a placement's materials ask of the mesh's files. Placements with equal needs share those. */
    static List<Needs> needsOf(Instance placed) {
        return placed.shape() instanceof Mesh mesh
                ? mesh.materials()
                        .values()
                        .distinct()
                        .mapToObj(own -> Needs.of(placed.material(own).surface(), mesh))
                        .toList()
                : List.of();
    }

    record Needs(@Nullable Attribute colors, boolean vDown) {
        static Needs of(Surface surface, Mesh mesh) {
            return new Needs(surface.colorsOf(mesh), surface.texture(Channel.NORMAL) == null);
        }
    }

    static List<Part> of(Instance placed, UnaryOperator<String> nameWithExtension, WriteContext context) {
        Mesh mesh = (Mesh) placed.shape();
        Triangles triangles = Triangles.of(mesh);
        if (!Undrawable.of(mesh).skipped(Elements.Kind.FACE).isEmpty()) {
            context.lose("Faces with a broken index or a position that is not finite were left out.");
        }
        Map<Integer, IntList> byMaterial = new TreeMap<>();
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            byMaterial
                    .computeIfAbsent(mesh.faceMaterial(triangles.face(triangle)), unused -> new IntList())
                    .add(triangle);
        }
        CornerNormals normals = CornerNormals.of(mesh, CornerNormals.Smoothing.IN_GROUPS);
        List<Part> parts = new ArrayList<>();
        byMaterial.forEach((material, own) -> {
            Attribute uvs = mesh.attribute(Attribute.Semantic.TEXCOORD, 0);
            Needs needs = Needs.of(placed.material(material).surface(), mesh);
            parts.add(new MeshPart(
                    mesh,
                    material,
                    own.toArray(),
                    normals,
                    uvs,
                    needs.colors,
                    needs.vDown,
                    nameWithExtension.apply("ply")));
        });
        return parts;
    }

    @Override
    public void write(OutputStream out, Progress progress) throws IOException {
        IntList corners = new IntList();
        int[] indices = shareVertices(corners, progress);
        out.write(header(corners.size()).getBytes(StandardCharsets.US_ASCII));
        ByteBuffer record = ByteBuffer.allocate(11 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        Vector3d value = new Vector3d();
        for (int vertex = 0; vertex < corners.size(); vertex++) {
            int corner = corners.get(vertex);
            put(
                    record.clear(),
                    mesh.positions()
                            .array()
                            .get(mesh.positions().row(mesh.faces().vertex(corner)), value));
            put(record, normals.get(corner, value));
            if (uvs != null) {
                int row = row(uvs, corner);
                boolean usable = row >= 0 && uvs.array().get(row, value).isFinite();
                double v = usable ? value.y : 0;
                record.putFloat(usable ? (float) value.x : 0).putFloat((float) (vDown ? 1 - v : v));
            }
            if (colors != null) {
                put(
                        record,
                        new Vector3d(Surface.PLAIN
                                .tint(colors, row(colors, corner))
                                .clamped(1)
                                .toArray()));
            }
            out.write(record.array(), 0, record.position());
        }
        progress.step(3, 4);
        for (int at = 0; at < indices.length; at += 3) {
            record.clear()
                    .put((byte) 3)
                    .putInt(indices[at])
                    .putInt(indices[at + 1])
                    .putInt(indices[at + 2]);
            out.write(record.array(), 0, record.position());
        }
    }

    /** Numbers the distinct combinations of position, normal, UV and colour, and collects one corner of each. */
    private int[] shareVertices(IntList corners, Progress progress) {
        Triangles all = Triangles.of(mesh);
        LongIntMap vertices = new LongIntMap();
        LongIntMap shadings = new LongIntMap();
        LongIntMap colorings = new LongIntMap();
        int[] indices = new int[3 * triangles.length];
        for (int at = 0; at < indices.length; at++) {
            if (at % TRIANGLES_PER_STEP == 0) {
                progress.step(at, 2L * indices.length);
            }
            int corner = all.corner(triangles[at / 3], at % 3);
            int normal = normals.rows()[corner];
            int shading = uvs == null
                    ? normal
                    : shadings.putIfAbsent(LongIntMap.pair(normal, row(uvs, corner)), shadings.size());
            shading = colors == null
                    ? shading
                    : colorings.putIfAbsent(LongIntMap.pair(shading, row(colors, corner)), colorings.size());
            indices[at] =
                    vertices.putIfAbsent(LongIntMap.pair(all.row(triangles[at / 3], at % 3), shading), corners.size());
            if (indices[at] == corners.size()) {
                corners.add(corner);
            }
        }
        return indices;
    }

    private int row(Attribute attribute, int corner) {
        Elements faces = mesh.faces();
        return attribute.row(faces, faces.elementAt(corner), faces.vertex(corner));
    }

    private String header(int vertices) {
        StringBuilder header =
                new StringBuilder("ply\nformat binary_little_endian 1.0\nelement vertex " + vertices + "\n");
        for (String name : List.of("x", "y", "z", "nx", "ny", "nz", "u", "v").subList(0, uvs == null ? 6 : 8)) {
            header.append("property float ").append(name).append('\n');
        }
        if (colors != null) {
            header.append("property float red\nproperty float green\nproperty float blue\n");
        }
        return header + "element face " + triangles.length + "\nproperty list uchar int vertex_indices\nend_header\n";
    }

    private static void put(ByteBuffer record, Vector3d value) {
        record.putFloat((float) value.x).putFloat((float) value.y).putFloat((float) value.z);
    }

    @Override
    public boolean emits(Instance placed) {
        return Bsdfs.glows(placed.material(material));
    }

    @Override
    public String defineBsdf(Instance placed, Bsdfs bsdfs) throws IOException {
        return bsdfs.surface(placed.material(material), colors != null, vDown);
    }

    @Override
    public SceneElement addShape(SceneElement parent, Instance placed, Bsdfs bsdfs) throws IOException {
        SceneElement shape = parent.plugin("shape", "ply").string("filename", fileName);
        if (colors != null && shape.version() == MitsubaVersion.V0_6) {
            shape.flag("srgb", false);
        }
        if (emits(placed)) {
            bsdfs.addEmitter(shape, placed.material(material), vDown);
        }
        return shape;
    }
}
