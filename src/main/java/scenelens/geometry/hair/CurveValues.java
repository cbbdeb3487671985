package scenelens.geometry.hair;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.StrandAttribute;

/** Values on curves as USD and Alembic store them. Entry {@code k} of the scope has the row {@code indices[k]}, or else the row {@code k}. */
public record CurveValues(Scope scope, DataArray array, int @Nullable [] indices) {

    /** What one value belongs to. */
    public enum Scope {
        ALL,
        CURVE,
        POINT,
        /** The end of a curve's piece. */
        VARYING
    }

    /** A row for each point of the strands. */
    public DataArray perPoint(CurveLayout layout) {
        if (scope == Scope.POINT && indices == null && array.rows() == layout.pointCount()) {
            return array;
        }
        return select(
                switch (scope) {
                    case ALL, CURVE -> layout.curveOfEachPoint();
                    case POINT -> IntStream.range(0, layout.pointCount()).toArray();
                    case VARYING -> layout.varyingOfEachPoint();
                });
    }

    /** With a row for each strand where that says it all. */
    public StrandAttribute toAttribute(CurveLayout layout) {
        return scope == Scope.ALL || scope == Scope.CURVE
                ? new StrandAttribute(select(layout.curves()), true)
                : new StrandAttribute(perPoint(layout), false);
    }

    private DataArray select(int[] entries) {
        return array.select(Arrays.stream(entries)
                .map(entry -> row(scope == Scope.ALL ? 0 : entry))
                .toArray());
    }

    /** -1 for an index that is out of range. */
    private int row(int entry) {
        int row = indices == null ? entry : entry < indices.length ? indices[entry] : -1;
        return row >= 0 && row < array.rows() ? row : -1;
    }
}
