package scenelens.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import scenelens.option.UsageException;

class CssColorTest {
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
