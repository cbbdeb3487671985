package scenelens.format.osg.graph;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;
import scenelens.format.Formats;
import scenelens.format.TextureFiles;
import scenelens.format.io.FileNames;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.States;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.ListedFields;
import scenelens.format.osg.stream.Nodes;
import scenelens.format.osg.stream.StoredImage;
import scenelens.image.ImageException;
import scenelens.image.Images;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;

/** Makes the Texture2D of a map. A {@code .osgb} keeps inline images inside; the text forms get them as files. */
final class TextureObjects {
    private final Schema schema;
    private final WriteContext context;
    private final TextureFiles files;
    private final Map<TextureImage, OsgObject> images = new HashMap<>();
    private final Map<Sampled, OsgObject> textures = new HashMap<>();
    private final Map<OsgObject, OsgObject> copies = new HashMap<>();

    private record Sampled(OsgObject image, Sampler sampler) {}

    TextureObjects(Schema schema, WriteContext context) {
        this.schema = schema;
        this.context = context;
        this.files = new TextureFiles(context, new FileNames(context.target()));
    }

    /** A texture that a file stated, with its image as that is now. */
    OsgObject restated(OsgObject old, TextureImage image) throws IOException {
        OsgObject stored = image(image);
        return copies.computeIfAbsent(old, unused -> ListedFields.copy(old, texture(stored)));
    }

    void attach(OsgObject stateSet, TextureUse use) throws IOException {
        OsgObject texture = textures.computeIfAbsent(new Sampled(image(use.image()), use.sampler()), key -> {
            OsgObject made = texture(key.image)
                    .put("WRAP_S", wrap(key.sampler.wrapU()))
                    .put("WRAP_T", wrap(key.sampler.wrapV()));
            return key.sampler.nearest() ? made.put("MAG_FILTER", Value.of("NEAREST")) : made;
        });
        States.addMode(stateSet, use.uvSet(), States.TEXTURING, States.ON);
        States.addAttribute(stateSet, use.uvSet(), texture, States.ON);
        Matrix3x2dc move = OsgSurfaces.turnedIfDds(use.transform(), use.image());
        if (!move.equals(TextureUse.UNMOVED, 1e-12)) {
            Matrix4d matrix = new Matrix4d()
                    .m00(move.m00())
                    .m01(move.m01())
                    .m10(move.m10())
                    .m11(move.m11())
                    .m30(move.m20())
                    .m31(move.m21());
            States.addAttribute(
                    stateSet, use.uvSet(), schema.create("TexMat").put("Matrix", Nodes.stored(matrix)), States.ON);
        }
    }

    private OsgObject texture(OsgObject image) {
        return schema.create("Texture2D").put("Image", Value.of(image));
    }

    private static Value wrap(Sampler.Wrap wrap) {
        return Value.of(wrap == Sampler.Wrap.CLAMP ? "CLAMP_TO_EDGE" : wrap.name());
    }

    private OsgObject image(TextureImage image) throws IOException {
        OsgObject object = images.get(image);
        if (object == null) {
            object = schema.create("Object");
            if (image instanceof TextureImage.External
                    || !Formats.extension(context.target()).equals("osgb")) {
                object.put(StoredImage.FILE, Value.of(files.path(image)));
            } else {
                TextureImage.Encoded encoded = Images.encoded(image);
                object.put(StoredImage.FILE, Value.of(nameFor(encoded))).put(StoredImage.INLINE, Value.of(encoded));
            }
            images.put(image, object);
        }
        return object;
    }

    /** OpenSceneGraph picks the decoder by the name's extension. */
    private static String nameFor(TextureImage.Encoded image) throws IOException {
        try {
            return image.name().replaceFirst("\\.[^./\\\\]*$", "") + "." + Images.extension(image);
        } catch (ImageException e) {
            // OpenSceneGraph has decoders that Scenelens lacks, and the name may lead to one.
            return image.name();
        }
    }
}
