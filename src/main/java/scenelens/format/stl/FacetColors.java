package scenelens.format.stl;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Rgb;

/**
 * The two conventions for a colour in a facet's spare bytes, with five bits a component. VisCAM and SolidView set the
 * top bit and put blue lowest. Materialise says {@code COLOR=} in the header, with the colour of facets whose top bit
 * is set, and puts red lowest in the others.
 */
record FacetColors(@Nullable Rgb fallback) {
    private static final String MATERIALISE = "COLOR=";
    private static final int TOP_BIT = 1 << 15;

    static FacetColors of(byte[] header) {
        int at = new String(header, 0, StlReader.HEADER_BYTES, StandardCharsets.ISO_8859_1).indexOf(MATERIALISE);
        return new FacetColors(
                at < 0 || at + MATERIALISE.length() + Integer.BYTES > StlReader.HEADER_BYTES
                        ? null
                        : Rgb.of(ByteBuffer.wrap(header).getInt(at + MATERIALISE.length()) >>> 8));
    }

    /** Null for a facet without a colour. */
    @Nullable
    Rgb decode(int spare) {
        double low = (spare & 31) / 31.0;
        double middle = (spare >> 5 & 31) / 31.0;
        double high = (spare >> 10 & 31) / 31.0;
        if (fallback != null) {
            return (spare & TOP_BIT) == 0 ? new Rgb(low, middle, high) : fallback;
        }
        return (spare & TOP_BIT) == 0 ? null : new Rgb(high, middle, low);
    }

    /** In VisCAM's way. */
    static int encode(int argb) {
        return TOP_BIT | fiveBits(argb >> 16) << 10 | fiveBits(argb >> 8) << 5 | fiveBits(argb);
    }

    private static int fiveBits(int level) {
        return ((level & 255) * 31 + 127) / 255;
    }
}
