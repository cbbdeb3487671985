package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.Base64;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Scalar;
import scenelens.format.osg.object.Value;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;

/** Reads the image of a texture in a {@code .osgt} or {@code .osgb}. */
public final class StoredImage {
    /** The field with the file's name. */
    public static final String FILE = "FileName";

    /** The field with a {@link TextureImage}, where the image is inside the scene file. */
    public static final String INLINE = "Data";

    static final int RAW_PIXELS = 0;
    static final int WHOLE_FILE = 1;
    static final int EXTERNAL = 2;

    private StoredImage() {}

    static void read(Input in, OsgObject image, ReadContext context) throws IOException {
        in.label(FILE);
        String name = in.imageName();
        in.label("WriteHint");
        in.integer();
        int storage = in.integer();
        Places places = in.places();
        if (places != null
                && !name.isEmpty()
                && (storage == RAW_PIXELS || (storage == WHOLE_FILE && in instanceof BinaryInput))) {
            places.imageNames().remove(places.imageNames().size() - 1);
        }
        if (storage == RAW_PIXELS) {
            raw(in, name, image, context);
        } else if (storage == WHOLE_FILE && in instanceof BinaryInput binary) {
            byte[] bytes = binary.bytes();
            image.put(INLINE, bytes.length == 0 ? new Value() : Value.of(new TextureImage.Encoded(name, bytes)));
        } else {
            image.put(FILE, Value.of(name));
        }
    }

    private static void raw(Input in, String name, OsgObject image, ReadContext context) throws IOException {
        // The origin changes nothing: OpenSceneGraph puts the first row at v = 0 either way.
        labelled(in, "Origin");
        int width = labelled(in, "Size");
        int height = in.integer();
        in.integer();
        labelled(in, "InternalTextureFormat");
        RawPixels raw = new RawPixels(
                width, height, labelled(in, "PixelFormat"), labelled(in, "DataType"), labelled(in, "Packing"));
        labelled(in, "AllocationMode");
        byte[] bytes = in instanceof TextInput text ? base64(text) : ((BinaryInput) in).bytes();
        if (in instanceof BinaryInput) {
            // The offsets of the mipmaps.
            in.array(new ArrayType(Scalar.UINT, 1), false);
        }
        try {
            if (bytes.length > 0) {
                image.put(INLINE, Value.of(raw.decode(name, bytes, context.limits())));
            }
        } catch (FileException e) {
            String message = "The image " + Words.quoted(name) + " cannot be shown: " + e.getMessage() + ".";
            context.findings()
                    .add(
                            name,
                            Finding.of(MaterialRules.TEXTURE_UNREADABLE, 1, message)
                                    .at(in.location(image.start())));
        }
    }

    private static int labelled(Input in, String label) throws IOException {
        in.label(label);
        return in.integer();
    }

    /** The first of the mipmap levels. */
    private static byte[] base64(TextInput text) throws IOException {
        labelled(text, INLINE);
        long mark = text.enter();
        byte[] encoded = text.isSpent(mark) ? new byte[0] : text.tokens().bytes();
        text.leave(mark);
        try {
            return Base64.getMimeDecoder().decode(encoded);
        } catch (IllegalArgumentException e) {
            throw text.malformed("an image's pixels are not base64");
        }
    }
}
