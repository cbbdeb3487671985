package scenelens.util;

/** A hash map from {@code long} to non-negative {@code int}, with open addressing and no object per entry. */
public final class LongIntMap {
    public static final int MISSING = -1;

    private long[] keys = new long[16];
    /** Each value plus one, so that 0 marks a free slot. */
    private int[] values = new int[16];

    private int size;

    /** Two numbers as one key. */
    public static long pair(int high, int low) {
        return (long) high << 32 | (low & 0xFFFFFFFFL);
    }

    /** The key's value, or {@link #MISSING}. */
    public int get(long key) {
        return values[slot(key)] - 1;
    }

    /** The key's value, which becomes {@code value} if it had none. */
    public int putIfAbsent(long key, int value) {
        int slot = slot(key);
        if (values[slot] != 0) {
            return values[slot] - 1;
        }
        insert(slot, key, value);
        return value;
    }

    public void put(long key, int value) {
        int slot = slot(key);
        if (values[slot] == 0) {
            insert(slot, key, value);
        } else {
            values[slot] = value + 1;
        }
    }

    public int size() {
        return size;
    }

    private void insert(int slot, long key, int value) {
        keys[slot] = key;
        values[slot] = value + 1;
        if (++size > keys.length / 2) {
            long[] oldKeys = keys;
            int[] oldValues = values;
            keys = new long[Math.multiplyExact(oldKeys.length, 2)];
            values = new int[keys.length];
            for (int i = 0; i < oldKeys.length; i++) {
                if (oldValues[i] != 0) {
                    int moved = slot(oldKeys[i]);
                    keys[moved] = oldKeys[i];
                    values[moved] = oldValues[i];
                }
            }
        }
    }

    private int slot(long key) {
        long mixed = (key ^ key >>> 32) * 0x9E3779B97F4A7C15L;
        int mask = keys.length - 1;
        int slot = (int) (mixed >>> 32) & mask;
        while (values[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
