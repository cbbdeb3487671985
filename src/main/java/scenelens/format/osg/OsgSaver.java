package scenelens.format.osg;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import scenelens.format.FlatNormals;
import scenelens.format.Formats;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Shape;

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
                && !(hasOldIndexArrays(asRead) && isWholeInModel(asRead))
                && (extension.equals(asRead.format()) || extension.equals(Formats.extension(asRead.file())));
    }

    @Override
    public void save(Revision revision, WriteContext context) throws IOException {
        new OsgPatch(revision, context).save();
        if (hasOldIndexArrays(revision.before())) {
            context.note(
                    "The file keeps its index arrays, which OpenSceneGraph 3.6 no longer reads. --rewrite resolves them.");
        }
    }

    /** OpenSceneGraph 3.6 drops these from a {@code .osg} and draws nonsense, so a conversion resolves them if that loses nothing. */
    private static boolean hasOldIndexArrays(Asset asRead) {
        return asRead.format().equals("osg")
                && asRead.meshes().stream()
                        .flatMap(mesh -> mesh.attributes().stream())
                        .anyMatch(attribute -> attribute.indices() != null);
    }

    private static boolean isWholeInModel(Asset asRead) {
        return asRead.findings().stream().allMatch(finding -> finding.unread() == null)
                && Stream.concat(
                                asRead.root().distinctNodes().stream().map(AssetNode::stated),
                                asRead.shapes().stream().map(Shape::stated))
                        .allMatch(stated -> stated.beyondModel().isEmpty());
    }
}
