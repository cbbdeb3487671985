package scenelens.ui.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.Parent;
import javafx.scene.control.Alert;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import scenelens.ui.workbench.WindowJourney;

@EnabledOnOs(OS.LINUX)
class ModalTest extends WindowJourney {
    @Test
    void aMaximisedWindowTakesNoInputWhileADialogIsOpenAndIsNotBlockedByTheToolkit() {
        Alert alert = fromUi(() -> {
            ((Stage) host.window()).setMaximized(true);
            Alert made = new Alert(Alert.AlertType.INFORMATION);
            Modal.over(host.window(), made);
            made.show();
            return made;
        });
        assertThat(alert.getModality()).isEqualTo(Modality.NONE);
        assertThat(fromUi(this::takesKeys)).isFalse();

        onUi(() -> Modal.choose(host.window(), Window::isShowing));
        assertThat(fromUi(this::takesKeys))
                .as("after a chooser over the dialog")
                .isFalse();

        onUi(alert::close);
        assertThat(fromUi(this::takesKeys)).isTrue();
    }

    @Test
    void aChooserGetsAStandInOnlyForAMaximisedWindow() {
        Window chosenOver = fromUi(() -> Modal.choose(host.window(), given -> given));
        assertThat(chosenOver).isSameAs(host.window());

        onUi(() -> ((Stage) host.window()).setMaximized(true));
        boolean blocked = fromUi(() -> Modal.choose(host.window(), given -> given != host.window() && !takesKeys()));
        assertThat(blocked).isTrue();
        assertThat(fromUi(this::takesKeys)).isTrue();
    }

    private boolean takesKeys() {
        Parent root = host.window().getScene().getRoot();
        AtomicBoolean arrived = new AtomicBoolean();
        root.setOnKeyTyped(event -> arrived.set(true));
        root.fireEvent(new KeyEvent(KeyEvent.KEY_TYPED, "q", "", KeyCode.UNDEFINED, false, false, false, false));
        return arrived.get();
    }
}
