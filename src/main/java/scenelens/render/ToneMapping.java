package scenelens.render;

import org.joml.Vector3d;

/** Khronos' PBR Neutral curve: base colours stay as they are under white light, and highlights roll off to white. */
final class ToneMapping {
    private static final double FRESNEL = 0.04;
    private static final double KNEE = 0.8 - FRESNEL;
    private static final double DESATURATION = 0.15;

    private ToneMapping() {}

    /** From light to what the screen emits, in place. */
    static void apply(Vector3d color) {
        double least = color.get(color.minComponent());
        double offset = least < 2 * FRESNEL ? least - least * least / (4 * FRESNEL) : FRESNEL;
        color.sub(offset, offset, offset);
        double peak = color.get(color.maxComponent());
        if (peak > KNEE) {
            double shown = 1 - (1 - KNEE) * (1 - KNEE) / (peak + 1 - 2 * KNEE);
            double kept = 1 / (DESATURATION * (peak - shown) + 1);
            double white = shown * (1 - kept);
            color.mul(kept * shown / peak).add(white, white, white);
        }
    }
}
