package scenelens.format.usd.schema;

import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.PathSearch;
import scenelens.format.usd.layer.Layers;
import scenelens.format.usd.layer.Resolution;
import scenelens.format.usd.layer.UsdFile;
import scenelens.image.Images;
import scenelens.scene.ColorSpace;
import scenelens.scene.Location;
import scenelens.scene.Rgb;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/** Finds the images that shaders name, on disk or in a package. */
final class Textures {
    private static final String UDIM = "<UDIM>";
    private static final int FIRST_TILE = 1001;
    private static final int LAST_TILE = 1100;

    private static final int MOST_REMAPPED_SIDE = 4096;

    private record Remap(TextureImage image, ColorSpace space, DoubleBuffer scale, DoubleBuffer bias) {}

    private final Map<Remap, TextureImage> remapped = new HashMap<>();
    private final Layers layers;
    private final PathSearch search;
    private final Map<UsdFile, TextureImage> found = new HashMap<>();

    Textures(Layers layers, Path model) {
        this.layers = layers;
        search = new PathSearch(model);
    }

    /** A sentence on why an asset was not found. */
    static String whereLooked(Resolution resolution) {
        return switch (resolution.problem()) {
            case URL -> "URLs and network paths are never opened.";
            case OUTSIDE_PACKAGE -> "It lies outside the package, and is not opened.";
            default -> "Tried " + String.join(", ", resolution.tried()) + ".";
        };
    }

    static boolean isTiled(String written) {
        return written.contains(UDIM);
    }

    /** Of a set of UDIM tiles, the first that exists. */
    TextureImage image(String stated, UsdFile anchor, Location where, Reference subject, FindingLog findings) {
        String written = !isTiled(stated)
                ? stated
                : IntStream.rangeClosed(FIRST_TILE, LAST_TILE)
                        .mapToObj(tile -> stated.replace(UDIM, Integer.toString(tile)))
                        .filter(name -> layers.resolve(name, anchor).file() != null)
                        .findFirst()
                        .orElse(stated);
        Resolution resolution = layers.resolve(written, anchor);
        UsdFile file = resolution.file();
        String problem = whereLooked(resolution);
        if (written.startsWith("`")) {
            problem = "Its name is an expression, which Scenelens does not work out.";
        } else if (file != null && file.isMember()) {
            try {
                if (!found.containsKey(file)) {
                    found.put(
                            file,
                            new TextureImage.Encoded(
                                    file.members().get(file.members().size() - 1), layers.bytes(file)));
                }
                return Objects.requireNonNull(found.get(file));
            } catch (IOException e) {
                problem = "Its package cannot be read: " + FileException.explain(e) + ".";
            }
        } else if (file != null && !resolution.guessed()) {
            return found.computeIfAbsent(
                    file, unused -> new TextureImage.External(written, file.path(), resolution.tried()));
        } else if (!anchor.isMember() && !written.endsWith("]") && resolution.problem() != Resolution.Problem.URL) {
            return search.texture(written, anchor.path(), where, subject, findings);
        }
        findings.add(
                written,
                Finding.of(
                                MaterialRules.TEXTURE_MISSING,
                                1,
                                "The texture " + Words.quoted(written) + " was not found. " + problem)
                        .at(where)
                        .about(subject));
        return new TextureImage.External(written, null, resolution.tried());
    }

    /** The use of a copy of the image, with each of its four components scaled and shifted. One that cannot be read stays. */
    TextureUse remapped(TextureUse use, double[] scale, double[] bias) {
        return use.with(remapped.computeIfAbsent(
                new Remap(use.image(), use.space(), DoubleBuffer.wrap(scale), DoubleBuffer.wrap(bias)),
                Textures::copy));
    }

    private static TextureImage copy(Remap remap) {
        TextureImage.Pixels pixels;
        try {
            pixels = Images.read(remap.image, MOST_REMAPPED_SIDE, remap.space);
        } catch (IOException e) {
            return remap.image;
        }
        int[] argb = new int[pixels.argb().length];
        for (int c = 0; c < 4; c++) {
            ColorSpace space = c == 3 ? ColorSpace.LINEAR : remap.space;
            int shift = c == 3 ? 24 : 16 - 8 * c;
            int[] levels = new int[256];
            for (int level = 0; level < levels.length; level++) {
                levels[level] = Rgb.level(space.fromLinear(
                                Math.max(0, space.levelToLinear(level) * remap.scale.get(c) + remap.bias.get(c))))
                        << shift;
            }
            for (int at = 0; at < argb.length; at++) {
                argb[at] |= levels[pixels.argb()[at] >> shift & 0xFF];
            }
        }
        return new TextureImage.Pixels(
                PathSearch.bareName(remap.image.name()).replaceFirst("\\.[^.]*$", "") + " with scale and bias",
                pixels.width(),
                pixels.height(),
                argb);
    }
}
