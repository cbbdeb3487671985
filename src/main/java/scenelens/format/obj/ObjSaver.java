package scenelens.format.obj;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import scenelens.format.Formats;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;

/** Saves OBJ, with its material libraries where they have to change. */
@AutoService(Saver.class)
public final class ObjSaver implements Saver {
    @Override
    public boolean reads(Asset asRead) {
        return asRead.format().equals("obj");
    }

    @Override
    public boolean gives(Asset asRead, Path target, Settings settings) {
        return Formats.writerFor(target) instanceof ObjFormat;
    }

    @Override
    public void save(Revision revision, WriteContext context) throws IOException {
        LibraryPatch libraries = new LibraryPatch(revision, context);
        if (!revision.changesGeometry()
                && revision.after().arrays().equals(revision.before().arrays())
                && !libraries.mayChange()) {
            libraries.noteLinks();
            revision.copy(context);
        } else {
            revision.patchText(revision.before().file(), context.files().open(), patch -> new ObjPatch(
                            revision, libraries, patch, context)
                    .apply());
        }
    }
}
