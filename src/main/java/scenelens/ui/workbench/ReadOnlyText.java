package scenelens.ui.workbench;

import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Text that cannot be edited still takes the keys of Undo and Redo, and the focus lands there when a fix's button goes. */
final class ReadOnlyText {
    private ReadOnlyText() {}

    /** Hands those keys to the menus. */
    static void passUndoOn(Parent root) {
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof TextInputControl text
                    && !text.isEditable()
                    && event.getCode() == KeyCode.Z
                    && event.isShortcutDown()) {
                event.consume();
                root.fireEvent(event.copyFor(root, root));
            }
        });
    }
}
