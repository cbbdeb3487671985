package scenelens.format.save;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import scenelens.format.io.ConsentException;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;

/** Patches files of one format. Mark an implementation {@code @AutoService(Saver.class)}, and keep the class light. */
public interface Saver {
    Option<Boolean> RENUMBER = Option.flag(
            "renumber",
            "Renumber regardless",
            "Saves an edit that renumbers vertices, although data that Scenelens does not understand may count on the old numbers.");

    /** Whether the asset was read from a file of this format. */
    boolean reads(Asset asRead);

    /** Whether the target's extension and the settings ask for a form that a patch of that file can give. */
    boolean gives(Asset asRead, Path target, Settings settings);

    /** The settings with which a rebuilt file has the form of the one that was read. */
    default Settings ownForm(Asset asRead) {
        return Settings.DEFAULTS;
    }

    /** Writes the file with the revision's edits, and any companion that has to change or to follow it. */
    void save(Revision revision, WriteContext context) throws IOException;

    /** The saver for the format that an asset was read from. */
    static Optional<Saver> of(Asset asRead) {
        return Savers.ALL.stream().filter(saver -> saver.reads(asRead)).findFirst();
    }

    /** Asks before vertices get other numbers while {@code what} may refer to the old ones. */
    static void beforeRenumbering(Collection<String> what, WriteContext context) throws ConsentException {
        if (!what.isEmpty()) {
            context.require(
                    RENUMBER, "The edit changes the numbering, and " + Words.list(what) + " may count on the old one.");
        }
    }
}
