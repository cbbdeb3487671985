package scenelens.format.osg;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import scenelens.format.FlatNormals;
import scenelens.format.Formats;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;

/** Saves OpenSceneGraph's files, each in its own form and version. */
@AutoService(Saver.class)
public final class OsgSaver implements Saver {
    @Override
    public boolean reads(Asset asRead) {
        return new OsgFormat().extensions().contains(asRead.format());
    }

    @Override
    public boolean gives(Asset asRead, Path target, Settings settings) {
        String extension = Formats.extension(target);
        return Formats.writerFor(target) instanceof OsgFormat
                && !settings.has(FlatNormals.OPTION)
                && !hasOldIndexArrays(asRead)
                && (extension.equals(asRead.format()) || extension.equals(Formats.extension(asRead.file())));
    }

    @Override
    public void save(Revision revision, WriteContext context) throws IOException {
        new OsgPatch(revision, context).save();
    }

    /** OpenSceneGraph 3.6 drops these from a {@code .osg} and draws nonsense, so a conversion has to resolve them. */
    private static boolean hasOldIndexArrays(Asset asRead) {
        return asRead.format().equals("osg")
                && asRead.meshes().stream()
                        .flatMap(mesh -> mesh.attributes().stream())
                        .anyMatch(attribute -> attribute.indices() != null);
    }
}
