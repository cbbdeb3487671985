package scenelens.scene.shape;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A mode and the vertices drawn in it, as one or more runs. Vertex numbers may be out of range. */
public sealed interface PrimitiveSet {
    Mode mode();

    /** The number of vertices in all runs together. */
    int length();

    /** The vertex at {@code offset}, from 0 to {@code length() - 1}. */
    int vertex(int offset);

    /** OpenSceneGraph's name for this way of storing a set. */
    String type();

    default int runCount() {
        return 1;
    }

    /** The offset at which a run starts; {@code runCount()} gives {@code length()}. */
    default int runStart(int run) {
        return run == 0 ? 0 : length();
    }

    default int runLength(int run) {
        return runStart(run + 1) - runStart(run);
    }

    /** Points, lines, triangles or quads in the list modes; runs in the others. */
    default int primitiveCount() {
        if (mode().listSize() == 0) {
            return runCount();
        }
        int count = 0;
        for (int run = 0; run < runCount(); run++) {
            count += mode().primitives(runLength(run));
        }
        return count;
    }

    /** Receives a primitive's number, the offset of its first vertex in the set, and how many it has. */
    @FunctionalInterface
    interface Visitor {
        void visit(int primitive, int offset, int length);
    }

    /** Numbers the primitives from {@code first}, and returns the number after the last. */
    default int forEachPrimitive(int first, Visitor visitor) {
        int primitive = first;
        for (int run = 0; run < runCount(); run++) {
            int length = mode().listSize() == 0 ? runLength(run) : mode().listSize();
            for (int p = 0, count = mode().primitives(runLength(run)); p < count; p++) {
                visitor.visit(primitive++, runStart(run) + p * length, length);
            }
        }
        return primitive;
    }

    /** {@code length} consecutive vertices. */
    record Range(Mode mode, int first, int length) implements PrimitiveSet {
        @Override
        public int vertex(int offset) {
            return first + offset;
        }

        @Override
        public String type() {
            return "DrawArrays";
        }
    }

    /**
     * Consecutive vertices cut into runs, such as an OBJ's faces.
     *
     * @param offsets as {@link #starts}; null where every run has {@code evenLength} vertices
     */
    record Runs(Mode mode, int first, int runCount, int evenLength, int @Nullable [] offsets) implements PrimitiveSet {
        public Runs(Mode mode, int first, int[] starts) {
            this(mode, first, starts.length - 1, 0, starts);
        }

        public static Runs even(Mode mode, int first, int count, int length) {
            return new Runs(mode, first, count, length, null);
        }

        /** Each run's offset from {@code first}, beginning with 0 and ending with the total. */
        public int[] starts() {
            return offsets != null
                    ? offsets
                    : IntStream.rangeClosed(0, runCount).map(this::runStart).toArray();
        }

        /** How many runs in a row are as long as this one. It may say fewer, from a few thousand on. */
        int equalRuns(int run) {
            if (offsets == null) {
                return runCount - run;
            }
            int length = offsets[run + 1] - offsets[run];
            int next = run + 1;
            for (int end = Math.min(runCount, run + 4096);
                    next < end && offsets[next + 1] - offsets[next] == length; ) {
                next++;
            }
            return next - run;
        }

        @Override
        public int length() {
            return runStart(runCount);
        }

        @Override
        public int vertex(int offset) {
            return first + offset;
        }

        @Override
        public String type() {
            return "DrawArrayLengths";
        }

        @Override
        public int runStart(int run) {
            return offsets == null ? run * evenLength : offsets[run];
        }
    }

    /**
     * Listed vertices.
     *
     * @param indexBytes the width that the file stores them in: 1, 2 or 4
     */
    record Indexed(Mode mode, int[] indices, int indexBytes) implements PrimitiveSet {
        /** A set with the narrowest width that holds the indices. */
        public static Indexed narrowest(Mode mode, int[] indices) {
            int bits = 0;
            for (int index : indices) {
                bits |= index;
            }
            return new Indexed(mode, indices, bits >>> 8 == 0 ? 1 : bits >>> 16 == 0 ? 2 : 4);
        }

        @Override
        public int length() {
            return indices.length;
        }

        @Override
        public int vertex(int offset) {
            return indices[offset];
        }

        @Override
        public String type() {
            return indexBytes == 1 ? "DrawElementsUByte" : indexBytes == 2 ? "DrawElementsUShort" : "DrawElementsUInt";
        }
    }
}
