package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import scenelens.format.FileException;
import scenelens.format.FileNames;
import scenelens.format.Formats;
import scenelens.format.Images;
import scenelens.format.PathSearch;
import scenelens.format.WriteContext;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.util.Words;

/**
 * Puts a scene's images beside it, so that the folder can go to a render farm as it is. PNG and JPEG files are copied,
 * and other kinds, which Mitsuba may not read, become PNG.
 */
final class Textures {
    private static final Set<String> COPIED = Set.of("png", "jpg", "jpeg", "exr", "hdr");

    private final FileNames names;
    private final WriteContext context;
    /** The file name of each image; empty for one that cannot be read. */
    private final Map<Key, String> files = new HashMap<>();

    /** An image serves as colour or as opacity, and these need different files. */
    private record Key(Object image, boolean opacity) {
        static Key of(TextureMap map) {
            Object image = map.image() instanceof TextureImage.External external && external.path() != null
                    ? external.path()
                    : map.image();
            return new Key(image, map.slot() == TextureMap.Slot.ALPHA);
        }
    }

    Textures(FileNames names, WriteContext context) {
        this.names = names;
        this.context = context;
    }

    /** Writes the map's image once, and tells whether it can be used. */
    boolean prepare(TextureMap map) throws IOException {
        String file = files.get(Key.of(map));
        if (file == null) {
            file = write(map.image(), Key.of(map).opacity());
            files.put(Key.of(map), file);
        }
        return !file.isEmpty();
    }

    /** Adds a prepared map as a parameter of a BSDF. */
    void add(SceneElement bsdf, String parameter, TextureMap map) {
        SceneElement texture = bsdf.plugin("texture", "bitmap")
                .named(parameter)
                .string("filename", Objects.requireNonNull(files.get(Key.of(map))));
        boolean three = texture.version() == MitsubaVersion.V3;
        if (map.slot() != TextureMap.Slot.DIFFUSE && three) {
            texture.flag("raw", true);
        } else if (map.slot() != TextureMap.Slot.DIFFUSE) {
            texture.number("gamma", 1);
        }
        if (map.clamped()) {
            texture.string("wrap_mode", "clamp");
        }
        double[] uv = map.uvTransform();
        // The meshes' v is turned over, so the offset is measured from the image's top.
        double top = 1 - uv[1] - uv[3];
        if (three) {
            texture.transform("to_uv", new Matrix4d().translate(uv[2], top, 0).scale(uv[0], uv[1], 1));
        } else if (!Arrays.equals(uv, new double[] {1, 1, 0, 0})) {
            texture.number("uscale", uv[0])
                    .number("vscale", uv[1])
                    .number("uoffset", uv[2])
                    .number("voffset", top);
        }
    }

    private String write(TextureImage image, boolean opacity) throws IOException {
        if (!image.isAvailable()) {
            context.lose("The texture " + Words.quoted(image.name()) + " is missing and was left out.");
            return "";
        }
        String bare = PathSearch.bareName(image.name()).replaceFirst("\\.[^.]*$", "");
        String stem = Formats.baseName(context.target()) + "-" + (bare.isEmpty() ? "texture" : bare);
        Path file = image instanceof TextureImage.External external ? external.path() : null;
        if (file != null && !opacity && COPIED.contains(Formats.extension(file))) {
            String name = names.claim(stem, Formats.extension(file));
            try (OutputStream out = context.files().openBeside(name)) {
                Files.copy(file, out);
            }
            return name;
        }
        TextureImage.Pixels pixels;
        try {
            pixels = Images.read(image, Integer.MAX_VALUE);
        } catch (FileException e) {
            context.lose("The texture " + Words.quoted(image.name()) + " was left out: " + e.getMessage() + ".");
            return "";
        }
        String name = names.claim(opacity ? stem + "-opacity" : stem, "png");
        try (OutputStream out = context.files().openBeside(name)) {
            Images.writePng(opacity ? alphaAsGrey(pixels) : pixels, out);
        }
        return name;
    }

    /** Mitsuba's mask reads an image's brightness, while cut-outs are commonly painted into its alpha. */
    private static TextureImage.Pixels alphaAsGrey(TextureImage.Pixels pixels) {
        if (Arrays.stream(pixels.argb()).allMatch(argb -> argb >>> 24 == 0xFF)) {
            return pixels;
        }
        int[] grey = Arrays.stream(pixels.argb())
                .map(argb -> 0xFF000000 | (argb >>> 24) * 0x010101)
                .toArray();
        return new TextureImage.Pixels(pixels.name(), pixels.width(), pixels.height(), grey);
    }
}
