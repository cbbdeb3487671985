package scenelens.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Map;
import javafx.scene.control.Slider;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import scenelens.option.Settings;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.ArrayRamp;

class FlagsJourneyTest extends ViewportJourney {
    @Override
    protected Settings flags() {
        return new Settings(Map.of("array", "Position.y", "exposure", "-1.5", "light-turn", "40"));
    }

    @Test
    void theArrayAndTheLightOfTheCommandLineAreShown() throws IOException {
        assume3d();
        openSquares();
        Color atTwoThirds = Argb.color(ArrayRamp.RAMP.argb(2.0 / 3));
        assertThat(colorAt(3, 2, 0).getHue()).isCloseTo(atTwoThirds.getHue(), within(6.0));

        run("shading-lit");
        assertThat(fromUi(() -> lookup("#exposure").<Slider>query().getValue())).isEqualTo(-1.5);
        assertThat(fromUi(() -> lookup("#light-turn").<Slider>query().getValue()))
                .isEqualTo(40);
    }
}
