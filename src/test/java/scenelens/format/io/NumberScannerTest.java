package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberScannerTest {
    private final NumberScanner scanner = new NumberScanner();

    private static byte[] text(String word) {
        return (word + " 123456789").getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void agreesWithTheJdkOnRandomDecimals() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 200_000; i++) {
            String word = List.of("", "-", "+").get(random.nextInt(3)) + digits(random, random.nextInt(1, 9)) + "."
                    + digits(random, random.nextInt(14)) + (i % 8 == 0 ? "e" + random.nextInt(-45, 40) : "");
            assertAgrees(word);
        }
        assertThat(scanner.failures()).isZero();
    }

    @Test
    void agreesWithTheJdkNextToTheMiddleBetweenTwoFloats() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 50_000; i++) {
            float value = (float) random.nextDouble(0.5, 1 << 20);
            BigDecimal middle = new BigDecimal(value + Math.ulp(value) / 2.0);
            assertAgrees(middle.round(new MathContext(random.nextInt(9, 16))).toPlainString());
        }
    }

    private void assertAgrees(String word) {
        if (Float.compare(scanner.parseFloat(text(word), 0), Float.parseFloat(word)) != 0
                || Double.compare(scanner.parseDouble(text(word), 0), Double.parseDouble(word)) != 0
                || scanner.end() != word.length()) {
            throw new AssertionError(word + " is read as " + scanner.parseDouble(text(word), 0));
        }
    }

    private static String digits(SplittableRandom random, int count) {
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(strings = {".5", "+.5", "5.e-1", "0,5", ",5", "5E-001", "0.50000000000000000000", "5,0e-1"})
    void readsEverySpellingOfAHalf(String word) {
        assertThat(scanner.parseFloat(text(word), 0)).isEqualTo(0.5f);
        assertThat(scanner.decimalCommas()).isEqualTo(word.contains(",") ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nan",
                "-NaN",
                "-nan(ind)",
                "nan(0x7ff)",
                "NaNQ",
                "1.#QNAN",
                "-1.#IND00",
                "1.#SNAN0",
                "1,#QNAN0",
                "-1.#IO"
            })
    void readsTheRuntimesSpellingsOfNan(String word) {
        assertThat(scanner.parseFloat(text(word), 0)).isNaN();
        assertThat(scanner.failures()).isZero();
        assertThat(scanner.end()).isEqualTo(word.length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"inf", "+INF", "Infinity", "1.#INF00", "1.#J", "1e39"})
    void readsTheRuntimesSpellingsOfInfinity(String word) {
        assertThat(scanner.parseFloat(text(word), 0)).isEqualTo(Float.POSITIVE_INFINITY);
        assertThat(scanner.parseFloat(text("-" + word.replace("+", "")), 0)).isEqualTo(Float.NEGATIVE_INFINITY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", ".", "1.2.3", "1,000.5", "1,2,3", "0x10", "1f", "e5", "1e", "one"})
    void countsAWordThatIsNoNumberAndPassesOverIt(String word) {
        assertThat(scanner.parseDouble(text(word), 0)).isNaN();
        assertThat(scanner.failures()).isEqualTo(1);
        assertThat(scanner.end()).isEqualTo(word.length());
    }
}
