package scenelens.format.ply;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import scenelens.format.Formats;
import scenelens.format.TextForm;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;

/** Saves PLY in the form that it has. */
@AutoService(Saver.class)
public final class PlySaver implements Saver {
    @Override
    public boolean reads(Asset asRead) {
        return asRead.stated() instanceof Header;
    }

    @Override
    public boolean gives(Asset asRead, Path target, Settings settings) {
        Settings own = ownForm(asRead);
        return Formats.writerFor(target) instanceof PlyFormat
                && Stream.of(TextForm.ASCII, PlyOutput.BIG_ENDIAN)
                        .allMatch(form -> !settings.get(form) || own.get(form));
    }

    @Override
    public void save(Revision revision, WriteContext context) throws IOException {
        IOConsumer<Patch> edits = patch -> new PlyPatch(revision, patch, context).apply();
        if (PlyFormat.beginsInAscii(revision.before().file())) {
            revision.patchBytes(context, ownForm(revision.before()).get(TextForm.ASCII), edits);
        } else {
            revision.patchText(revision.before().file(), context.files().open(), edits);
        }
    }

    @Override
    public Settings ownForm(Asset asRead) {
        Form form = ((Header) asRead.stated()).form();
        return Settings.DEFAULTS
                .with(TextForm.ASCII, form == Form.ASCII)
                .with(PlyOutput.BIG_ENDIAN, form == Form.BINARY_BIG_ENDIAN);
    }
}
