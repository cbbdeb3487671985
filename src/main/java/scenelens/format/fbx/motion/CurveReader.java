package scenelens.format.fbx.motion;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.PrimitiveIterator;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.io.FileException;

/** Reads the keys of an {@code AnimationCurve}, and of version 6's {@code Channel}. */
final class CurveReader {
    private static final int CONSTANT = 0x2;
    private static final int CUBIC = 0x8;
    private static final int NEXT_VALUE = 0x100;
    private static final int TCB = 0x200;
    private static final int USER = 0x400;
    private static final int WEIGHTED_OUT = 0x1000000;
    private static final int WEIGHTED_NEXT_IN = 0x2000000;
    private static final int FIRST_TEXT_WITH_BITS = 7200;

    private final double ticksPerSecond;
    private final boolean floatsAsBits;

    CurveReader(FbxDocument document) {
        ticksPerSecond = document.ticksPerSecond();
        floatsAsBits = !document.file().binary() && document.file().version() >= FIRST_TEXT_WITH_BITS;
    }

    /** Empty for a curve without keys. */
    Optional<Curve> curve(FbxRecord record) throws IOException {
        double[] ticks = record.child("KeyTime").numbers().doubles();
        float[] values = record.child("KeyValueFloat").numbers().floats();
        int[] flags = record.child("KeyAttrFlags").numbers().ints();
        int[] repeats = record.child("KeyAttrRefCount").numbers().ints();
        double[] data = record.child("KeyAttrDataFloat").numbers().doubles();
        if (values.length != ticks.length || repeats.length < flags.length || data.length < 4L * flags.length) {
            throw new FileException("its lists differ in length");
        } else if (ticks.length == 0) {
            return Optional.empty();
        }
        Curve curve = new Curve(ticks.length, record);
        Arrays.setAll(curve.times, key -> ticks[key] / ticksPerSecond);
        System.arraycopy(values, 0, curve.values, 0, values.length);
        float[] attributes = new float[4];
        for (int run = 0, key = 0; run < flags.length; run++) {
            for (int i = 0; i < attributes.length; i++) {
                double stored = data[4 * run + i];
                attributes[i] = floatsAsBits && stored == Math.rint(stored)
                        ? Float.intBitsToFloat((int) (long) stored)
                        : (float) stored;
            }
            for (int left = repeats[run]; left > 0 && key < ticks.length; left--) {
                shape(curve, key++, flags[run], attributes);
            }
        }
        return Optional.of(curve);
    }

    /** {@code attributes} are the slope after the key, that before the next, and both weights in ten-thousandths. */
    private static void shape(Curve curve, int key, int flags, float[] attributes) {
        float nextSlope = 0;
        float nextWeight = Curve.THIRD;
        if ((flags & CONSTANT) != 0) {
            curve.stretches[key] = (flags & NEXT_VALUE) != 0 ? Curve.Stretch.HOLD_NEXT : Curve.Stretch.HOLD;
        } else if ((flags & CUBIC) == 0) {
            nextSlope = (float) curve.chord(key);
            curve.slopesOut[key] = nextSlope;
        } else if ((flags & TCB) != 0) {
            curve.stretches[key] = Curve.Stretch.CUBIC;
            Tangents.tensionContinuityBias(curve, key, attributes[0], attributes[1], attributes[2]);
        } else {
            int weights = Float.floatToRawIntBits(attributes[2]);
            curve.stretches[key] = Curve.Stretch.CUBIC;
            curve.slopesOut[key] = attributes[0];
            curve.weightsOut[key] = (flags & WEIGHTED_OUT) != 0 ? (weights & 0xFFFF) / 1e4f : Curve.THIRD;
            nextSlope = attributes[1];
            nextWeight = (flags & WEIGHTED_NEXT_IN) != 0 ? (weights >>> 16) / 1e4f : Curve.THIRD;
            if ((flags & USER) == 0) {
                Tangents.automatic(curve, key, flags);
            }
        }
        if (key + 1 < curve.keys()) {
            curve.slopesIn[key + 1] = nextSlope;
            curve.weightsIn[key + 1] = nextWeight;
        }
    }

    /** Its {@code Key} lists a time and a value for each key, then letters that say which numbers follow. */
    Optional<Curve> channel(FbxRecord record) throws IOException {
        double[] list = record.child("Key").numbers().doubles();
        double keys = record.child("KeyCount").number(0);
        if (3 * keys > list.length) {
            throw new FileException("it has fewer keys than it announces");
        } else if (keys < 1) {
            return Optional.empty();
        }
        int form = (int) record.child("KeyVer").number(4005);
        Curve curve = new Curve((int) keys, record);
        BitSet automatic = new BitSet();
        PrimitiveIterator.OfDouble in = Arrays.stream(list).iterator();
        try {
            for (int key = 0; key < curve.keys(); key++) {
                curve.times[key] = in.nextDouble() / ticksPerSecond;
                curve.values[key] = (float) in.nextDouble();
                switch ((char) in.nextDouble()) {
                    case 'L' -> {}
                    case 'C' ->
                        curve.stretches[key] =
                                form >= 4004 && in.nextDouble() == 'n' ? Curve.Stretch.HOLD_NEXT : Curve.Stretch.HOLD;
                    case 'U' -> automatic.set(key, cubic(curve, key, in, form));
                    default -> throw new FileException("a key is of no known kind");
                }
            }
        } catch (NoSuchElementException e) {
            throw new FileException("it has fewer keys than it announces", e);
        }
        for (int key = 0; key < curve.keys(); key++) {
            if (automatic.get(key)) {
                Tangents.automatic(curve, key, Tangents.NO_OVERSHOOT | Tangents.TIME_INDEPENDENT);
            } else if (curve.stretches[key] == Curve.Stretch.LINEAR) {
                shape(curve, key, 0, new float[0]);
            }
        }
        return Optional.of(curve);
    }

    /** Returns whether the slopes are automatic, as which the rare kinds p, q, t and d count too. */
    private static boolean cubic(Curve curve, int key, PrimitiveIterator.OfDouble in, int form) throws FileException {
        char kind = (char) in.nextDouble();
        boolean stated = kind == 's' || kind == 'b';
        int next = key + 1 < curve.keys() ? key + 1 : 0;
        curve.stretches[key] = Curve.Stretch.CUBIC;
        if (stated) {
            curve.slopesOut[key] = (float) in.nextDouble();
            curve.slopesIn[next] = (float) in.nextDouble();
        } else if ("apqtd".indexOf(kind) < 0) {
            throw new FileException("a key is of no known kind");
        }
        int passed =
                switch (kind) {
                    case 't' -> 3;
                    case 'p', 'q' -> 2;
                    case 'd' -> 1;
                    default -> 0;
                };
        for (; passed > 0; passed--) {
            in.nextDouble();
        }
        int weights =
                switch (kind) {
                    case 's', 'b' -> form == 4003 ? 0 : 1;
                    case 'a' -> form <= 4004 ? 0 : 1;
                    case 'p', 'q' -> form <= 4004 ? 1 : 2;
                    case 'd' -> 1;
                    default -> 0;
                };
        // A letter says which handles have a length of their own: all, the right one, the next key's left one, or none.
        for (; weights > 0; weights--) {
            char sides = (char) in.nextDouble();
            if (sides == 'a' || sides == 'r') {
                curve.weightsOut[key] = (float) in.nextDouble();
            }
            if (sides == 'a' || sides == 'l') {
                curve.weightsIn[next] = (float) in.nextDouble();
            }
        }
        return !stated;
    }
}
