package scenelens.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.option.UsageException;

class CssColorTest {
    @ParameterizedTest
    @CsvSource({
        "'hsl(120, 100%, 25%)', FF008000",
        "'hsl(-120deg, 100%, 50%)', FF0000FF",
        "'rgb(100%, 20%, 51)', FFFF3333"
    })
    void functionsTakeAnglesPercentagesAndLevels(String text, String argb) {
        assertThat(CssColor.TYPE.parse(text).argb()).isEqualTo(Integer.parseUnsignedInt(argb, 16));
    }

    @Test
    void aNameCountsOnlyAsAWhole() {
        assertThat(CssColor.TYPE.parse(" Blue ").hex()).isEqualTo("#0000ff");
        assertThat(CssColor.TYPE.parse("black").hex()).isEqualTo("#000000");
        assertThat(CssColor.TYPE.parse("yellowgreen").hex()).isEqualTo("#9acd32");
        for (String wrong : List.of("", "blu", "ffffff whitesmoke")) {
            assertThatThrownBy(() -> CssColor.TYPE.parse(wrong)).isInstanceOf(UsageException.class);
        }
    }
}
