package scenelens.image;

import java.util.Arrays;

/**
 * Decodes BC7 blocks. From its lowest bit on, a block holds its mode in unary, a partition, a rotation, an index
 * selection, the endpoints component by component, their shared lowest bits, and one or two sets of indices. For one
 * thread.
 */
final class Bc7Block {
    /**
     * The bits of a mode's fields.
     *
     * @param endsPerLowBit how many endpoints share one more, lowest bit; 0 if they have none
     */
    private record Mode(
            int subsets,
            int partition,
            int rotation,
            int selection,
            int color,
            int alpha,
            int endsPerLowBit,
            int index,
            int secondIndex) {}

    private static final Mode[] MODES = {
        new Mode(3, 4, 0, 0, 4, 0, 1, 3, 0),
        new Mode(2, 6, 0, 0, 6, 0, 2, 3, 0),
        new Mode(3, 6, 0, 0, 5, 0, 0, 2, 0),
        new Mode(2, 6, 0, 0, 7, 0, 1, 2, 0),
        new Mode(1, 0, 2, 1, 5, 6, 0, 2, 3),
        new Mode(1, 0, 2, 0, 7, 8, 0, 2, 2),
        new Mode(1, 0, 0, 0, 7, 7, 1, 4, 0),
        new Mode(2, 6, 0, 0, 5, 5, 1, 2, 0)
    };

    /** Red, green, blue and alpha of each of up to six endpoints. */
    private final int[][] ends = new int[6][4];

    private final int[] firstWeights = new int[16];
    private final int[] secondWeights = new int[16];
    private final int[] pixel = new int[4];
    private long low;
    private long high;

    void decode(long lowHalf, long highHalf, int[] into) {
        low = lowHalf;
        high = highHalf;
        int number = Long.numberOfTrailingZeros(low);
        if (number >= MODES.length) {
            Arrays.fill(into, 0);
            return;
        }
        Mode mode = MODES[number];
        take(number + 1);
        String partition = Bc7Partitions.of(mode.subsets, take(mode.partition));
        int rotation = take(mode.rotation);
        boolean swapped = take(mode.selection) == 1;
        readEnds(mode);
        readWeights(mode.index, partition, firstWeights);
        if (mode.secondIndex > 0) {
            readWeights(mode.secondIndex, partition, secondWeights);
        }
        int[] colorWeights = swapped ? secondWeights : firstWeights;
        int[] alphaWeights = swapped || mode.secondIndex == 0 ? firstWeights : secondWeights;
        for (int i = 0; i < 16; i++) {
            int end = 2 * (Character.toLowerCase(partition.charAt(i)) - 'a');
            for (int c = 0; c < 4; c++) {
                int weight = c < 3 ? colorWeights[i] : alphaWeights[i];
                // A rotation swaps alpha with red, green or blue.
                int place = rotation == 0 ? c : c == 3 ? rotation - 1 : c == rotation - 1 ? 3 : c;
                pixel[place] = ((64 - weight) * ends[end][c] + weight * ends[end + 1][c] + 32) >> 6;
            }
            into[i] = Argb.of(pixel[0], pixel[1], pixel[2], pixel[3]);
        }
    }

    private void readEnds(Mode mode) {
        int count = 2 * mode.subsets;
        for (int c = 0; c < 4; c++) {
            for (int end = 0; end < count; end++) {
                ends[end][c] = take(c < 3 ? mode.color : mode.alpha);
            }
        }
        int extra = mode.endsPerLowBit == 0 ? 0 : 1;
        int lowBit = 0;
        for (int end = 0; end < count; end++) {
            if (extra == 1 && end % mode.endsPerLowBit == 0) {
                lowBit = take(1);
            }
            for (int c = 0; c < 4; c++) {
                int bits = (c < 3 ? mode.color : mode.alpha) + extra;
                int level = (ends[end][c] << extra | lowBit) << 8 - bits;
                ends[end][c] = c == 3 && mode.alpha == 0 ? 255 : level | level >> bits;
            }
        }
    }

    /** Each pixel's share of its second endpoint, in 64ths. */
    private void readWeights(int bits, String partition, int[] into) {
        int steps = (1 << bits) - 1;
        for (int i = 0; i < 16; i++) {
            int index = take(Character.isUpperCase(partition.charAt(i)) ? bits - 1 : bits);
            into[i] = (64 * index + steps / 2) / steps;
        }
    }

    private int take(int bits) {
        int value = (int) low & (1 << bits) - 1;
        if (bits > 0) {
            low = low >>> bits | high << 64 - bits;
            high >>>= bits;
        }
        return value;
    }
}
