package scenelens.scene.shape;

import java.util.AbstractList;
import scenelens.scene.Property;

/** An array's values as a property's numbers, row by row, without a copy. */
public final class ArrayNumbers extends AbstractList<Double> {
    private final DataArray array;

    private ArrayNumbers(DataArray array) {
        this.array = array;
    }

    public static Property.Numbers of(DataArray array) {
        return new Property.Numbers(new ArrayNumbers(array));
    }

    @Override
    public Double get(int index) {
        return array.get(index / array.components(), index % array.components());
    }

    @Override
    public int size() {
        return array.rows() * array.components();
    }
}
