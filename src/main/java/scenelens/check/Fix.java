package scenelens.check;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** Mends the faults of some rules. Mark an implementation {@code @AutoService(Fix.class)}. */
public interface Fix {
    Option<String> FOLDER = Option.text(
            "texture-folder",
            "Texture folder",
            "Where --fix texture.missing looks for images, subfolders included.",
            null);

    /**
     * A change that is worked out, and not yet taken.
     *
     * @param changes a sentence with the counts, such as "Removes 3 faces without area."
     * @param renumbersVertices whether positions change their numbers, which breaks blend shapes and caches
     * @param result the mended asset
     */
    record Plan(String changes, boolean renumbersVertices, Asset result) {}

    /** The rules that this mends. */
    List<Rule> rules();

    /** Whether it can clear what one of its {@link #rules} finds in this asset. Quick enough for the UI thread. */
    default boolean suits(Rule rule, Asset asset) {
        return true;
    }

    /** A verb and its object, for a button and for Undo, such as "Weld vertices". */
    String title();

    /** Whether the settings must give {@link #FOLDER}. */
    default boolean needsFolder() {
        return false;
    }

    /** What the fix would do, or nothing where it finds nothing to change. */
    Optional<Plan> plan(Asset asset, Settings settings, Progress progress) throws IOException;
}
