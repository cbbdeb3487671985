package scenelens.format.gltf;

import java.nio.ByteBuffer;
import scenelens.format.io.FileException;
import scenelens.work.Progress;

/**
 * Decodes meshopt's modes {@code TRIANGLES} and {@code INDICES} in one pass. A triangle is a byte that names recent
 * edges and vertices, which two queues of 16 remember, or the next vertex that has not been used.
 */
final class MeshoptIndices {
    private static final int TRIANGLES_HEADER = 0xE1;
    private static final int SEQUENCE_HEADER = 0xD1;
    private static final int SEQUENCE_PADDING = 4;
    private static final int CANCEL_MASK = 0xFFFF;

    /** Half a code: the vertex is the next new one. */
    private static final int NEW = 0;
    /** Half a code: the vertex is one below the last explicit one. */
    private static final int BELOW = 13;
    /** Half a code: the vertex is one above the last explicit one. */
    private static final int ABOVE = 14;
    /** Half a code: the vertex is in the data, or no edge is shared. */
    private static final int EXPLICIT = 15;

    private final ByteBuffer in;
    private final ByteBuffer out;
    private final int stride;
    private final Recent edgeStarts = new Recent();
    private final Recent edgeEnds = new Recent();
    private final Recent vertices = new Recent();
    private int next;
    private int last;

    private static final class Recent {
        private final int[] values = new int[16];
        private long count;

        void add(int value) {
            values[(int) (count++ & 15)] = value;
        }

        /** Age 0 is the newest. */
        int get(int age) throws FileException {
            if (age >= count) {
                throw new FileException("a triangle refers to one before the first");
            }
            return values[(int) ((count - 1 - age) & 15)];
        }
    }

    private MeshoptIndices(ByteBuffer in, ByteBuffer out, int stride) {
        this.in = in;
        this.out = out;
        this.stride = stride;
    }

    /** Fills {@code out}. Each index is a step from one of two running values. */
    static void sequence(ByteBuffer in, ByteBuffer out, int stride, Progress progress) throws FileException {
        Meshopt.header(in, SEQUENCE_HEADER, SEQUENCE_HEADER);
        Meshopt.tail(in, SEQUENCE_PADDING);
        MeshoptIndices decoder = new MeshoptIndices(in, out, stride);
        int[] running = new int[2];
        while (out.hasRemaining()) {
            if ((out.position() & CANCEL_MASK) == 0) {
                progress.checkCancelled();
            }
            int code = Compression.varint(in);
            running[code & 1] += Meshopt.signed(code >>> 1);
            decoder.emit(running[code & 1]);
        }
    }

    /** Fills {@code out}, which has room for whole triangles. */
    static void triangles(ByteBuffer in, ByteBuffer out, int stride, Progress progress) throws FileException {
        Meshopt.header(in, TRIANGLES_HEADER, TRIANGLES_HEADER);
        ByteBuffer table = Meshopt.tail(in, 16);
        byte[] codes = new byte[out.limit() / stride / 3];
        in.get(codes);
        MeshoptIndices decoder = new MeshoptIndices(in, out, stride);
        for (int triangle = 0; triangle < codes.length; triangle++) {
            if ((triangle & CANCEL_MASK) == 0) {
                progress.checkCancelled();
            }
            int edge = (codes[triangle] >> 4) & 15;
            int vertex = codes[triangle] & 15;
            if (edge != EXPLICIT) {
                decoder.onEdge(edge, vertex);
            } else if (vertex < ABOVE) {
                decoder.apart(NEW, table.get(vertex));
            } else {
                byte others = in.get();
                if (others == 0) {
                    decoder.next = 0;
                }
                decoder.apart(vertex == EXPLICIT ? EXPLICIT : NEW, others);
            }
        }
    }

    private void onEdge(int age, int code) throws FileException {
        int a = edgeStarts.get(age);
        int b = edgeEnds.get(age);
        int c =
                switch (code) {
                    case NEW -> next++;
                    case BELOW -> --last;
                    case ABOVE -> ++last;
                    case EXPLICIT -> explicit();
                    default -> vertices.get(code);
                };
        if (code == NEW || code >= BELOW) {
            vertices.add(c);
        }
        triangle(a, b, c);
    }

    /** A triangle that shares no recent edge. {@code others} has the codes of its second and third vertex. */
    private void apart(int first, byte others) throws FileException {
        int second = (others >> 4) & 15;
        int third = others & 15;
        int a = corner(first);
        int b = corner(second);
        int c = corner(third);
        vertices.add(a);
        if (second == NEW || second == EXPLICIT) {
            vertices.add(b);
        }
        if (third == NEW || third == EXPLICIT) {
            vertices.add(c);
        }
        edge(b, a);
        triangle(a, b, c);
    }

    private int corner(int code) throws FileException {
        return code == NEW ? next++ : code == EXPLICIT ? explicit() : vertices.get(code - 1);
    }

    private int explicit() throws FileException {
        last += Meshopt.signed(Compression.varint(in));
        return last;
    }

    private void triangle(int a, int b, int c) {
        edge(c, b);
        edge(a, c);
        emit(a);
        emit(b);
        emit(c);
    }

    private void edge(int start, int end) {
        edgeStarts.add(start);
        edgeEnds.add(end);
    }

    private void emit(int index) {
        if (stride == Short.BYTES) {
            out.putShort((short) index);
        } else {
            out.putInt(index);
        }
    }
}
