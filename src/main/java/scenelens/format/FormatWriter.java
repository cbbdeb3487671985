package scenelens.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.Conventions;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Mode;

/** Writes one format. Mark an implementation {@code @AutoService(FormatWriter.class)}, and keep the class light. */
public interface FormatWriter {
    /** What a format is for, which decides the wizard that offers it. */
    enum Purpose {
        MESH,
        HAIR,
        /** A dense texture. */
        VOLUME,
        /** Sparse grids as they are. */
        GRIDS,
        /** A renderer's whole scene, which can hold all three. */
        RENDER_SCENE
    }

    /** What people call the format, for file choosers. */
    String title();

    /** In lower case, without the dot. */
    List<String> extensions();

    Purpose purpose();

    /** What the format can hold under these settings. */
    Capabilities capabilities(Settings settings);

    /** The unit and axes that the format prescribes; empty where it takes any. */
    default Optional<Conventions> conventions() {
        return Optional.empty();
    }

    /** Whether primitive sets of this mode are stored as such. Otherwise their elements are written one by one. */
    default boolean stores(Mode mode) {
        return mode.listSize() > 0;
    }

    /** Whether the writer itself follows {@code --frames}. Otherwise it is run once for each frame. */
    default boolean takesFrames() {
        return false;
    }

    /** Settings of this format alone. They become flags of {@code convert} and fields of the wizard. */
    default List<Option<?>> options() {
        return List.of();
    }

    /**
     * Writes an asset that was fitted to the {@link #capabilities}, through {@link WriteContext#files()}. Only a loss that
     * those do not imply is told to {@link WriteContext#lose}.
     */
    void write(Asset asset, WriteContext context) throws IOException;
}
