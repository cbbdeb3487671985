package scenelens.export.operation;

import java.io.IOException;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;

/** A step between reading and writing. Mark an implementation {@code @AutoService(Operation.class)}. */
public interface Operation {
    /** When an operation runs, first to last. */
    enum Stage {
        /** Leaves out shapes. */
        CHOOSE,

        /** Turns one kind of shape into another, as a volume into its isosurface. */
        RESHAPE,
        FIX,
        TRANSFORM,
        TRIANGULATE,
        COMPACT,
        /** Chooses the primitives and their order. */
        STORE
    }

    Stage stage();

    /** These become flags of {@code convert} and fields of the wizards. */
    List<Option<?>> options();

    /** The changed asset, or the same one where the settings ask for nothing. */
    Asset apply(Asset asset, FormatWriter writer, WriteContext context) throws IOException;
}
