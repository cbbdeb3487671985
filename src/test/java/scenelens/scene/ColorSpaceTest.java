package scenelens.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ColorSpaceTest {
    @Test
    void srgbFollowsItsCurveOnBothSidesOfTheKnee() {
        assertThat(ColorSpace.SRGB.toLinear(0.5)).isCloseTo(0.214041, within(1e-6));
        assertThat(ColorSpace.SRGB.toLinear(0.02584)).isCloseTo(0.002, within(1e-9));
        assertThat(ColorSpace.SRGB.fromLinear(0.18)).isCloseTo(0.461356, within(1e-6));
        assertThat(ColorSpace.SRGB.fromLinear(1)).isEqualTo(1);
        assertThat(ColorSpace.LINEAR.levelToLinear(51)).isEqualTo(0.2);
    }

    @Test
    void everyLevelComesBackFromLinearLight() {
        for (int level = 0; level < 256; level++) {
            int argb = 0xFF000000 | level << 16 | (255 - level) << 8 | level / 2;
            assertThat(LinearRgb.of(argb).argb()).isEqualTo(argb);
        }
    }

    @Test
    void coloursMultiplyAsLightAndAreClampedOnScreen() {
        // 128 is 0.2159 as light, and its square, 0.0466, is level 61.
        assertThat(LinearRgb.of(0x808080).times(LinearRgb.of(0x808080)).argb()).isEqualTo(0xFF3D3D3D);
        assertThat(new LinearRgb(7, -1, Double.NaN).argb()).isEqualTo(0xFFFF0000);
        assertThat(new LinearRgb(7, -1, Double.NaN).clamped(2)).isEqualTo(new LinearRgb(2, 0, 0));
    }
}
