package scenelens.ui.viewport.display;

import java.util.Arrays;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import scenelens.scene.material.TextureImage;
import scenelens.ui.control.Views;
import scenelens.work.Lazy;

/** Pixels for a {@link Finish}, handed to JavaFX once. Equal only to itself. */
public final class Texture {
    static final Texture WHITE = new Texture(1, 1, new int[] {Argb.WHITE});

    private static final int RAMP_SIZE = 256;
    private static final int STOPS = 16;

    private final TextureImage.Pixels pixels;
    private final boolean translucent;
    private final Lazy<Image> image = new Lazy<>();

    /** The pixels run row by row from the top. */
    public Texture(int width, int height, int[] argb) {
        pixels = new TextureImage.Pixels("", width, height, argb);
        translucent = Arrays.stream(argb).anyMatch(pixel -> pixel >>> 24 != 0xFF);
    }

    /** A gradient through evenly spaced {@code 0xAARRGGBB} colours. */
    private static Texture ramp(int... stops) {
        int[] argb = new int[RAMP_SIZE];
        Arrays.setAll(argb, x -> Argb.along(stops, x / (RAMP_SIZE - 1.0)));
        return new Texture(RAMP_SIZE, 1, argb);
    }

    /** A gradient through a function from 0 to 1, such as a colour ramp's. */
    public static Texture sampled(DoubleToIntFunction argb) {
        return ramp(IntStream.rangeClosed(0, STOPS)
                .map(stop -> argb.applyAsInt((double) stop / STOPS))
                .toArray());
    }

    TextureImage.Pixels pixels() {
        return pixels;
    }

    boolean isTranslucent() {
        return translucent;
    }

    /** A coordinate held between the outermost texel centres, since JavaFX always repeats an image. */
    static double clamp(double coordinate, int size) {
        return Math.max(0.5 / size, Math.min(1 - 0.5 / size, coordinate));
    }

    Image image() {
        return image.get(() -> Views.image(pixels));
    }
}
