package scenelens.ui.inspector.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.scene.reference.Reference;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.inspector.content.Subject;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.ShownPose;
import scenelens.ui.model.Workspace;

/** The properties of the subject, gathered in the background. */
public final class PropertiesPanel {
    private final Workspace workspace;
    private final ObservableValue<@Nullable Subject> subject;
    private final LatestJob gathering;
    private final Parent root;
    private @Nullable Subject shown;

    @FXML
    private ListView<Line> list;

    /** A heading, which has no row, or a property. */
    record Line(String section, Section.@Nullable Row row) {
        String text() {
            return row == null ? section : row.name() + "\t" + row.value();
        }
    }

    public PropertiesPanel(Workspace workspace, Jobs jobs, ObservableValue<@Nullable Subject> subject) {
        this.workspace = workspace;
        this.subject = subject;
        gathering = jobs.latest("Gathering properties");
        root = Views.load("properties", this);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(view -> new PropertyCell(view, this::follow));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        subject.addListener((property, before, now) -> gather(now));
        workspace.onPoseChanged(() -> {
            if (!workspace.isMoving()) {
                gather(subject.getValue());
            }
        });
    }

    public Node root() {
        return root;
    }

    public boolean isBusy() {
        return gathering.busyProperty().get();
    }

    private void gather(@Nullable Subject next) {
        if (next == null) {
            gathering.cancel();
            show(null, List.of());
        } else {
            ShownPose now = next.document().pose();
            ShownPose pose = now.asset() == next.asset() ? now : new ShownPose(next.asset(), now.moment());
            gathering.submit(
                    progress -> lines(Facts.of(pose, next.reference(), progress)),
                    lines -> show(next, lines),
                    failure -> show(
                            next,
                            lines(List.of(new Section("Not available").add("Cause", FileException.explain(failure))))));
        }
    }

    private void show(@Nullable Subject next, List<Line> lines) {
        boolean another = !Objects.equals(shown, next);
        shown = next;
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(lines);
        if (another) {
            list.scrollTo(0);
        }
    }

    private static List<Line> lines(List<Section> sections) {
        List<Line> lines = new ArrayList<>();
        for (Section section : sections) {
            if (!section.rows().isEmpty()) {
                lines.add(new Line(section.title(), null));
                section.rows().forEach(row -> lines.add(new Line(section.title(), row)));
            }
        }
        return lines;
    }

    private void follow(@Nullable Line line) {
        Reference link = line == null || line.row() == null ? null : line.row().link();
        if (link != null && shown != null && shown.equals(subject.getValue())) {
            workspace.select(shown.document(), link);
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.C && event.isShortcutDown()) {
            copySelected();
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER) {
            follow(list.getSelectionModel().getSelectedItem());
        }
    }

    /** One property gives its bare value; several give a name and a value on each line. */
    @FXML
    void copySelected() {
        List<Line> chosen = list.getSelectionModel().getSelectedItems();
        Section.Row only = chosen.size() == 1 ? chosen.get(0).row() : null;
        if (!chosen.isEmpty()) {
            copy(only == null ? text(chosen) : only.value());
        }
    }

    @FXML
    void copyAll() {
        copy(text(list.getItems()));
    }

    private void copy(String text) {
        Views.copy(text);
        workspace.statusProperty().set("Copied");
    }

    private static String text(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }
}
