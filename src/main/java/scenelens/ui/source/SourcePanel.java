package scenelens.ui.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Listing;
import scenelens.ui.control.Views;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;

/**
 * Shows a screenful of lines in rows that are used again. A ListView keeps state for every index that it has passed,
 * which tens of millions of lines do not allow.
 */
final class SourcePanel {
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");
    private static final double ROW_HEIGHT = 18;

    private final SourceModel model;
    private final Workspace workspace;
    private final List<Row> rows = new ArrayList<>();

    @FXML
    private ChoiceBox<Path> files;

    @FXML
    private TextField goToLine;

    @FXML
    private Label summary;

    @FXML
    private Label message;

    @FXML
    private Pane page;

    @FXML
    private ScrollBar down;

    @FXML
    private ScrollBar across;

    SourcePanel(SourceModel model, Workspace workspace) {
        this.model = model;
        this.workspace = workspace;
    }

    @FXML
    void initialize() {
        bindFiles();
        message.textProperty().bind(model.messageProperty());
        message.visibleProperty().bind(model.textProperty().isNull());
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(page.widthProperty());
        clip.heightProperty().bind(page.heightProperty());
        page.setClip(clip);
        for (ObservableValue<?> cause :
                List.of(model.textProperty(), model.lineProperty(), page.heightProperty(), model.showingProperty())) {
            cause.addListener((property, before, after) -> reveal());
        }
        for (ObservableValue<?> cause : List.of(down.valueProperty(), across.valueProperty(), page.widthProperty())) {
            cause.addListener((property, before, after) -> fill());
        }
        workspace.onSceneChanged(this::fill);
    }

    private void bindFiles() {
        files.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Path file) {
                return file == null ? "" : model.nameOf(file);
            }

            @Override
            public Path fromString(String name) {
                return Path.of(name);
            }
        });
        files.setItems(model.files());
        Runnable showChoice = () -> files.setValue(model.fileProperty().get());
        model.fileProperty().addListener((property, before, after) -> showChoice.run());
        model.textProperty().addListener((property, before, after) -> showChoice.run());
        showChoice.run();
        files.valueProperty().addListener((property, before, chosen) -> {
            if (chosen != null && !chosen.equals(model.fileProperty().get())) {
                model.goTo(chosen, 0);
            }
        });
    }

    @FXML
    void goToLine() {
        String digits = goToLine.getText().replaceAll("[,\\s]", "");
        if (digits.matches("\\d{1,9}")) {
            model.choose(Integer.parseInt(digits));
            page.requestFocus();
        }
    }

    @FXML
    void copyLine() {
        ShownText text = model.textProperty().get();
        int line = model.lineProperty().get();
        if (text != null && line > 0 && line <= text.lineCount()) {
            Views.copy(text.row(line).text());
        }
    }

    @FXML
    void click(MouseEvent event) {
        page.requestFocus();
        model.choose(top() + (int) (event.getY() / ROW_HEIGHT));
        if (event.getClickCount() == 2) {
            workspace.frameSelection();
        }
    }

    @FXML
    void scroll(ScrollEvent event) {
        move(down, down.getValue() - event.getDeltaY() / ROW_HEIGHT * 1.5);
        move(across, across.getValue() - event.getDeltaX() / 8);
    }

    @FXML
    void press(KeyEvent event) {
        int line = model.lineProperty().get() == 0
                ? top() - 1
                : model.lineProperty().get();
        switch (event.getCode()) {
            case UP -> model.choose(line - 1);
            case DOWN -> model.choose(line + 1);
            case PAGE_UP -> model.choose(line - wholeRows());
            case PAGE_DOWN -> model.choose(line + wholeRows());
            case HOME -> model.choose(1);
            case END -> model.choose(Integer.MAX_VALUE);
            case LEFT -> across.decrement();
            case RIGHT -> across.increment();
            case ENTER -> workspace.frameSelection();
            default -> {
                if (event.getCode() != KeyCode.C || !event.isShortcutDown()) {
                    return;
                }
                copyLine();
            }
        }
        event.consume();
    }

    /** Scrolls to the marked line: by one where it has just left the page, and else to the page's middle. */
    private void reveal() {
        if (page.getHeight() == 0) {
            return;
        }
        ShownText text = model.textProperty().get();
        int count = text == null ? 0 : text.lineCount();
        down.setMax(Math.max(1, count - wholeRows() + 1));
        down.setVisibleAmount(Math.max(1, down.getMax() * wholeRows() / Math.max(1, count)));
        down.setBlockIncrement(wholeRows());
        down.setDisable(count <= wholeRows());
        int line = model.lineProperty().get();
        boolean near = line == 0 || (line >= top() - 1 && line <= top() + wholeRows());
        move(
                down,
                line == 0
                        ? top()
                        : near
                                ? Math.max(Math.min(top(), line), line - wholeRows() + 1)
                                : line - (wholeRows() - 1) / 2);
        fill();
    }

    private void fill() {
        ShownText text = model.textProperty().get();
        int count = text == null ? 0 : text.lineCount();
        while (rows.size() <= wholeRows()) {
            rows.add(new Row());
        }
        int longest = 0;
        for (int i = 0; i < rows.size(); i++) {
            int number = top() + i;
            rows.get(i).box.setVisible(number <= count && i <= wholeRows());
            if (text != null && rows.get(i).box.isVisible()) {
                Listing.Row row = text.row(number);
                String content = Words.printable(row.text().replace("\t", "    "));
                rows.get(i).show(number, String.valueOf(count).length(), content, row.note());
                rows.get(i).showOffset(row.offset(), text.offsetDigits());
                longest = Math.max(longest, content.length());
            }
        }
        across.setMax(Math.max(across.getValue(), longest - 1));
        across.setVisibleAmount(across.getMax() / 2);
        across.setVisible(longest > 80 || across.getValue() > 0);
        summary.setText(text == null ? "" : summaryOf(text));
    }

    private static String summaryOf(ShownText text) {
        String form = text.offsetDigits() > 0
                ? "Listing with byte offsets: "
                : text instanceof ShownText.Written && text.bytes() >= 0 ? "Shown as text: " : "";
        return form
                + Words.count(text.lineCount(), "line")
                + (text.bytes() < 0 ? "" : ", " + Words.bytes(text.bytes()));
    }

    private int top() {
        return (int) Math.round(down.getValue());
    }

    private int wholeRows() {
        return Math.max(1, (int) (page.getHeight() / ROW_HEIGHT));
    }

    private static void move(ScrollBar bar, double value) {
        bar.setValue(Math.max(bar.getMin(), Math.min(bar.getMax(), value)));
    }

    /** A line's number, its offset, its text, and the finding that is placed there or else a note. */
    private final class Row {
        private final Label gutter = new Label();
        private final Label offset = new Label();
        private final Label code = new Label();
        private final Label remark = new Label();
        private final HBox box = new HBox(gutter, offset, code, remark);

        Row() {
            box.getStyleClass().add("source-row");
            gutter.getStyleClass().addAll("mono", "line-number");
            code.getStyleClass().addAll("mono", "line-text");
            offset.getStyleClass().addAll("mono", "line-offset");
            offset.managedProperty().bind(offset.visibleProperty());
            offset.setMinWidth(Region.USE_PREF_SIZE);
            gutter.setMinWidth(Region.USE_PREF_SIZE);
            remark.setPrefWidth(0);
            remark.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(remark, Priority.ALWAYS);
            box.relocate(0, rows.size() * ROW_HEIGHT);
            box.setPrefHeight(ROW_HEIGHT);
            box.prefWidthProperty().bind(page.widthProperty());
            page.getChildren().add(box);
        }

        void showOffset(long bytes, int digits) {
            String shown = bytes < 0 ? "" : "@" + bytes;
            offset.setVisible(digits > 0);
            offset.setText(" ".repeat(Math.max(0, digits + 1 - shown.length())) + shown);
        }

        void show(int number, int digits, String content, String note) {
            boolean marked = number == model.lineProperty().get();
            Optional<Finding> finding = model.findingAt(number);
            gutter.setText((marked ? "\u25b8" : " ")
                    + " ".repeat(digits - String.valueOf(number).length())
                    + number);
            code.setText(content.substring(Math.min(content.length(), (int) across.getValue())));
            remark.setText(finding.map(one -> one.severity().label() + ": " + Words.printable(one.message()))
                    .orElse(Words.printable(note)));
            remark.getStyleClass()
                    .setAll(
                            "label",
                            "line-" + finding.map(one -> one.severity().label()).orElse("info"));
            box.pseudoClassStateChanged(MARKED, marked);
            if (marked) {
                page.setAccessibleText("Line " + number + ": " + content);
            }
        }
    }
}
