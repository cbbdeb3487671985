package scenelens.ui.wizard;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import org.controlsfx.dialog.Wizard;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Modal;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.model.Host;
import scenelens.ui.model.Job;
import scenelens.ui.model.Jobs;

/** Binds {@code wizard.fxml} to the model, and shows it in a ControlsFX wizard. */
final class WizardWindow {
    private static final double COMMAND_PADDING = 40;

    /** Beyond this, as with a long list of shapes, the command scrolls and leaves room for the preview. */
    private static final int MOST_COMMAND_ROWS = 10;

    private static final double WIDTH = 1240;
    private static final double HEIGHT = 760;

    /** Room for the title bar and the window's border. */
    private static final double DECORATION = 48;

    private final WizardModel model;
    private final Wizard wizard;
    private final Steps steps;
    private final List<FormPane> forms = new ArrayList<>();

    @FXML
    private HBox stepBar;

    @FXML
    private SplitPane body;

    @FXML
    private ScrollPane formScroll;

    @FXML
    private HBox commandBar;

    @FXML
    private TextArea command;

    @FXML
    private Button inline;

    @FXML
    private Label unsaved;

    @FXML
    private Label message;

    @FXML
    private HBox progressBar;

    @FXML
    private Label activity;

    @FXML
    private ProgressBar progress;

    WizardWindow(Host host, WizardModel model) {
        this.model = model;
        steps = new Steps(model.exporter().setup().pages().size(), this::export, model::cancel, this::focusForm);
        steps.setContent(Views.load("wizard", this));
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        steps.setPrefSize(
                Math.min(WIDTH, screen.getWidth() - DECORATION), Math.min(HEIGHT, screen.getHeight() - DECORATION));
        host.style(steps);
        body.getItems().add(new PreviewPane(model.preview(), host.jobs()).root());
        model.exporter().setup().pages().forEach(page -> addStep(page, host.jobs()));
        steps.indexProperty().addListener((property, before, now) -> showStep(now.intValue()));
        bindCommand();
        bindJob();

        wizard = new Wizard(host.window(), model.title());
        Modal.over(host.window(), wizard.getDialog());
        wizard.setReadSettings(false);
        wizard.setFlow(steps);
        wizard.getDialog().setResizable(true);
        wizard.getDialog().setOnHidden(event -> model.close());
        model.outcomeProperty()
                .addListener((property, before, now) -> wizard.getDialog().close());
    }

    void show() {
        wizard.getDialog().show();
        focusForm();
    }

    private void addStep(Page page, Jobs jobs) {
        int index = forms.size();
        forms.add(new FormPane(page, model, jobs));
        ToggleButton tab = new ToggleButton(page.title(), Views.label(Integer.toString(index + 1), "step-number"));
        tab.setId("step-" + (index + 1));
        tab.setOnAction(event -> {
            steps.goTo(index);
            tab.setSelected(true);
        });
        steps.indexProperty().addListener((property, before, now) -> tab.setSelected(now.intValue() == index));
        stepBar.getChildren().add(tab);
    }

    private void showStep(int index) {
        formScroll.setContent(forms.get(index).root());
        formScroll.setVvalue(0);
    }

    private void focusForm() {
        // Until its skin exists, a scroll pane's content is not in the scene.
        steps.applyCss();
        forms.get(steps.indexProperty().get()).focusFirst();
    }

    /** A scroll pane follows the focus only when a key moves it. */
    private void scrollTo(Node field, Parent form) {
        steps.layout();
        formScroll.setVvalue(form.sceneToLocal(field.localToScene(0, 0)).getY()
                / form.getLayoutBounds().getHeight());
    }

    /** A text area does not grow with its text, so the text is measured as the area would wrap it. */
    private void fitCommand() {
        Text measure = new Text("M");
        measure.setFont(command.getFont());
        double row = measure.getLayoutBounds().getHeight();
        measure.setText(command.getText());
        measure.setWrappingWidth(Math.max(200, command.getWidth() - COMMAND_PADDING));
        command.setPrefRowCount((int) Math.max(
                2,
                Math.min(MOST_COMMAND_ROWS, Math.ceil(measure.getLayoutBounds().getHeight() / row))));
    }

    private void bindCommand() {
        command.textProperty().bind(model.form().stateProperty().map(state -> model.commandLine()));
        command.textProperty().subscribe(this::fitCommand);
        command.widthProperty().subscribe(this::fitCommand);
        command.fontProperty().subscribe(this::fitCommand);
        commandBar
                .getChildren()
                .add(
                        commandBar.getChildren().indexOf(command) + 1,
                        CommandControls.button(Command.action(
                                        "copy-command", "Copy the command line", () -> Views.copy(command.getText()))
                                .icon(MaterialDesignC.CONTENT_COPY)));
        Views.showWhile(unsaved, new SimpleBooleanProperty(model.differsFromFile()));
        Views.showWhile(inline, model.form().stateProperty().map(state -> state.request()
                .isDrawing()));
        inline.setOnAction(event -> {
            revealError();
            model.copyInline(Views::copy);
        });
    }

    private void bindJob() {
        ObservableValue<@Nullable Job> job = model.jobProperty();
        Views.showWhile(progressBar, model.jobProperty().isNotNull());
        formScroll.disableProperty().bind(progressBar.visibleProperty());
        formScroll.disabledProperty().addListener((property, before, disabled) -> {
            if (!disabled) {
                Platform.runLater(this::focusForm);
            }
        });
        progress.progressProperty().bind(job.flatMap(Job::fractionProperty).orElse(0));
        activity.textProperty().bind(job.flatMap(running -> running.stageProperty()
                .map(stage -> stage.isEmpty() ? running.title() : stage)));
        message.textProperty().bind(model.messageProperty());
        Views.showWhile(message, message.textProperty().isNotEmpty());
    }

    private void export() {
        revealError();
        model.export();
    }

    private void revealError() {
        model.form()
                .firstError()
                .ifPresent(name -> forms.forEach(form -> form.field(name).ifPresent(field -> {
                    steps.goTo(forms.indexOf(form));
                    scrollTo(field, form.root());
                    field.requestFocus();
                })));
    }
}
