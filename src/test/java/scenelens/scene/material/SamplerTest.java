package scenelens.scene.material;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SamplerTest {
    @Test
    void eachWrapGoesOnToBothSides() {
        assertThat(fromMinusFour(Sampler.Wrap.REPEAT)).containsExactly(2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0);
        assertThat(fromMinusFour(Sampler.Wrap.CLAMP)).containsExactly(0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2);
        assertThat(fromMinusFour(Sampler.Wrap.MIRROR)).containsExactly(2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 0);
    }

    private static IntStream fromMinusFour(Sampler.Wrap wrap) {
        return IntStream.rangeClosed(-4, 6).map(place -> wrap.pixel(place, 3));
    }
}
