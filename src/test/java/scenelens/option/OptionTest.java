package scenelens.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class OptionTest {
    private enum Fit {
        TIGHT,
        VERY_LOOSE
    }

    private static final Option<Integer> BANDS = Option.integer("bands", "Bands", "", 2, 64, 16);
    private static final Option<Double> SCALE = Option.number("scale", "Scale", "", 0, 1000, null);
    private static final Option<Fit> FIT = Option.choice("fit", "Fit", "", Fit.TIGHT);
    private static final Option<Vector3dc> EYE = Option.vector("eye", "Eye", "", null);

    @Test
    void limitsAreInclusiveAndARefusalNamesTheFlagAndTheLimit() {
        assertThat(List.of(BANDS.parse("2"), BANDS.parse(" 64 "), BANDS.parse("1e1")))
                .containsExactly(2, 64, 10);
        assertRefused(BANDS, "1", "--bands: 1 is less than 2");
        assertRefused(BANDS, "65", "--bands: 65 is more than 64");
        assertRefused(BANDS, "2.5", "--bands: \"2.5\" is not a whole number");
    }

    @Test
    void onlyFiniteDecimalNumbersAreNumbers() {
        for (String text : List.of("", "NaN", "Infinity", "0x10", "1f", "1,5")) {
            assertRefused(SCALE, text, "is not a number");
        }
        assertRefused(EYE, "0,0,1e999", "is more than");
    }

    @Test
    void aChoiceIsSpeltWithDashesInAnyCase() {
        assertThat(FIT.parse("Very-Loose")).isEqualTo(Fit.VERY_LOOSE);
        assertThat(FIT.fallbackText()).isEqualTo("tight");
        assertRefused(FIT, "very_loose", "is not one of tight, very-loose");
    }

    @Test
    void aFlagIsNeverGuessed() {
        Option<Boolean> force = Option.flag("force", "Force", "");

        assertThat(force.parse("TRUE")).isTrue();
        assertRefused(force, "yes", "is neither true nor false");
    }

    @Test
    void aVectorHasExactlyThreeNumbers() {
        assertThat(EYE.parse("1, 0.5,-2")).isEqualTo(new Vector3d(1, 0.5, -2));
        assertRefused(EYE, "1,2", "is not three numbers");
        assertRefused(EYE, "1,2,3,", "is not three numbers");
    }

    @Test
    void aListMayBeEmptyAndItsEntriesMayNot() {
        ValueType<List<Integer>> list = new ValueType.Many<>(BANDS.type());

        assertThat(list.parse(" ")).isEmpty();
        assertThat(list.parse(list.format(List.of(3, 2)))).containsExactly(3, 2);
        assertThatThrownBy(() -> list.parse("3,,2")).isInstanceOf(UsageException.class);
    }

    @Test
    void everyNumberComesBackFromSettingsToItsLastBit() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Vector3dc eye = new Vector3d(random.nextGaussian(), Math.scalb(random.nextDouble(), 2 * i - 500), i);
            assertThat(Settings.DEFAULTS.with(EYE, eye).get(EYE)).isEqualTo(eye);
        }
    }

    @Test
    void settingsFallBackAndTellWhatWasGiven() {
        Settings given = Settings.DEFAULTS.with(BANDS, 16);

        assertThat(Settings.DEFAULTS.get(BANDS)).isEqualTo(16);
        assertThat(Settings.DEFAULTS.has(BANDS)).isFalse();
        assertThat(given.has(BANDS)).isTrue();
        assertThat(given.find(SCALE)).isNull();
        assertThat(given.with(BANDS, null)).isEqualTo(Settings.DEFAULTS);
    }

    @Test
    void laterSettingsWinAndNamesStaySorted() {
        Settings preset = Settings.DEFAULTS.with(SCALE, 2.0).with(FIT, Fit.VERY_LOOSE);
        Settings both = preset.with(Settings.DEFAULTS.with(SCALE, 0.5).with(BANDS, 3));

        assertThat(both.given()).hasToString("{bands=3, fit=very-loose, scale=0.5}");
        assertThat(both.only(List.of(FIT, EYE)).given()).containsOnlyKeys("fit");
        assertThat(both.without(List.of(FIT, EYE)).given()).containsOnlyKeys("bands", "scale");
        assertThat(preset.get(SCALE)).isEqualTo(2);
    }

    private static void assertRefused(Option<?> option, String text, String cause) {
        assertThatThrownBy(() -> option.parse(text))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(cause);
    }
}
