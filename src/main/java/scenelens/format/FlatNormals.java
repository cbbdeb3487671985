package scenelens.format;

import scenelens.geometry.normals.CornerNormals;
import scenelens.option.Option;
import scenelens.option.Settings;

/** How a writer that needs normals makes them for a mesh that has none. */
public final class FlatNormals {
    public static final Option<Boolean> OPTION = Option.flag(
            "flat-normals", "Flat normals", "Gives a mesh without normals one per face, instead of smooth ones.");

    private FlatNormals() {}

    public static CornerNormals.Smoothing smoothing(Settings settings) {
        return settings.get(OPTION) ? CornerNormals.Smoothing.FLAT : CornerNormals.Smoothing.UNLESS_STATED;
    }
}
