package scenelens.format.osg.stream;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns the same few words into the same strings without allocating. For one thread. */
final class Symbols {
    private static final int SLOTS = 256;

    private final byte[] @Nullable [] spellings = new byte[SLOTS][];
    private final String[] strings = new String[SLOTS];

    String get(byte[] bytes, int from, int to) {
        int length = to - from;
        int slot = length == 0
                ? 0
                : (length * 61 + bytes[from] * 7 + bytes[to - 1] * 17 + bytes[from + length / 2]) & (SLOTS - 1);
        byte[] known = spellings[slot];
        if (known == null || !Arrays.equals(known, 0, known.length, bytes, from, to)) {
            spellings[slot] = Arrays.copyOfRange(bytes, from, to);
            strings[slot] = new String(bytes, from, length, StandardCharsets.UTF_8);
        }
        return strings[slot];
    }
}
