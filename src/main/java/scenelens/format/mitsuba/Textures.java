package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3x2d;
import org.joml.Matrix4d;
import scenelens.format.TextureFiles;
import scenelens.format.io.FileNames;
import scenelens.format.io.WriteContext;
import scenelens.image.Images;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;

/**
 * Puts a scene's images beside it, so that the folder can go to a render farm as it is. The kinds that Mitsuba reads
 * are copied, and others become PNG.
 */
final class Textures {
    private static final Set<String> COPIED = Set.of("png", "jpg", "exr", "hdr");

    private final FileNames names;
    private final WriteContext context;
    private final Map<TextureUse, String> files = new HashMap<>();

    Textures(FileNames names, WriteContext context) {
        this.names = names;
        this.context = context;
    }

    /** Adds a texture whose transform only scales and offsets, as a parameter of a plugin. See {@link MeshPart} for {@code vDown}. */
    void add(SceneElement owner, String parameter, TextureUse use, boolean vDown) throws IOException {
        SceneElement texture =
                owner.plugin("texture", "bitmap").named(parameter).string("filename", file(Images.decoding(use)));
        boolean three = texture.version() == MitsubaVersion.V3;
        if (use.space() == ColorSpace.LINEAR && three) {
            texture.flag("raw", true);
        } else if (use.space() == ColorSpace.LINEAR) {
            texture.number("gamma", 1);
        }
        if (use.sampler().wrapU() == Sampler.Wrap.CLAMP) {
            texture.string("wrap_mode", "clamp");
        }
        Matrix3x2d move =
                vDown ? TextureUse.withVDown(use.transform()) : new Matrix3x2d(1, 0, 0, -1, 0, 1).mul(use.transform());
        boolean moved = use.isMoved() || !vDown;
        if (moved && three) {
            texture.transform(
                    "to_uv", new Matrix4d().translate(move.m20, move.m21, 0).scale(move.m00, move.m11, 1));
        } else if (moved) {
            texture.number("uscale", move.m00)
                    .number("vscale", move.m11)
                    .number("uoffset", move.m20)
                    .number("voffset", move.m21);
        }
    }

    private String file(TextureUse use) throws IOException {
        TextureImage image = use.image();
        String name = files.get(use);
        if (name == null) {
            String extension = Images.extension(image);
            boolean copied = COPIED.contains(extension);
            // Only a sound image is copied.
            byte[] bytes = Images.verified(copied ? image : Images.read(image, Integer.MAX_VALUE, use.space()))
                    .bytes();
            name = names.claim(TextureFiles.wish(image, context.target()), copied ? extension : "png");
            try (OutputStream out = context.files().openBeside(name)) {
                out.write(bytes);
            }
            files.put(use, name);
        }
        return name;
    }
}
