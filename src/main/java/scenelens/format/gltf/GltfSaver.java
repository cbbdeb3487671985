package scenelens.format.gltf;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import scenelens.format.Formats;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;

/** Saves glTF and GLB. */
@AutoService(Saver.class)
public final class GltfSaver implements Saver {
    @Override
    public boolean reads(Asset asRead) {
        return asRead.format().equals("gltf");
    }

    @Override
    public boolean gives(Asset asRead, Path target, Settings settings) {
        return Formats.writerFor(target) instanceof GltfFormat;
    }

    @Override
    public void save(Revision revision, WriteContext context) throws IOException {
        new GltfPatch(revision, context).save();
    }
}
