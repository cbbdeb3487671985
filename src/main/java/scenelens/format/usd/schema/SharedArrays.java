package scenelens.format.usd.schema;

import java.util.HashMap;
import java.util.Map;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.scene.ColorSpace;
import scenelens.scene.shape.DataArray;

/** Gives shapes that have their values from one place in a layer one array. For one thread. */
final class SharedArrays {
    private record Key(NumberArray values, String name, int width) {}

    private final Map<Key, DataArray> known = new HashMap<>();

    private final Map<ImplicitShapes.Form, ImplicitShapes.Made> implicit = new HashMap<>();

    /** USD's colours are linear. */
    DataArray of(String name, NumberArray values, int width, String typeName) {
        return known.computeIfAbsent(new Key(values, name, width), unused -> DataArray.of(name, width, values.floats())
                .storedAs(typeName.replace("[]", ""))
                .inSpace(ColorSpace.LINEAR));
    }

    DataArray points(Values values) {
        return of("points", values.array("points", NumberType.FLOAT3), 3, "point3f");
    }

    ImplicitShapes.Made implicit(Values values) {
        return implicit.computeIfAbsent(ImplicitShapes.Form.of(values), ImplicitShapes::make);
    }
}
