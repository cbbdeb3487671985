package scenelens.format.obj;

import scenelens.format.io.Digits;
import scenelens.scene.shape.Attribute;
import scenelens.util.FloatList;

/**
 * Reads runs of the lines that nearly all of a large OBJ consists of: a keyword, then short decimals or positive
 * indices with one space before each. It stops before any other line, which is {@link ChunkParser}'s to read.
 */
final class PlainLines {
    private static final int NOT_PLAIN = -1;
    private static final int MOST_WHOLE_DIGITS = 3;
    /** Short calls get the loops compiled sooner. */
    private static final int MOST_LINES = 64;

    private static final int[] POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};
    /**
     * A number below 1000 with up to eight decimals is never closer than one part in 2^44 to the middle between two
     * floats, so multiplying doubles gives the float that exact arithmetic would.
     */
    private static final double[] INVERSE_POWERS = {1, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8};

    private PlainLines() {}

    /** Reads lines that start with the cursor's keyword and have {@code count} numbers, and returns how many. */
    static int rows(Statements in, int keywordLength, int count, FloatList into) {
        byte[] text = in.text;
        byte second = text[in.at + 1];
        int lines = 0;
        while (lines < MOST_LINES && text[in.at] == 'v' && text[in.at + 1] == second) {
            int size = into.size();
            if (!advance(in, numbers(text, in.at + keywordLength, count, into))) {
                into.truncate(size);
                break;
            }
            lines++;
        }
        return lines;
    }

    /** Reads {@code f} lines, and returns how many. */
    static int faces(Statements in, Corners into) {
        byte[] text = in.text;
        int lines = 0;
        while (lines < MOST_LINES && text[in.at] == 'f') {
            int end = corners(text, in.at + 1, into);
            if (into.openCorners() < 3 || !advance(in, end)) {
                into.dropOpenCorners();
                break;
            }
            into.endPrimitive();
            lines++;
        }
        return lines;
    }

    /** Moves to the next line if this one ends at {@code end}, or after a space there. */
    private static boolean advance(Statements in, int end) {
        if (end == NOT_PLAIN) {
            return false;
        }
        int at = in.text[end] == ' ' ? end + 1 : end;
        at += in.text[at] == '\r' ? 1 : 0;
        if (in.text[at] != '\n') {
            return false;
        }
        in.at = at + 1;
        in.line++;
        return true;
    }

    private static int numbers(byte[] text, int from, int count, FloatList into) {
        int at = from;
        for (int i = 0; i < count; i++) {
            // The sign is as good as random, so it is computed rather than branched on.
            int negative = ((text[at + 1] & 0xFF ^ '-') - 1) >>> 31;
            int first = at + 1 + negative;
            int point = first;
            int whole = 0;
            for (int digit; (digit = text[point] - '0') >= 0 && digit <= 9; point++) {
                whole = 10 * whole + digit;
            }
            long fraction = Digits.load(text, point + 1);
            int decimals = Digits.count(fraction);
            if (text[at] != ' ' || text[point] != '.' || decimals == 0 || point - first > MOST_WHOLE_DIGITS) {
                return NOT_PLAIN;
            }
            long digits = (long) whole * POWERS[decimals] + Digits.value(fraction, decimals);
            into.add((float) (digits * INVERSE_POWERS[decimals]) * (1 - 2 * negative));
            at = point + 1 + decimals;
        }
        return at;
    }

    private static int corners(byte[] text, int from, Corners into) {
        int at = from;
        while (text[at] == ' ') {
            long word = Digits.load(text, at + 1);
            int digits = Digits.count(word);
            if (digits == 0) {
                break;
            }
            int position = Digits.value(word, digits) - 1;
            int texcoord = Attribute.ABSENT;
            int normal = Attribute.ABSENT;
            int signs = position;
            at += 1 + digits;
            if (text[at] == '/') {
                word = Digits.load(text, at + 1);
                digits = Digits.count(word);
                if (digits > 0) {
                    texcoord = Digits.value(word, digits) - 1;
                    signs |= texcoord;
                }
                at += 1 + digits;
                if (text[at] == '/') {
                    word = Digits.load(text, at + 1);
                    digits = Digits.count(word);
                    normal = digits == 0 ? -1 : Digits.value(word, digits) - 1;
                    signs |= normal;
                    at += 1 + digits;
                }
            }
            if (signs < 0) {
                return NOT_PLAIN;
            }
            into.add(position, texcoord, normal);
        }
        return at;
    }
}
