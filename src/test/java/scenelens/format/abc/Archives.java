package scenelens.format.abc;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Writes small Alembic files for tests. Properties with several samples have them at 1 s, 1.5 s, 2 s and so on. */
public final class Archives {
    private static final long DATA = Long.MIN_VALUE;

    private final ByteBuffer out = buffer();

    private Archives() {}

    /** A property. One with members is a compound, and any other an array. */
    public record Prop(String name, String metadata, int pod, int extent, List<double[]> samples, List<Prop> members) {
        public Prop with(String newMetadata) {
            return new Prop(name, newMetadata, pod, extent, samples, members);
        }
    }

    public record Obj(String name, String schema, List<Prop> properties, List<Obj> children) {
        public Obj holding(Obj... more) {
            return new Obj(name, schema, properties, List.of(more));
        }

        /** One for each sample. */
        public Obj visible(int... states) {
            List<Prop> all = new ArrayList<>(properties);
            all.add(values(
                    "visible",
                    Pod.INT8,
                    1,
                    Arrays.stream(states).mapToObj(state -> row(state)).toArray(double[][]::new)));
            return new Obj(name, schema, all, children);
        }
    }

    public static double[] row(double... numbers) {
        return numbers;
    }

    static Prop values(String name, Pod pod, int extent, double[]... samples) {
        return new Prop(name, "", pod.ordinal(), extent, List.of(samples), List.of());
    }

    public static Prop floats(String name, int extent, double[]... samples) {
        return values(name, Pod.FLOAT32, extent, samples);
    }

    public static Prop ints(String name, double[]... samples) {
        return values(name, Pod.INT32, 1, samples);
    }

    public static Prop compound(String name, Prop... members) {
        return new Prop(name, "", 0, 0, List.of(), List.of(members));
    }

    public static Obj geometry(String name, String schema, Prop... properties) {
        return new Obj(
                name,
                "AbcGeom_" + schema + "_v1",
                List.of(compound(schema.equals("FaceSet") ? ".faceset" : ".geom", properties)),
                List.of());
    }

    /** {@code ops} are the operations' types: 0 scales, 1 translates, 6 turns about z. */
    public static Obj xform(String name, boolean inherits, double[] ops, double[]... numbers) {
        Prop own = compound(
                ".xform",
                values(".inherits", Pod.BOOL, 1, row(inherits ? 1 : 0)),
                values(
                        ".ops",
                        Pod.UINT8,
                        1,
                        Arrays.stream(ops).map(op -> 16 * op).toArray()),
                values(".vals", Pod.FLOAT64, 1, numbers));
        return new Obj(name, "AbcGeom_Xform_v3", List.of(own), List.of());
    }

    static Obj instance(String name, String path) {
        return new Obj(
                name,
                "",
                List.of(values(
                        ".instanceSource",
                        Pod.STRING,
                        1,
                        (path + "\0").chars().asDoubleStream().toArray())),
                List.of());
    }

    public static Path write(Path file, Obj... objects) throws IOException {
        Archives writer = new Archives();
        writer.out
                .put("Ogawa".getBytes(StandardCharsets.US_ASCII))
                .put(new byte[] {-1, 0, 1})
                .putLong(0);
        ByteBuffer samplings = buffer().putInt(1).putDouble(1).putInt(1).putDouble(0);
        samplings.putInt(1).putDouble(0.5).putInt(1).putDouble(1);
        long root = writer.group(List.of(
                writer.data(buffer().putInt(0)),
                writer.data(buffer().putInt(10812)),
                writer.object(new Obj("", "", List.of(), List.of(objects))),
                DATA,
                writer.data(samplings),
                DATA));
        byte[] bytes = new byte[writer.out.position()];
        writer.out.putLong(8, root).get(0, bytes);
        return Files.write(file, bytes);
    }

    private long object(Obj object) {
        List<Long> parts = new ArrayList<>(List.of(properties(object.properties)));
        ByteBuffer headers = buffer();
        for (Obj child : object.children) {
            parts.add(object(child));
            text(text(headers, child.name).put((byte) -1), "schema=" + child.schema);
        }
        parts.add(data(headers.put(new byte[32])));
        return group(parts);
    }

    private long properties(List<Prop> members) {
        List<Long> parts = new ArrayList<>();
        ByteBuffer headers = buffer();
        for (Prop member : members) {
            int wideWithInlineMetadata = 2 << 2 | 0xFF << 20;
            if (member.samples.isEmpty()) {
                parts.add(properties(member.members));
                headers.putInt(wideWithInlineMetadata);
            } else {
                parts.add(samples(
                        member,
                        headers.putInt(wideWithInlineMetadata | 2 | member.pod << 4 | 3 << 8 | member.extent << 12)));
            }
            text(text(headers, member.name), member.metadata);
        }
        parts.add(data(headers));
        return group(parts);
    }

    /** As Alembic does, it leaves out the repeats at both ends. */
    private long samples(Prop property, ByteBuffer header) {
        List<double[]> samples = property.samples;
        int[] changes = IntStream.range(1, samples.size())
                .filter(i -> !Arrays.equals(samples.get(i), samples.get(i - 1)))
                .toArray();
        int first = changes.length == 0 ? 0 : changes[0];
        int last = changes.length == 0 ? 0 : changes[changes.length - 1];
        header.putInt(samples.size()).putInt(first).putInt(last).putInt(1);
        List<Long> parts = new ArrayList<>();
        for (int i = 0; i <= last; i = Math.max(i + 1, first)) {
            ByteBuffer sample = buffer().put(new byte[16]);
            for (double value : samples.get(i)) {
                switch (Pod.values()[property.pod]) {
                    case FLOAT32 -> sample.putFloat((float) value);
                    case FLOAT64 -> sample.putDouble(value);
                    case INT32 -> sample.putInt((int) value);
                    default -> sample.put((byte) value);
                }
            }
            parts.addAll(List.of(data(sample), DATA));
        }
        return group(parts);
    }

    private long data(ByteBuffer bytes) {
        long link = DATA | out.position();
        out.putLong(bytes.position()).put(bytes.flip());
        return link;
    }

    private long group(List<Long> parts) {
        long link = out.position();
        out.putLong(parts.size());
        parts.forEach(out::putLong);
        return link;
    }

    private static ByteBuffer text(ByteBuffer into, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return into.putInt(bytes.length).put(bytes);
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(1 << 15).order(ByteOrder.LITTLE_ENDIAN);
    }
}
