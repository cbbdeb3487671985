package scenelens.format.save;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import scenelens.scene.shape.DataArray;
import scenelens.util.IntList;

/**
 * Plans a stored table, such as an OBJ's positions, after an edit: which rows stay as they are, which go, and which get
 * other values. Rows keep the file's order. First {@link #add} all that the edit uses, then {@link #finish}.
 */
public final class RowPlan {
    private final List<DataArray> columns;
    private final int rows;
    private final BitSet kept = new BitSet();
    private final Map<Variant, Integer> ids = new HashMap<>();
    private final Map<Integer, List<Variant>> byOrigin = new HashMap<>();
    private int[] numbers = new int[0];
    private int inPlace;

    /** Other values for a row of the file: per column, its numbers. */
    public record Variant(int origin, List<List<Double>> values) {}

    /** The arrays, as they were read, whose values stand side by side in a row. */
    public RowPlan(List<DataArray> columns) {
        this.columns = columns;
        rows = columns.get(0).rows();
    }

    /** An id for the values at these rows of edited arrays, one for each column. Row -1 leaves a column as it was. */
    public int add(List<DataArray> arrays, int[] picked) throws NotPatchableException {
        if (rows == 0) {
            throw new NotPatchableException("it has no " + columns.get(0).name() + " to add to");
        }
        int origin = Math.max(0, arrays.get(0).rowIn(columns.get(0), picked[0]));
        boolean same = true;
        for (int c = 0; same && c < picked.length; c++) {
            same = picked[c] < 0 || arrays.get(c).sameRow(picked[c], columns.get(c), origin);
        }
        if (same) {
            kept.set(origin);
            return origin;
        }
        List<List<Double>> values = IntStream.range(0, picked.length)
                .mapToObj(c -> picked[c] < 0 ? valuesOf(columns.get(c), origin) : valuesOf(arrays.get(c), picked[c]))
                .toList();
        return ids.computeIfAbsent(new Variant(origin, values), variant -> {
            byOrigin.computeIfAbsent(origin, unused -> new ArrayList<>()).add(variant);
            return rows + ids.size();
        });
    }

    public static List<Double> valuesOf(DataArray array, int row) {
        return IntStream.range(0, array.components())
                .mapToObj(c -> array.get(row, c))
                .toList();
    }

    /**
     * Numbers the rows. A variant takes its origin's place if that is free. Otherwise it follows it, or with {@code
     * atEnd} comes after the last row, which leaves all other numbers alone.
     */
    public void finish(boolean atEnd) {
        numbers = new int[rows + ids.size()];
        IntList deferred = new IntList();
        for (int row = 0; row < rows; row++) {
            boolean taken = kept.get(row);
            numbers[row] = taken ? inPlace++ : -1;
            for (Variant variant : variants(row)) {
                if (taken && atEnd) {
                    deferred.add(id(variant));
                } else {
                    numbers[id(variant)] = inPlace++;
                }
                taken = true;
            }
        }
        for (int i = 0; i < deferred.size(); i++) {
            numbers[deferred.get(i)] = inPlace + i;
        }
    }

    /** The number, from 0, that the saved file has for an id. */
    public int number(int id) {
        return numbers[id];
    }

    public int number(Variant variant) {
        return numbers[id(variant)];
    }

    public int count() {
        return kept.cardinality() + ids.size();
    }

    public boolean keeps(int row) {
        return kept.get(row);
    }

    public List<Variant> variants(int row) {
        return byOrigin.isEmpty() ? List.of() : byOrigin.getOrDefault(row, List.of());
    }

    /** Whether it comes after the last row. */
    public boolean isDeferred(Variant variant) {
        return number(variant) >= inPlace;
    }

    /** Whether any row goes or gets another number. */
    public boolean renumbers() {
        return IntStream.range(0, rows)
                .anyMatch(row -> (keeps(row)
                                ? numbers[row]
                                : variants(row).isEmpty()
                                        ? -1
                                        : number(variants(row).get(0)))
                        != row);
    }

    private int id(Variant variant) {
        return Objects.requireNonNull(ids.get(variant));
    }
}
