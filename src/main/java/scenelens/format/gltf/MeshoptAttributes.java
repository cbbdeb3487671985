package scenelens.format.gltf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import scenelens.format.io.FileException;
import scenelens.work.Progress;

/**
 * Decodes meshopt's mode {@code ATTRIBUTES}, versions 0 and 1, in one pass. Elements come in blocks. A block has one
 * plane of deltas for each byte of the element, in groups of 16 with a bit width each, and every four planes form a
 * channel whose deltas are of bytes, of shorts or an exclusive or.
 */
final class MeshoptAttributes {
    private static final int VERSION_0 = 0xA0;
    private static final int VERSION_1 = 0xA1;
    private static final int GROUP = 16;
    private static final int MOST_BLOCK_ELEMENTS = 256;
    private static final int MOST_BLOCK_BYTES = 8192;

    private static final int[] VERSION_0_WIDTHS = {0, 2, 4, 8};
    private static final int[] NARROW_WIDTHS = {0, 1, 2, 4};
    private static final int[] WIDE_WIDTHS = {1, 2, 4, 8};

    private static final int BYTE_DELTAS = 0;
    private static final int SHORT_DELTAS = 1;
    private static final int XOR_DELTAS = 2;

    private MeshoptAttributes() {}

    /** Fills {@code out}, which is little-endian. */
    static void decode(ByteBuffer in, ByteBuffer out, int stride, Progress progress) throws FileException {
        boolean controlled = Meshopt.header(in, VERSION_0, VERSION_1) == VERSION_1;
        int channels = stride / 4;
        int tailBytes = stride + (controlled ? channels : 0);
        ByteBuffer tail = Meshopt.tail(in, tailBytes);
        Meshopt.tail(in, Math.max(0, (controlled ? 24 : 32) - tailBytes));
        int[] previous = new int[channels];
        Arrays.setAll(previous, channel -> tail.getInt(4 * channel));
        int[] modes = new int[channels];
        for (int channel = 0; controlled && channel < channels; channel++) {
            int mode = Byte.toUnsignedInt(tail.get(stride + channel));
            if (mode > SHORT_DELTAS && (mode & 15) != XOR_DELTAS) {
                throw new FileException("the channel mode " + mode + " is unknown");
            }
            modes[channel] = mode;
        }
        int count = out.limit() / stride;
        int block = Math.min(MOST_BLOCK_BYTES / stride / GROUP * GROUP, MOST_BLOCK_ELEMENTS);
        byte[] controls = new byte[controlled ? channels : 0];
        int[] deltas = new int[block];
        for (int first = 0; first < count; first += block) {
            progress.checkCancelled();
            int elements = Math.min(block, count - first);
            in.get(controls);
            for (int channel = 0; channel < channels; channel++) {
                Arrays.fill(deltas, 0);
                for (int plane = 0; plane < 4; plane++) {
                    if (controlled) {
                        controlledPlane(in, (controls[channel] >> 2 * plane) & 3, deltas, elements, 8 * plane);
                    } else {
                        groups(in, VERSION_0_WIDTHS, deltas, elements, 8 * plane);
                    }
                }
                for (int i = 0; i < elements; i++) {
                    previous[channel] = next(previous[channel], deltas[i], modes[channel]);
                    out.putInt((first + i) * stride + 4 * channel, previous[channel]);
                }
            }
        }
    }

    private static void controlledPlane(ByteBuffer in, int control, int[] deltas, int elements, int shift) {
        switch (control) {
            case 0 -> groups(in, NARROW_WIDTHS, deltas, elements, shift);
            case 1 -> groups(in, WIDE_WIDTHS, deltas, elements, shift);
            case 2 -> {} // All are zero.
            default -> literals(in, deltas, 0, elements, shift);
        }
    }

    /** Puts a plane into the byte of {@code deltas} that starts at bit {@code shift}. */
    private static void groups(ByteBuffer in, int[] widths, int[] deltas, int elements, int shift) {
        int groups = (elements + GROUP - 1) / GROUP;
        int header = 0;
        for (int group = 0; group < groups; group += 4) {
            header |= Byte.toUnsignedInt(in.get()) << 2 * group;
        }
        for (int group = 0; group < groups; group++) {
            int width = widths[(header >>> 2 * group) & 3];
            if (width == Byte.SIZE) {
                literals(in, deltas, group * GROUP, GROUP, shift);
            } else if (width > 0) {
                packed(in, width, deltas, group * GROUP, shift);
            }
        }
    }

    private static void literals(ByteBuffer in, int[] deltas, int first, int count, int shift) {
        for (int i = first; i < first + count; i++) {
            deltas[i] |= Byte.toUnsignedInt(in.get()) << shift;
        }
    }

    /** A value of all ones stands for a whole byte after the group. Only single bits are packed from the low end. */
    private static void packed(ByteBuffer in, int width, int[] deltas, int first, int shift) {
        long bits = 0;
        for (int at = 0; at < GROUP * width; at += Byte.SIZE) {
            long next = Byte.toUnsignedLong(in.get());
            bits = width == 1 ? bits | next << at : bits << Byte.SIZE | next;
        }
        int sentinel = (1 << width) - 1;
        for (int i = 0; i < GROUP; i++) {
            int value = (int) (bits >>> (width == 1 ? i : (GROUP - 1 - i) * width)) & sentinel;
            deltas[first + i] |= (value == sentinel ? Byte.toUnsignedInt(in.get()) : value) << shift;
        }
    }

    private static int next(int previous, int delta, int mode) {
        if ((mode & 15) == XOR_DELTAS) {
            return previous ^ Integer.rotateRight(delta, mode >> 4);
        }
        int width = mode == BYTE_DELTAS ? Byte.SIZE : Short.SIZE;
        int mask = (1 << width) - 1;
        int next = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += width) {
            next |= (((previous >>> shift) + Meshopt.signed((delta >>> shift) & mask)) & mask) << shift;
        }
        return next;
    }
}
