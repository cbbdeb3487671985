package scenelens.util;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HalvesTest {
    @Test
    void everyHalfComesBackAndWhatLiesBetweenTwoGoesToTheEvenOne() {
        for (int bits = 0; bits < 0x7BFF; bits++) {
            float value = Halves.toFloat(bits);
            float between = (value + Halves.toFloat(bits + 1)) / 2;
            int[] found = {
                Halves.fromFloat(value),
                Halves.fromFloat(-value) & 0xFFFF,
                Halves.fromFloat(between),
                Halves.fromFloat(Math.nextUp(between))
            };
            assertThat(found).containsExactly(bits, bits | 0x8000, bits + bits % 2, bits + 1);
        }
    }

    @Test
    void onlyWhatIsInfiniteSaturatesToInfinity() {
        assertThat(Halves.toFloat(Halves.saturated(1e9))).isEqualTo(65_504);
        assertThat(Halves.toFloat(Halves.saturated(Double.NEGATIVE_INFINITY))).isEqualTo(Float.NEGATIVE_INFINITY);
        assertThat(Halves.toFloat(Halves.saturated(Double.NaN))).isNaN();
    }
}
