package scenelens.check.diff;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Matches the items of two lists, in rounds: each pairs, in order, the items that are still single and share a key. */
final class Pairing<T> {
    private final List<T> before;
    private final List<T> after;
    /** For each new item, the old one's index or -1. */
    private final int[] partners;

    private final BitSet pairedBefore = new BitSet();

    Pairing(List<T> before, List<T> after) {
        this.before = before;
        this.after = after;
        partners = new int[after.size()];
        Arrays.fill(partners, -1);
    }

    Pairing<T> by(Function<T, ?> key) {
        return by(item -> true, item -> true, key);
    }

    /** A round among some of the old items and some of the new ones. */
    Pairing<T> by(Predicate<T> fromBefore, Predicate<T> fromAfter, Function<T, ?> key) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        for (int i = pairedBefore.nextClearBit(0); i < before.size(); i = pairedBefore.nextClearBit(i + 1)) {
            if (fromBefore.test(before.get(i))) {
                waiting.computeIfAbsent(key.apply(before.get(i)), unused -> new ArrayDeque<>(1))
                        .add(i);
            }
        }
        for (int i = 0; i < partners.length; i++) {
            Deque<Integer> queue =
                    partners[i] < 0 && fromAfter.test(after.get(i)) ? waiting.get(key.apply(after.get(i))) : null;
            if (queue != null && !queue.isEmpty()) {
                partners[i] = queue.remove();
                pairedBefore.set(partners[i]);
            }
        }
        return this;
    }

    List<T> removed() {
        return IntStream.range(0, before.size())
                .filter(i -> !pairedBefore.get(i))
                .mapToObj(before::get)
                .toList();
    }

    List<T> added() {
        return IntStream.range(0, after.size())
                .filter(i -> partners[i] < 0)
                .mapToObj(after::get)
                .toList();
    }

    void forEachPair(BiConsumer<T, T> action) {
        for (int i = 0; i < partners.length; i++) {
            if (partners[i] >= 0) {
                action.accept(before.get(partners[i]), after.get(i));
            }
        }
    }

    boolean keepsOrder() {
        int[] order = Arrays.stream(partners).filter(partner -> partner >= 0).toArray();
        return IntStream.range(1, order.length).allMatch(i -> order[i - 1] < order[i]);
    }
}
