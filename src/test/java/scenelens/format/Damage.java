package scenelens.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Assertions;
import scenelens.check.Policy;
import scenelens.export.Summary;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.option.Settings;
import scenelens.work.Progress;

/** The test that every format passes: a cut or changed file ends in a scene or a clear error, and nothing else. */
public final class Damage {
    private static final int MOST_CUTS = 1500;
    private static final int CHANGES = 300;
    private static final byte[] TELLING_BYTES = {
        0, -1, 0x7F, -128, '\n', '\r', ' ', '-', '9', '/', '\\', '{', '}', '"', '#'
    };

    private Damage() {}

    /**
     * Reads {@code sample} cut at every length (evenly spread, for a large one) and with seeded changes. The damaged
     * copy is written beside it, so the sample must lie in a scratch folder. The property {@code damage.changes}
     * raises the number of changes for a longer run, and {@code damage.seed} varies them.
     */
    public static void assertSurvives(Path sample) throws IOException {
        byte[] whole = Files.readAllBytes(sample);
        Path copy = sample.resolveSibling("damaged-" + sample.getFileName());
        assertThat(Formats.read(sample).shapes())
                .as("the undamaged sample's shapes")
                .isNotEmpty();
        for (int length = 0; length < whole.length; length += whole.length / MOST_CUTS + 1) {
            assertEndsWell(copy, Arrays.copyOf(whole, length), "cut to " + length + " bytes");
        }
        long firstSeed = Long.getLong("damage.seed", 0);
        for (long seed = firstSeed; seed < firstSeed + Integer.getInteger("damage.changes", CHANGES); seed++) {
            assertEndsWell(copy, changed(whole, new SplittableRandom(seed)), "changed with seed " + seed);
        }
    }

    private static byte[] changed(byte[] whole, SplittableRandom random) {
        byte[] bytes = whole.clone();
        for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
            int at = random.nextInt(bytes.length);
            int length = Math.min(random.nextInt(1, 9), bytes.length - at);
            byte telling = TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
            switch (random.nextInt(4)) {
                case 0 -> bytes[at] = (byte) random.nextInt();
                case 1 -> bytes[at] = telling;
                case 2 -> Arrays.fill(bytes, at, at + length, telling);
                default -> System.arraycopy(whole, random.nextInt(whole.length - length + 1), bytes, at, length);
            }
        }
        return bytes;
    }

    private static void assertEndsWell(Path copy, byte[] bytes, String how) throws IOException {
        Files.write(copy, bytes);
        // The limit catches a hang; it does not measure speed.
        Assertions.assertTimeoutPreemptively(
                Duration.ofSeconds(60),
                () -> {
                    try {
                        Summary summary = Summary.read(
                                ReadContext.of(copy, StandardCharsets.UTF_8, Progress.NONE),
                                Settings.DEFAULTS,
                                Policy.DEFAULT);
                        assertThat(summary.asset().findings()).as(how).allSatisfy(finding -> assertThat(
                                        finding.message())
                                .isNotBlank());
                    } catch (FileException e) {
                        assertThat(e.getMessage()).as(how).isNotBlank().doesNotContain("Exception");
                    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                        throw new AssertionError(copy.getFileName() + " " + how + " gave " + e, e);
                    }
                },
                how);
    }
}
