package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NumberWriterTest {
    @Test
    void everyFloatReadsBackAsItself() throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        float[] values = new float[60_000];
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (NumberWriter out = new NumberWriter(bytes)) {
            for (int i = 0; i < values.length; i++) {
                values[i] = i % 2 == 0
                        ? Float.intBitsToFloat(random.nextInt() & 0xFF7FFFFF)
                        : random.nextInt(-9_000_000, 9_000_000) / 1e6f;
                out.number(values[i]).ascii(' ');
            }
        }
        String[] words = bytes.toString(StandardCharsets.UTF_8).split(" ");
        float[] read = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            read[i] = Float.parseFloat(words[i]);
        }
        assertThat(read).isEqualTo(values);
    }

    @Test
    void writesNoNeedlessDigits() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (NumberWriter out = new NumberWriter(bytes)) {
            for (float value : new float[] {0, -0f, 1, 0.1f, -0.00025f, 552.8f, Float.NaN, Float.NEGATIVE_INFINITY}) {
                out.number(value).ascii(' ');
            }
        }
        assertThat(bytes.toString(StandardCharsets.UTF_8)).isEqualTo("0 -0 1 0.1 -0.00025 552.8 nan -inf ");
    }
}
