package scenelens.format.fbx;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import scenelens.format.Formats;
import scenelens.scene.graph.Asset;

/** Builds a small FBX as records, and writes it in each form. Objects are known by the ids that the test gives them. */
public final class Fbx {
    private static final long TICKS_PER_SECOND = 46_186_158_000L;

    private final List<Rec> settings = new ArrayList<>();
    private final List<Rec> objects = new ArrayList<>();
    private final List<Rec> connections = new ArrayList<>();
    private long nextId = 1000;

    /** The ways to store the same records. */
    public enum Form {
        TEXT,
        BINARY_7400,
        /** With offsets of 64 bits, and arrays that are deflated. */
        BINARY_7500
    }

    /** A record. Its parts are values, or records below it. */
    public record Rec(String name, List<Object> parts) {
        List<Rec> children() {
            return parts.stream()
                    .filter(Rec.class::isInstance)
                    .map(Rec.class::cast)
                    .toList();
        }

        List<Object> values() {
            return parts.stream().filter(part -> !(part instanceof Rec)).toList();
        }
    }

    private record Name(String kind, String name) {}

    public static Rec rec(String name, Object... parts) {
        return new Rec(name, List.of(parts));
    }

    public static Rec p(String name, Object... values) {
        String type = values[0] instanceof String ? "KString" : values.length == 3 ? "Vector3D" : "double";
        return property(name, type, "A", values);
    }

    public static Rec property(String name, String type, String flags, Object... values) {
        return rec(
                "P",
                Stream.concat(Stream.of(name, type, "", flags), Stream.of(values))
                        .toArray());
    }

    public static double[] reals(double... values) {
        return values;
    }

    public static int[] wholes(int... values) {
        return values;
    }

    public Fbx setting(String name, Object value) {
        settings.add(p(name, value));
        return this;
    }

    /** Records named P among the parts become its properties. */
    public Fbx object(String kind, long id, String name, String subclass, Rec... parts) {
        List<Object> all = new ArrayList<>(List.of(id, new Name(kind, name), subclass));
        all.add(rec(
                "Properties70",
                Stream.of(parts).filter(part -> part.name.equals("P")).toArray()));
        Stream.of(parts).filter(part -> !part.name.equals("P")).forEach(all::add);
        objects.add(new Rec(kind, all));
        return this;
    }

    public Fbx link(long from, long to) {
        connections.add(rec("C", "OO", from, to));
        return this;
    }

    public Fbx link(long from, long to, String property) {
        connections.add(rec("C", "OP", from, to, property));
        return this;
    }

    /** The root has the id 0. */
    public Fbx model(long id, String name, long parent, Rec... properties) {
        return object("Model", id, name, "Null", properties).link(id, parent);
    }

    /** The unit square in the xy plane, counter-clockwise from the origin. */
    public Fbx square(long id, long model, Rec... layers) {
        Rec[] shape = {
            rec("Vertices", (Object) reals(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0)),
            rec("PolygonVertexIndex", (Object) wholes(0, 1, 2, ~3))
        };
        return object(
                        "Geometry",
                        id,
                        "square",
                        "Mesh",
                        Stream.concat(Stream.of(shape), Stream.of(layers)).toArray(Rec[]::new))
                .link(id, model);
    }

    public static Rec layer(String kind, String mapping, String reference, Rec... data) {
        return rec(
                "LayerElement" + kind,
                Stream.concat(
                                Stream.of(
                                        0,
                                        rec("MappingInformationType", mapping),
                                        rec("ReferenceInformationType", reference)),
                                Stream.of(data))
                        .toArray());
    }

    /** Binds control points in full to a joint that stood at {@code bound}. */
    public Fbx cluster(long skin, long joint, Matrix4dc bound, int... points) {
        long id = nextId++;
        return object(
                        "Deformer",
                        id,
                        "",
                        "Cluster",
                        rec("Indexes", (Object) points),
                        rec("Weights", (Object)
                                IntStream.of(points).mapToDouble(point -> 1).toArray()),
                        rec("Transform", (Object) bound.invert(new Matrix4d()).get(new double[16])),
                        rec("TransformLink", (Object) bound.get(new double[16])))
                .link(id, skin)
                .link(joint, id);
    }

    /** A take, whose one layer has the id after its own. */
    public Fbx take(long id, String name, double start, double end) {
        return object(
                        "AnimationStack",
                        id,
                        name,
                        "",
                        property("LocalStart", "KTime", "", ticks(start)),
                        property("LocalStop", "KTime", "", ticks(end)))
                .object("AnimationLayer", id + 1, "Base", "")
                .link(id + 1, id);
    }

    /** Linear keys, as pairs of seconds and a value, for one component such as X. */
    public Fbx keys(long layer, long owner, String property, String component, double... pairs) {
        return curve(layer, owner, property, component, 0x4, pairs);
    }

    /** {@code flags} are 2 for steps, 4 for lines, and 0x408 for cubics with flat tangents. */
    public Fbx curve(long layer, long owner, String property, String component, int flags, double... pairs) {
        long node = nextId++;
        long curve = nextId++;
        int count = pairs.length / 2;
        float[] values = new float[count];
        IntStream.range(0, count).forEach(key -> values[key] = (float) pairs[2 * key + 1]);
        return object("AnimationCurveNode", node, property, "", p("d|" + component, pairs[1]))
                .object(
                        "AnimationCurve",
                        curve,
                        "",
                        "",
                        rec("KeyTime", (Object) IntStream.range(0, count)
                                .mapToLong(key -> ticks(pairs[2 * key]))
                                .toArray()),
                        rec("KeyValueFloat", (Object) values),
                        rec("KeyAttrFlags", (Object) wholes(flags)),
                        rec("KeyAttrDataFloat", (Object) new float[4]),
                        rec("KeyAttrRefCount", (Object) wholes(count)))
                .link(node, layer)
                .link(node, owner, property)
                .link(curve, node, "d|" + component);
    }

    private static long ticks(double seconds) {
        return Math.round(seconds * TICKS_PER_SECOND);
    }

    public Asset read(Path folder, Form form) throws IOException {
        return Formats.read(write(folder, form));
    }

    public Path write(Path folder, Form form) throws IOException {
        int version = form == Form.BINARY_7500 ? 7500 : 7400;
        List<Rec> records = List.of(
                rec("FBXHeaderExtension", rec("FBXVersion", version)),
                rec("GlobalSettings", rec("Properties70", settings.toArray())),
                rec("Objects", objects.toArray()),
                rec("Connections", connections.toArray()));
        Path file = folder.resolve("case.fbx");
        if (form == Form.TEXT) {
            return Files.writeString(
                    file,
                    "; FBX 7.4.0 project file\n"
                            + records.stream().map(Fbx::text).collect(Collectors.joining()));
        }
        ByteBuffer out = ByteBuffer.allocate(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
        out.put("Kaydara FBX Binary  \0\032\0".getBytes(StandardCharsets.US_ASCII))
                .putInt(version);
        binary(records, form == Form.BINARY_7500, out);
        return Files.write(file, Arrays.copyOf(out.array(), out.position()));
    }

    private static String text(Rec record) {
        return record.name + ": " + record.values().stream().map(Fbx::word).collect(Collectors.joining(", "))
                + (record.children().isEmpty()
                        ? "\n"
                        : record.children().stream().map(Fbx::text).collect(Collectors.joining("", " {\n", "}\n")));
    }

    private static String word(Object value) {
        if (value instanceof byte[] bytes) {
            return ", " + word(Base64.getEncoder().encodeToString(bytes));
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            return IntStream.range(0, length)
                    .mapToObj(at -> Array.get(value, at).toString())
                    .collect(Collectors.joining(",", "*" + length + " {\na: ", "\n}"));
        } else if (value instanceof Name name) {
            return word(name.kind + "::" + name.name);
        }
        return value instanceof String ? "\"" + value + "\"" : value.toString();
    }

    private static void binary(List<Rec> records, boolean wide, ByteBuffer out) throws IOException {
        int width = wide ? 8 : 4;
        for (Rec record : records) {
            int head = out.position();
            out.put(new byte[3 * width])
                    .put((byte) record.name.length())
                    .put(record.name.getBytes(StandardCharsets.US_ASCII));
            int first = out.position();
            for (Object value : record.values()) {
                binary(value, wide, out);
            }
            out.putInt(head + width, record.values().size()).putInt(head + 2 * width, out.position() - first);
            if (!record.children().isEmpty()) {
                binary(record.children(), wide, out);
            }
            out.putInt(head, out.position());
        }
        out.put(new byte[3 * width + 1]);
    }

    private static void binary(Object value, boolean deflated, ByteBuffer out) throws IOException {
        if (value instanceof Integer number) {
            out.put((byte) 'I').putInt(number);
        } else if (value instanceof Long number) {
            out.put((byte) 'L').putLong(number);
        } else if (value instanceof Double number) {
            out.put((byte) 'D').putDouble(number);
        } else if (value instanceof byte[] bytes) {
            out.put((byte) 'R').putInt(bytes.length).put(bytes);
        } else if (!value.getClass().isArray()) {
            byte[] bytes = (value instanceof Name name ? name.name + "\0\1" + name.kind : value.toString())
                    .getBytes(StandardCharsets.UTF_8);
            out.put((byte) 'S').putInt(bytes.length).put(bytes);
        } else {
            int length = Array.getLength(value);
            boolean narrow = value instanceof int[] || value instanceof float[];
            ByteBuffer data = ByteBuffer.allocate(length * (narrow ? 4 : 8)).order(ByteOrder.LITTLE_ENDIAN);
            if (value instanceof int[] numbers) {
                data.asIntBuffer().put(numbers);
            } else if (value instanceof long[] numbers) {
                data.asLongBuffer().put(numbers);
            } else if (value instanceof float[] numbers) {
                data.asFloatBuffer().put(numbers);
            } else {
                data.asDoubleBuffer().put((double[]) value);
            }
            byte[] stored = deflated
                    ? new DeflaterInputStream(new ByteArrayInputStream(data.array())).readAllBytes()
                    : data.array();
            out.put((byte) value.getClass().getComponentType().getName().charAt(0))
                    .putInt(length)
                    .putInt(deflated ? 1 : 0)
                    .putInt(stored.length)
                    .put(stored);
        }
    }
}
