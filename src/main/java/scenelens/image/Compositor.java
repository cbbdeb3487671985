package scenelens.image;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Makes new images out of textures, for a viewer or a format that cannot combine them itself. */
public final class Compositor {
    private static final int ROWS_PER_TASK = 64;

    private Compositor() {}

    /**
     * One image, to be used in place of the first of some textures on the same UV set. It is as fine as the finest. A
     * layer with another transform is read where it lies on the first's main tile.
     *
     * @param mix makes a pixel from the stored pixel of each layer, on any thread
     */
    public static TextureUse combine(String name, List<Texels> layers, ToIntFunction<int[]> mix) {
        TextureUse lead = layers.get(0).use();
        int width = layers.stream().mapToInt(one -> one.pixels().width()).max().orElseThrow();
        int height =
                layers.stream().mapToInt(one -> one.pixels().height()).max().orElseThrow();
        Matrix3x2d back = lead.transform().invert(new Matrix3x2d());
        int[] argb = new int[width * height];
        Parallel.ranges(height, ROWS_PER_TASK, Progress.NONE, (from, to) -> {
            int[] stored = new int[layers.size()];
            Vector2d uv = new Vector2d();
            for (int at = from * width; at < to * width; at++) {
                int x = at % width;
                int y = at / width;
                for (int i = 0; i < stored.length; i++) {
                    Texels layer = layers.get(i);
                    if (layer.use().transform().equals(lead.transform())) {
                        TextureImage.Pixels own = layer.pixels();
                        int row = (int) ((long) y * own.height() / height);
                        int column = (int) ((long) x * own.width() / width);
                        stored[i] = own.argb()[row * own.width() + column];
                    } else {
                        back.transformPosition(uv.set((x + 0.5) / width, 1 - (y + 0.5) / height));
                        stored[i] = layer.at(uv.x, uv.y);
                    }
                }
                argb[at] = mix.applyAsInt(stored);
            }
        });
        return lead.with(new TextureImage.Pixels(name, width, height, argb));
    }

    /**
     * An sRGB image of a colour texture times a tint, whose alpha comes from an opacity texture. Either may be null, for
     * white or for 1.
     *
     * @param alpha from the opacity texture's value to the image's alpha
     */
    public static TextureUse colorAndAlpha(
            String name, @Nullable Texels color, LinearRgb tint, @Nullable Texels opacity, DoubleUnaryOperator alpha) {
        List<Texels> layers = Stream.of(color, opacity).filter(Objects::nonNull).toList();
        boolean asStored =
                color != null && tint.equals(LinearRgb.WHITE) && color.use().space() == ColorSpace.SRGB;
        return combine(name, layers, stored -> {
                    int rgb = asStored
                            ? stored[0]
                            : (color == null ? tint : color.color(stored[0]).times(tint)).argb();
                    double value = opacity == null ? 1 : opacity.value(stored[stored.length - 1]);
                    return Rgb.level(alpha.applyAsDouble(value)) << 24 | rgb & 0xFFFFFF;
                })
                .reading(TextureUse.Components.RGB, ColorSpace.SRGB);
    }

    /** The same look from a repeating image: the one that spans a range of the texture's tiles. */
    public static TextureUse unrolled(String name, Texels texels, Tiles tiles) {
        TextureImage.Pixels tile = texels.pixels();
        int width = tile.width() * tiles.across();
        int[] argb = new int[width * tile.height() * tiles.up()];
        long left = (long) tiles.left() * tile.width();
        long top = (1L - tiles.bottom() - tiles.up()) * tile.height();
        Arrays.setAll(argb, at -> texels.pixel(left + at % width, top + at / width));
        TextureUse use = texels.use();
        Matrix3x2d transform = new Matrix3x2d()
                .scale(1.0 / tiles.across(), 1.0 / tiles.up())
                .translate(-tiles.left(), -tiles.bottom())
                .mul(use.transform());
        return use.with(new TextureImage.Pixels(name, width, argb.length / width, argb))
                .mapped(use.uvSet(), transform);
    }

    /** A block of an image's repeats; the image itself is the one at 0, 0. */
    public record Tiles(int left, int bottom, int across, int up) {
        public static final Tiles MAIN = new Tiles(0, 0, 1, 1);
    }
}
