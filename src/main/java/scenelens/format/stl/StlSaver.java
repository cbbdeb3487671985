package scenelens.format.stl;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import scenelens.format.Formats;
import scenelens.format.TextForm;
import scenelens.format.io.WriteContext;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;

/** Saves STL in the form that it has. */
@AutoService(Saver.class)
public final class StlSaver implements Saver {
    @Override
    public boolean reads(Asset asRead) {
        return asRead.format().equals("stl");
    }

    @Override
    public boolean gives(Asset asRead, Path target, Settings settings) {
        return Formats.writerFor(target) instanceof StlFormat && (!settings.get(TextForm.ASCII) || isText(asRead));
    }

    @Override
    public void save(Revision revision, WriteContext context) throws IOException {
        if (!revision.changesGeometry()) {
            revision.copy(context);
        } else if (Formats.unreadPart(revision.before()).isPresent()) {
            throw new NotPatchableException("it is damaged");
        } else if (isText(revision.before())) {
            revision.patchText(revision.before().file(), context.files().open(), patch -> new StlPatch(
                            revision, patch, context.progress())
                    .text());
        } else {
            revision.patchBytes(context, false, patch -> new StlPatch(revision, patch, context.progress()).binary());
        }
    }

    @Override
    public Settings ownForm(Asset asRead) {
        return Settings.DEFAULTS.with(TextForm.ASCII, isText(asRead));
    }

    private static boolean isText(Asset asRead) {
        return asRead.stated().properties().contains(StlReader.TEXT_FORM);
    }
}
