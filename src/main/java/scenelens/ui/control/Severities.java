package scenelens.ui.control;

import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import scenelens.scene.finding.Severity;

/** How the window shows a finding's severity. */
public final class Severities {
    private Severities() {}

    public static String noun(Severity severity) {
        return severity.needsAction() ? severity.label() : "note";
    }

    public static FontIcon icon(Severity severity) {
        FontIcon icon = new FontIcon(
                switch (severity) {
                    case ERROR -> MaterialDesignA.ALERT_OCTAGON;
                    case WARNING -> MaterialDesignA.ALERT;
                    case INFO -> MaterialDesignI.INFORMATION_OUTLINE;
                });
        icon.getStyleClass().add("severity-" + severity.label());
        return icon;
    }
}
