package scenelens.format.usd.layer;

/** Takes a layer's time codes to those of the layer that names it: {@code time * scale + offset}. */
public record LayerOffset(double offset, double scale) {
    public static final LayerOffset IDENTITY = new LayerOffset(0, 1);

    public double apply(double time) {
        return time * scale + offset;
    }

    public LayerOffset inverse() {
        return new LayerOffset(-offset / scale, 1 / scale);
    }

    /** Applies {@code inner} first, then this. */
    public LayerOffset after(LayerOffset inner) {
        return new LayerOffset(apply(inner.offset), scale * inner.scale);
    }

    public boolean isIdentity() {
        return offset == 0 && scale == 1;
    }
}
