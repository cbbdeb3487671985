package scenelens.image;

import java.nio.ByteBuffer;
import scenelens.scene.ColorSpace;
import scenelens.util.Halves;

/**
 * Pixels of one to four samples of the same type. Floating-point ones are linear light.
 *
 * @param channels the samples in stored order: R, G, B, A, L for grey, or X for one that is unused
 */
record SampledFormat(String channels, Sample sample) implements PixelFormat {
    enum Sample {
        BYTE(1),
        SHORT(2),
        HALF(2),
        FLOAT(4);

        final int bytes;

        Sample(int bytes) {
            this.bytes = bytes;
        }

        double get(ByteBuffer data) {
            return switch (this) {
                case BYTE -> (data.get() & 0xFF) / 255.0;
                case SHORT -> data.getChar() / 65535.0;
                case HALF -> Halves.toFloat(data.getShort());
                case FLOAT -> data.getFloat();
            };
        }
    }

    static final SampledFormat RGBA8 = new SampledFormat("RGBA", Sample.BYTE);

    @Override
    public double bytes(int width, int height) {
        return (double) width * height * channels.length() * sample.bytes;
    }

    @Override
    public Codec.Header header(int width, int height) {
        // Graphics cards pad three samples to four.
        int samples = channels.length() == 3 ? 4 : channels.length();
        return new Codec.Header(width, height, channels.contains("A"), isLinearLight(), samples * sample.bytes);
    }

    @Override
    public int[] decode(ByteBuffer data, int width, int height, ColorSpace space) {
        int[] slots = channels.chars().map(channel -> "RGBAXL".indexOf(channel)).toArray();
        double[] values = {0, 0, 0, 1, 0, 0};
        ColorSpace levels = isLinearLight() ? space : ColorSpace.LINEAR;
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            for (int slot : slots) {
                values[slot] = sample.get(data);
            }
            double grey = values[5];
            argb[i] = Argb.ofLinear(values[0] + grey, values[1] + grey, values[2] + grey, values[3], levels);
        }
        return argb;
    }

    private boolean isLinearLight() {
        return sample == Sample.HALF || sample == Sample.FLOAT;
    }
}
