package scenelens.ui.wizard;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.model.Jobs;

/** Binds {@code wizard-preview.fxml}: the picture, its figures, and what the export will lose. */
final class PreviewPane {
    private final Parent root;
    private final PictureView view;

    @FXML
    private Label caption;

    @FXML
    private Label badge;

    @FXML
    private Label percent;

    @FXML
    private HBox tools;

    @FXML
    private StackPane stage;

    @FXML
    private Label problem;

    @FXML
    private GridPane figures;

    @FXML
    private ScrollPane remarksScroll;

    @FXML
    private VBox remarks;

    PreviewPane(PreviewModel model, Jobs jobs) {
        root = Views.load("wizard-preview", this);
        view = new PictureView(jobs);
        stage.getChildren().add(0, view);
        Stream.of(
                        Command.action("preview-zoom-out", "Zoom out", () -> view.zoomSteps(-1))
                                .icon(MaterialDesignM.MAGNIFY_MINUS_OUTLINE),
                        Command.action("preview-zoom-in", "Zoom in", () -> view.zoomSteps(1))
                                .icon(MaterialDesignM.MAGNIFY_PLUS_OUTLINE),
                        Command.action("preview-fit", "Fit", view::fit).icon(MaterialDesignF.FIT_TO_PAGE_OUTLINE))
                .map(CommandControls::button)
                .forEach(tools.getChildren()::add);
        percent.textProperty().bind(view.scaleProperty().map(scale -> Math.round(100 * scale.doubleValue()) + "%"));
        badge.textProperty().bind(model.statusProperty().map(status -> switch (status) {
            case WORKING -> "Updating…";
            case DRAFT -> "Draft: the exact result follows";
            case CURRENT, FAILED -> "";
        }));
        problem.textProperty().bind(model.problemProperty());
        Views.showWhile(badge, badge.textProperty().isNotEmpty());
        Views.showWhile(problem, problem.textProperty().isNotEmpty());
        Views.showWhile(figures, Bindings.isNotEmpty(figures.getChildren()));
        Views.showWhile(remarksScroll, Bindings.isNotEmpty(remarks.getChildren()));
        Stream.of(view, caption, figures, remarks)
                .forEach(node -> node.disableProperty().bind(problem.visibleProperty()));
        model.previewProperty().subscribe(this::show);
    }

    Parent root() {
        return root;
    }

    private void show(@Nullable Preview preview) {
        if (preview == null) {
            return;
        }
        Optional.ofNullable(preview.picture()).ifPresent(view::show);
        caption.setText(preview.caption());
        figures.getChildren().clear();
        if (!preview.figures().isEmpty()) {
            figures.addColumn(0, new Label(), Views.label("Before", "muted"), Views.label("After", "muted"));
        }
        for (int i = 0; i < preview.figures().size(); i++) {
            figures.addColumn(i + 1, column(preview.figures().get(i)));
        }
        remarks.getChildren().clear();
        preview.losses().forEach(loss -> remark("Not kept: " + loss, MaterialDesignA.ALERT_OUTLINE, "loss"));
        preview.notes().forEach(note -> remark(note, MaterialDesignI.INFORMATION_OUTLINE, "muted"));
    }

    private static Label[] column(Preview.Figure figure) {
        Label[] cells = {
            Views.label(figure.label(), "muted"), new Label(figure.before()), Views.label(figure.after(), "after")
        };
        Stream.of(cells).forEach(cell -> GridPane.setHalignment(cell, HPos.RIGHT));
        cells[1].setAccessibleText(figure.label() + " before: " + figure.before());
        cells[2].setAccessibleText(figure.label() + " after: " + figure.after());
        return cells;
    }

    private void remark(String text, Ikon icon, String styleClass) {
        Label label = Views.label(text, styleClass);
        label.setGraphic(new FontIcon(icon));
        label.setWrapText(true);
        remarks.getChildren().add(label);
    }
}
