package scenelens.format.osg;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import scenelens.format.FileException;
import scenelens.format.FileNames;
import scenelens.format.Formats;
import scenelens.format.Images;
import scenelens.format.TextureFiles;
import scenelens.format.WriteContext;
import scenelens.scene.AssetNode;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;

/** Makes the Texture2D of a map. A {@code .osgb} keeps inline images inside; the text forms get them as files. */
final class TextureObjects {
    private final Schema schema;
    private final WriteContext context;
    private final TextureFiles files;
    private final Map<TextureImage, OsgObject> images = new HashMap<>();
    private final Map<List<Object>, OsgObject> textures = new HashMap<>();

    TextureObjects(Schema schema, WriteContext context) {
        this.schema = schema;
        this.context = context;
        this.files = new TextureFiles(context, new FileNames(context.target()));
    }

    void attach(OsgObject stateSet, TextureMap map) throws IOException {
        OsgObject image = image(map.image());
        OsgObject texture = textures.computeIfAbsent(List.of(image, map.options()), unused -> {
            Value wrap = Value.of(map.clamped() ? "CLAMP_TO_EDGE" : "REPEAT");
            return Listed.restore(
                    new OsgObject(schema.get("Texture2D"), 0)
                            .put("WRAP_S", wrap)
                            .put("WRAP_T", wrap)
                            .put("Image", Value.of(image)),
                    map.options());
        });
        States.addMode(stateSet, map.uvSet(), States.TEXTURING, States.state(map.enabled(), map.priority()));
        States.addAttribute(stateSet, map.uvSet(), texture, States.state(true, map.priority()));
        Matrix4d matrix = TextureOptions.matrix(map);
        if (!matrix.equals(AssetNode.IDENTITY, 0)) {
            States.addAttribute(
                    stateSet,
                    map.uvSet(),
                    new OsgObject(schema.get("TexMat"), 0).put("Matrix", Nodes.stored(matrix)),
                    States.ON);
        }
    }

    private OsgObject image(TextureImage image) throws IOException {
        OsgObject object = images.get(image);
        if (object == null) {
            object = new OsgObject(schema.get("Object"), 0);
            if (image instanceof TextureImage.External
                    || !Formats.extension(context.target()).equals("osgb")) {
                object.put(StoredImage.FILE, Value.of(files.path(image)));
            } else {
                TextureImage.Encoded encoded = encoded(image);
                object.put(StoredImage.FILE, Value.of(nameFor(encoded))).put(StoredImage.INLINE, Value.of(encoded));
            }
            images.put(image, object);
        }
        return object;
    }

    private static TextureImage.Encoded encoded(TextureImage image) throws IOException {
        if (image instanceof TextureImage.Encoded encoded) {
            return encoded;
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Images.writePng((TextureImage.Pixels) image, png);
        return new TextureImage.Encoded(image.name(), png.toByteArray());
    }

    /** OpenSceneGraph picks the decoder by the name's extension. */
    private static String nameFor(TextureImage.Encoded image) throws IOException {
        try {
            return image.name().replaceFirst("\\.[^./\\\\]*$", "") + "." + Images.extension(image);
        } catch (FileException e) {
            // OpenSceneGraph has decoders that Scenelens lacks, and the name may lead to one.
            return image.name();
        }
    }
}
