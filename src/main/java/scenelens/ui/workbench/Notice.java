package scenelens.ui.workbench;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import scenelens.scene.finding.Severity;
import scenelens.ui.control.Views;

/** A message with its severity's icon. */
final class Notice {
    @FXML
    private FontIcon icon;

    @FXML
    private Label title;

    @FXML
    private Label detail;

    private Notice() {}

    /** A notification asks for its graphic's height without giving a width, so wrapped text would run over. */
    static Node popup(Severity severity, String title, String detail) {
        return new StackPane(of(severity, title, detail)) {
            @Override
            protected double computePrefHeight(double width) {
                return super.computePrefHeight(prefWidth(-1));
            }
        };
    }

    static Node of(Severity severity, String title, String detail) {
        Notice notice = new Notice();
        Parent root = Views.load("notice", notice);
        root.getStyleClass().add("notice-" + severity.label());
        notice.icon.setIconCode(
                switch (severity) {
                    case ERROR -> MaterialDesignA.ALERT_OCTAGON;
                    case WARNING -> MaterialDesignA.ALERT;
                    case INFO -> MaterialDesignI.INFORMATION;
                });
        notice.title.setText(title);
        notice.detail.setText(detail);
        return root;
    }
}
