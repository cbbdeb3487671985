package scenelens.volume;

import java.util.List;

/** Colours for the values 0 to 1, between evenly spaced sRGB stops. */
public enum ColorRamp {
    /** Like a glowing body, from dull red to white heat. */
    FIRE("Fire", 0x5A0A02, 0xB42404, 0xEB5A0A, 0xFF9622, 0xFFC85A, 0xFFF0C0),
    GAS_FLAME("Gas flame", 0x0A0A50, 0x1432B4, 0x2870F0, 0x64B4FF, 0xDCF4FF),
    /** Rises evenly in lightness, so it also reads without colour vision. */
    OCEAN("Ocean to sand", 0x2A1458, 0x35508C, 0x22898D, 0x4CBE6C, 0xF4E532),
    COLD_WARM("Cold to warm", 0x3048B4, 0x8CAAF0, 0xE6E6E6, 0xF09678, 0xB01828),
    GREY("Grey", 0x000000, 0xFFFFFF);

    private final String title;
    private final List<Integer> stops;

    ColorRamp(String title, Integer... stops) {
        this.title = title;
        this.stops = List.of(stops);
    }

    public String title() {
        return title;
    }

    /** Opaque {@code 0xAARRGGBB}. The fraction is clamped. */
    public int argb(double fraction) {
        double place = Math.max(0, Math.min(1, fraction)) * (stops.size() - 1);
        int below = Math.min((int) place, stops.size() - 2);
        int argb = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = stops.get(below) >> shift & 0xFF;
            int to = stops.get(below + 1) >> shift & 0xFF;
            argb |= (int) Math.round(from + (to - from) * (place - below)) << shift;
        }
        return argb;
    }
}
