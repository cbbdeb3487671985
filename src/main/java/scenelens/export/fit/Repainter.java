package scenelens.export.fit;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.PathSearch;
import scenelens.image.Compositor;
import scenelens.image.Images;
import scenelens.image.Texels;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.util.Words;

/** Makes the images that a fitted surface needs, each once. Where a source cannot be read, the texture stays as it is. */
final class Repainter {
    private static final int SURVEY_SIDE = 64;

    private final LookLosses losses;
    private final Map<Job, Optional<TextureUse>> done = new HashMap<>();

    /** A new image, by all that it depends on. */
    private interface Job {
        TextureUse run() throws IOException;
    }

    /** How an opacity texture's value becomes an alpha. */
    record Coverage(double factor, Alpha alpha) {
        static final Coverage AS_STORED = new Coverage(1, Alpha.BLEND);

        double of(double value) {
            return alpha.coverage(factor * value);
        }
    }

    private record Colored(
            @Nullable TextureUse color,
            LinearRgb tint,
            @Nullable TextureUse opacity,
            Coverage coverage) implements Job {
        @Override
        public TextureUse run() throws IOException {
            return Compositor.colorAndAlpha(
                    named(Objects.requireNonNullElse(color, opacity), "colour"),
                    color == null ? null : texels(color),
                    tint,
                    opacity == null ? null : texels(opacity),
                    coverage::of);
        }
    }

    /** Readers of an opacity map disagree on whether it is the grey or the alpha, so it is both. */
    private record Stencil(TextureUse source, Coverage coverage) implements Job {
        @Override
        public TextureUse run() throws IOException {
            Texels texels = texels(source);
            return Compositor.combine(
                            named(source, "opacity"),
                            List.of(texels),
                            stored -> Rgb.level(coverage.of(texels.value(stored[0]))) * 0x01010101)
                    .reading(TextureUse.Components.ALPHA_OR_GREY, ColorSpace.LINEAR);
        }
    }

    private record Grey(TextureUse source, double factor, String word) implements Job {
        @Override
        public TextureUse run() throws IOException {
            Texels texels = texels(source);
            return Compositor.combine(
                            named(source, word),
                            List.of(texels),
                            stored -> 0xFF000000 | Rgb.level(factor * texels.value(stored[0])) * 0x010101)
                    .reading(TextureUse.Components.GREY, ColorSpace.LINEAR);
        }
    }

    private record Packed(
            @Nullable TextureUse green, @Nullable TextureUse blue) implements Job {
        @Override
        public TextureUse run() throws IOException {
            Texels first = texels(Objects.requireNonNullElse(green, blue));
            Texels second = texels(Objects.requireNonNullElse(blue, green));
            return Compositor.combine(
                    named(first.use(), "metallic-roughness"),
                    List.of(first, second),
                    stored -> 0xFFFF0000
                            | (green == null ? 255 : Rgb.level(first.value(stored[0]))) << 8
                            | (blue == null ? 255 : Rgb.level(second.value(stored[1]))));
        }
    }

    private record Tilted(TextureUse source, double scale) implements Job {
        @Override
        public TextureUse run() throws IOException {
            return Compositor.combine(named(source, "normal"), List.of(texels(source)), stored -> {
                Vector3d normal =
                        new Vector3d(Rgb.of(stored[0]).toArray()).mul(2).sub(1, 1, 1);
                normal.mul(scale, scale, 1).normalize().add(1, 1, 1).div(2);
                return new Rgb(normal.x, normal.y, normal.z).argb();
            });
        }
    }

    private record Unrolled(TextureUse source, Compositor.Tiles tiles) implements Job {
        @Override
        public TextureUse run() throws IOException {
            Images.Size size = Images.size(source.image());
            Limits.check(
                    "the pixel count of its repeats",
                    (long) Math.min(1e18, (double) size.width() * size.height() * tiles.across() * tiles.up()),
                    Images.MOST_PIXELS / 4);
            return Compositor.unrolled(named(source, "tiled"), texels(source), tiles);
        }
    }

    Repainter(LookLosses losses) {
        this.losses = losses;
    }

    Optional<TextureUse> colored(
            @Nullable TextureUse color, LinearRgb tint, @Nullable TextureUse opacity, Coverage coverage) {
        return run(new Colored(color, tint, opacity, coverage), Objects.requireNonNullElse(color, opacity));
    }

    Optional<TextureUse> stencil(TextureUse source, Coverage coverage) {
        return run(new Stencil(source, coverage), source);
    }

    Optional<TextureUse> grey(TextureUse source, double factor, Channel channel) {
        return run(new Grey(source, factor, channel.word()), source);
    }

    Optional<TextureUse> packed(@Nullable TextureUse green, @Nullable TextureUse blue) {
        return run(new Packed(green, blue), Objects.requireNonNullElse(green, blue));
    }

    Optional<TextureUse> tilted(TextureUse normals, double scale) {
        return run(new Tilted(normals, scale), normals);
    }

    Optional<TextureUse> unrolled(TextureUse source, Compositor.Tiles tiles) {
        return run(new Unrolled(source, tiles), source);
    }

    /** Why the image cannot be used, or an empty text. */
    static String fault(TextureImage image) {
        try {
            Images.size(image);
            return "";
        } catch (IOException e) {
            return FileException.explain(e);
        }
    }

    static boolean isTranslucent(TextureImage image) {
        try {
            return Images.isTranslucent(image);
        } catch (IOException e) {
            return false;
        }
    }

    /** A small copy, to take means from; empty if the image cannot be read. */
    static Optional<Texels> survey(TextureUse use) {
        return read(use, SURVEY_SIDE);
    }

    /** Whether an opacity texture is all but binary, as a leaf with soft edges is. */
    static boolean isCutout(TextureUse opacity) {
        return read(opacity, Integer.MAX_VALUE)
                .map(texels -> texels.values()
                                .filter(value -> value > 0.1 && value < 0.9)
                                .count()
                        < 0.1 * texels.pixels().argb().length)
                .orElse(true);
    }

    private static Optional<Texels> read(TextureUse use, int maxSide) {
        try {
            return Optional.of(Texels.of(use, maxSide));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private Optional<TextureUse> run(Job job, TextureUse source) {
        return done.computeIfAbsent(job, unused -> {
            try {
                return Optional.of(job.run());
            } catch (IOException e) {
                if (source.image().isAvailable()) {
                    losses.texture("adapted", source.image(), "it stays as it is, because " + FileException.explain(e));
                }
                return Optional.empty();
            }
        });
    }

    private static Texels texels(TextureUse use) throws IOException {
        return Texels.of(use, Integer.MAX_VALUE);
    }

    private static String named(TextureUse source, String purpose) {
        String stem = FilenameUtils.removeExtension(
                PathSearch.bareName(Words.printable(source.image().name())));
        return (stem.isEmpty() ? "" : stem + "-") + purpose + ".png";
    }
}
