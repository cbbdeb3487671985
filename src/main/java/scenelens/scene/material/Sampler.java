package scenelens.scene.material;

/**
 * How an image is read beyond its edges and between its pixels.
 *
 * @param nearest whether a magnified image shows its pixels as squares
 */
public record Sampler(Wrap wrapU, Wrap wrapV, boolean nearest) {
    public static final Sampler REPEAT = new Sampler(Wrap.REPEAT, Wrap.REPEAT, false);
    public static final Sampler CLAMP = new Sampler(Wrap.CLAMP, Wrap.CLAMP, false);

    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR;

        /** The pixel, of {@code size} along this axis, that stands at a place in the endless plane. */
        public int pixel(long place, int size) {
            return switch (this) {
                case REPEAT -> Math.floorMod(place, size);
                case CLAMP -> (int) Math.max(0, Math.min(size - 1, place));
                case MIRROR -> {
                    int within = Math.floorMod(place, 2 * size);
                    yield within < size ? within : 2 * size - 1 - within;
                }
            };
        }
    }

    /** Along u for 0, and along v for 1. */
    public Wrap wrap(int axis) {
        return axis == 0 ? wrapU : wrapV;
    }
}
