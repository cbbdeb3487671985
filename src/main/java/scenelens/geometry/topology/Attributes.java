package scenelens.geometry.topology;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;

/** Copies of an attribute with other rows or indices. */
public final class Attributes {
    private Attributes() {}

    public static Attribute with(Attribute old, DataArray array, int @Nullable [] indices) {
        return new Attribute(old.semantic(), old.unit(), array, old.binding(), indices);
    }

    /** The attribute whose entry {@code k} is the old one's {@code entries[k]}. Broken indices stay as they are. */
    public static Attribute select(Attribute old, int[] entries) {
        int[] indices = old.indices();
        int[] selected = new int[entries.length];
        Arrays.setAll(selected, k -> {
            int entry = entries[k];
            return entry < 0 || entry >= old.length() ? Attribute.ABSENT : indices == null ? entry : indices[entry];
        });
        return with(old, old.array(), selected);
    }
}
