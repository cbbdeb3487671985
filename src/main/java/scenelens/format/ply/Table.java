package scenelens.format.ply;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.DataArray;

/** One element's rows. Columns are taken out as they are understood, so that the rest can be shown as they are. */
record Table(String name, int rows, List<Column> columns) {
    /** Takes the first scalar or list column that has one of the names, in any letter case. */
    @Nullable
    Column take(boolean list, String... names) {
        Column found = find(list, names);
        columns.remove(found);
        return found;
    }

    /** Takes the first of the spellings, each a row of names, whose columns all exist; empty if there is none. */
    List<Column> takeAll(String... spellings) {
        for (String spelling : spellings) {
            List<Column> found = Arrays.stream(spelling.split(" "))
                    .map(name -> find(false, name))
                    .filter(Objects::nonNull)
                    .toList();
            if (found.size() == spelling.split(" ").length) {
                columns.removeAll(found);
                return found;
            }
        }
        return List.of();
    }

    /** The columns side by side, each value divided by {@code divisor}. */
    DataArray array(String arrayName, List<Column> parts, double divisor) {
        int width = parts.size();
        int size = Math.multiplyExact(
                width, parts.get(0).isList() ? parts.get(0).starts.get(rows) : rows);
        String type = parts.get(0).field.type().word;
        if (parts.stream().allMatch(part -> part.field.type().fitsFloat())) {
            float[] values = new float[size];
            for (int at = 0; at < size; at++) {
                values[at] = (float) (parts.get(at % width).get(at / width) / divisor);
            }
            return DataArray.of(arrayName, width, values).storedAs(type);
        }
        double[] values = new double[size];
        Arrays.setAll(values, at -> parts.get(at % width).get(at / width) / divisor);
        return DataArray.of(arrayName, width, values).storedAs(type);
    }

    private @Nullable Column find(boolean list, String... names) {
        return columns.stream()
                .filter(column ->
                        column.isList() == list && Arrays.stream(names).anyMatch(column.field.name()::equalsIgnoreCase))
                .findFirst()
                .orElse(null);
    }
}
