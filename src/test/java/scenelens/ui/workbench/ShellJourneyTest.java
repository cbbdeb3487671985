package scenelens.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellJourneyTest extends WindowJourney {
    @Test
    void anUnreadableFileIsExplainedInTheWelcomeView() {
        dialogs.willChoose(folder.resolve("absent.obj"));

        clickOn("#welcome-open");
        settle();

        assertThat(dialogs.notices()).containsExactly("error: Cannot read absent.obj: no such file or folder");
        assertThat(lookup("#notice-detail").queryLabeled().getText()).isEqualTo("no such file or folder");
    }
}
