package scenelens.format.obj;

import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.NumberWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.topology.StripJoins;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;

/** Writes {@code f}, {@code l} and {@code p} statements, with {@code usemtl} and {@code s} wherever those change. */
final class PrimitiveWriter {
    private final NumberWriter out;
    private final MtlWriter materials;
    private final WriteContext context;
    private String material = "";
    /** Null until the file states one. */
    private @Nullable Integer smoothingGroup;

    PrimitiveWriter(NumberWriter out, MtlWriter materials, WriteContext context) {
        this.out = out;
        this.materials = materials;
        this.context = context;
    }

    void write(Instance instance, Mesh mesh, ArrayWriter.Placement arrays) throws IOException {
        boolean mirrored = instance.mirrored();
        int lastMaterial = -2;
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            BitSet broken = Undrawable.of(mesh).outOfRange(kind);
            for (int e = broken.nextClearBit(0); e < elements.count(); e = broken.nextClearBit(e + 1)) {
                if (e % 4096 == 0) {
                    context.progress().checkCancelled();
                }
                int primitive = elements.primitive(e);
                if (mesh.materials().get(primitive) != lastMaterial) {
                    lastMaterial = mesh.materials().get(primitive);
                    useMaterial(materials.name(instance.material(lastMaterial)));
                }
                if (kind == Elements.Kind.SEGMENT) {
                    e = polyline(elements, e, arrays);
                } else if (kind == Elements.Kind.POINT) {
                    out.ascii('p');
                    corner(elements, e, elements.start(e), arrays);
                    out.ascii('\n');
                } else if (!StripJoins.isJoin(mesh, e)) {
                    useSmoothing(mesh.smoothingGroups(), primitive);
                    face(elements, e, mirrored, arrays);
                }
            }
        }
    }

    private void face(Elements faces, int face, boolean mirrored, ArrayWriter.Placement arrays) throws IOException {
        out.ascii('f');
        int size = faces.size(face);
        for (int i = 0; i < size; i++) {
            corner(faces, face, faces.start(face) + (mirrored ? (size - i) % size : i), arrays);
        }
        out.ascii('\n');
    }

    /** Writes the primitive that starts with this segment, and returns its last segment. */
    private int polyline(Elements segments, int first, ArrayWriter.Placement arrays) throws IOException {
        out.ascii('l');
        corner(segments, first, segments.start(first), arrays);
        int next = first;
        for (; next < segments.count() && segments.primitive(next) == segments.primitive(first); next++) {
            corner(segments, next, segments.start(next) + 1, arrays);
        }
        out.ascii('\n');
        return next - 1;
    }

    private void corner(Elements elements, int element, int corner, ArrayWriter.Placement arrays) throws IOException {
        int vertex = elements.vertex(corner);
        long texcoord = number(arrays.texcoords(), elements, element, vertex);
        long normal = number(arrays.normals(), elements, element, vertex);
        out.ascii(' ').integer(number(arrays.positions(), elements, element, vertex));
        if (texcoord > 0 || normal > 0) {
            out.ascii('/');
        }
        if (texcoord > 0) {
            out.integer(texcoord);
        }
        if (normal > 0) {
            out.ascii('/').integer(normal);
        }
    }

    /** The file's number for the value, or 0 where it is absent. */
    private static long number(ArrayWriter.@Nullable Placed placed, Elements elements, int element, int vertex) {
        int row = placed == null ? Attribute.ABSENT : placed.attribute().row(elements, element, vertex);
        return placed == null || row < 0 ? 0 : placed.first() + row;
    }

    private void useMaterial(String name) throws IOException {
        if (!name.equals(material)) {
            material = name;
            out.text(("usemtl " + name).strip() + "\n");
        }
    }

    private void useSmoothing(@Nullable IntRuns groups, int primitive) throws IOException {
        int group = groups == null ? 0 : groups.get(primitive);
        if (smoothingGroup == null ? groups != null : smoothingGroup != group) {
            smoothingGroup = group;
            out.text("s " + (group == 0 ? "off" : Integer.toUnsignedString(group)) + "\n");
        }
    }
}
