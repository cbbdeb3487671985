package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Scalar;
import scenelens.scene.finding.Finding;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Makes primitive sets from what any of the three forms stores, and reports what the model cannot hold. */
public final class Sets {
    public static final String RANGE = "DrawArrays";
    public static final String RUNS = "DrawArrayLengths";

    /** What {@link #RUNS} is called before sets are objects. */
    public static final String EARLY_RUNS = "DrawArraysLength";

    /** Stands in for a set that is not drawn, so that values bound per set keep their places. */
    public static final PrimitiveSet NOTHING = new PrimitiveSet.Range(Mode.POINTS, 0, 0);

    private static final List<Mode> MODES = List.of(Mode.values());
    private static final Map<String, ArrayType> STORED = Map.of(
            RUNS,
            new ArrayType(Scalar.INT, 1),
            "DrawElementsUByte",
            new ArrayType(Scalar.UBYTE, 1),
            "DrawElementsUShort",
            new ArrayType(Scalar.USHORT, 1),
            "DrawElementsUInt",
            new ArrayType(Scalar.UINT, 1));

    private final Input in;
    private final FindingLog findings;
    private @Nullable String lastWord;
    private int lastMode;

    Sets(Input in, FindingLog findings) {
        this.in = in;
        this.findings = findings;
    }

    /** The type of a set's list of lengths or indices; null for any other class. */
    static @Nullable ArrayType listType(String className) {
        return STORED.get(className);
    }

    /** The lengths or indices that a set is stored with; null for a plain range. */
    public static @Nullable OsgArray list(PrimitiveSet set) {
        ArrayType type = listType(set.type());
        return type == null
                ? null
                : new OsgArray(
                        type,
                        set instanceof PrimitiveSet.Indexed indexed
                                ? indexed.indices()
                                : IntStream.range(0, set.runCount())
                                        .map(set::runLength)
                                        .toArray(),
                        0,
                        0);
    }

    /** Reads a mode as its GL constant. */
    int mode() throws IOException {
        if (in instanceof BinaryInput) {
            return in.integer();
        }
        String word = in.word();
        if (!word.equals(lastWord)) {
            Integer mode = Constants.PRIMITIVE.value(word.startsWith("GL_") ? word.substring("GL_".length()) : word);
            if (mode == null) {
                throw in.malformed(Words.quoted(word) + " is no primitive mode");
            }
            lastWord = word;
            lastMode = mode;
        }
        return lastMode;
    }

    /** A set of {@code count} consecutive vertices if {@code list} is null, and otherwise of its lengths or indices. */
    PrimitiveSet make(int mode, int instances, int first, int count, @Nullable OsgArray list) throws Malformed {
        if (instances > 1) {
            skipped(
                    Noun.of("instance count"),
                    "The instance count of a primitive set is not applied: it is drawn once.");
        }
        if (mode < 0 || mode >= MODES.size()) {
            skipped(
                    Noun.of(Constants.PRIMITIVE.word(mode) + " primitive set"),
                    "Primitive sets of the mode " + Constants.PRIMITIVE.word(mode) + " are not drawn.");
            return NOTHING;
        } else if (list == null) {
            requireRange(first, count, count);
            return new PrimitiveSet.Range(MODES.get(mode), first, count);
        }
        int[] values = (int[]) list.values();
        if (list.type().scalar() != Scalar.INT) {
            return new PrimitiveSet.Indexed(MODES.get(mode), values, list.type().scalar().bytes);
        }
        int[] starts = new int[values.length + 1];
        for (int run = 0; run < values.length; run++) {
            requireRange(first, values[run], (long) starts[run] + values[run]);
            starts[run + 1] = starts[run] + values[run];
        }
        return new PrimitiveSet.Runs(MODES.get(mode), first, starts);
    }

    private void requireRange(int first, int length, long total) throws Malformed {
        if (first < 0 || length < 0 || first + total > Integer.MAX_VALUE) {
            throw in.malformed("a primitive set has an impossible start or length");
        }
    }

    void skipped(Noun what, String message) {
        findings.add(message, Finding.skipped(1, what, message).at(in.location(in.place())));
    }
}
