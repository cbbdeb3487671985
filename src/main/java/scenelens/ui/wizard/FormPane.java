package scenelens.ui.wizard;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import scenelens.export.svg.SvgOptions;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.model.Jobs;

/** A page's rows as controls. A row shows only while it applies, and its fault stands below it. */
final class FormPane {
    private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");

    private final WizardModel model;
    private final ExportForm form;
    private final ObservableValue<ExportForm.State> state;
    private final Jobs jobs;
    private final VBox root = new VBox();
    private final List<Control> controls = new ArrayList<>();
    private final Map<String, Region> fields = new HashMap<>();

    FormPane(Page page, WizardModel model, Jobs jobs) {
        this.model = model;
        this.jobs = jobs;
        form = model.form();
        state = form.stateProperty();
        root.getStyleClass().add("form");
        for (Page.Section section : page.sections()) {
            VBox box = new VBox();
            VBox rows = section.folded() ? fold(section, box) : box;
            if (!section.folded()) {
                box.getChildren().add(Views.label(section.heading(), "heading"));
            }
            box.getStyleClass().add("section");
            Views.showWhile(
                    box,
                    state.map(now -> section.shown().test(now.request())
                            && section.rows().stream().anyMatch(row -> applies(row, now))));
            for (Row row : section.rows()) {
                Node node = build(row, box.visibleProperty());
                Views.showWhile(node, state.map(now -> applies(row, now)));
                rows.getChildren().add(node);
            }
            root.getChildren().add(box);
        }
    }

    Parent root() {
        return root;
    }

    /** The control for an option's name or {@link ExportForm#TARGET}, if it is on this page. */
    Optional<Region> field(String name) {
        return Optional.ofNullable(fields.get(name));
    }

    void focusFirst() {
        controls.stream()
                .filter(control -> Stream.<Node>iterate(control, Objects::nonNull, Node::getParent)
                        .allMatch(Node::isVisible))
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    /** Adds a heading that opens the section, and returns the box for its rows. */
    private VBox fold(Page.Section section, VBox box) {
        VBox rows = new VBox();
        rows.getStyleClass().add("section");
        ToggleButton heading = new ToggleButton();
        heading.setId("unfold");
        heading.getStyleClass().addAll("heading", "fold");
        heading.graphicProperty()
                .bind(heading.selectedProperty()
                        .map(open ->
                                new FontIcon(open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT)));
        heading.textProperty().bind(state.map(now -> {
            long given = section.options().stream()
                    .filter(now.request().settings()::has)
                    .count();
            return section.heading() + (given == 0 ? "" : " (" + given + " set)");
        }));
        state.subscribe(now -> heading.setSelected(heading.isSelected()
                || section.options().stream().anyMatch(option -> now.errors().containsKey(option.name()))));
        Views.showWhile(rows, heading.selectedProperty());
        controls.add(heading);
        box.getChildren().addAll(heading, rows);
        return rows;
    }

    private static boolean applies(Row row, ExportForm.State state) {
        if (row instanceof Row.Orbit) {
            return CameraFields.arePlaced(state.request().settings());
        }
        return !(row instanceof Row.Field field) || state.applicable().contains(field.option());
    }

    private Node build(Row row, ObservableValue<Boolean> sectionShown) {
        if (row instanceof Row.Field field) {
            Option<?> option = field.option();
            return line(
                    option.name(),
                    option.label(),
                    option.help() + "\n--" + option.name(),
                    Editors.of(
                            field,
                            form.text(option),
                            state.map(now -> SvgOptions.isOnPaper(now.request().settings()))));
        } else if (row instanceof Row.Shortcuts shortcuts) {
            return shortcuts(shortcuts);
        } else if (row instanceof Row.Orbit orbit) {
            return labelled(
                    "Move",
                    CameraFields.moves(form, orbit.axis()).stream()
                            .map(CommandControls::button)
                            .toList());
        } else if (row instanceof Row.Presets presets) {
            PresetGallery gallery = new PresetGallery(model.presets(presets), model, sectionShown, jobs);
            controls.addAll(gallery.buttons());
            return gallery.root();
        }
        return row instanceof Row.Format ? format() : target();
    }

    private Node format() {
        ComboBox<OutputFormat> box = new ComboBox<>(
                FXCollections.observableArrayList(model.exporter().setup().formats()));
        state.subscribe(now -> box.setValue(form.format()));
        box.valueProperty().addListener((property, before, now) -> {
            if (!now.equals(form.format())) {
                form.setFormat(now);
            }
        });
        VBox line = line("format", "Format", "The kind of file, which its extension names.", List.of(box));
        line.getStyleClass().add("wide");
        return line;
    }

    private Node target() {
        TextField input = new TextField();
        input.textProperty().bindBidirectional(form.targetText());
        ButtonBase browse = CommandControls.button(
                Command.action("browse", "Choose the file…", model::browse).icon(MaterialDesignF.FOLDER_OPEN_OUTLINE));
        Label name = Views.label("", "muted");
        name.setWrapText(true);
        name.textProperty()
                .bind(state.map(now -> now.errors().containsKey(ExportForm.TARGET)
                        ? ""
                        : describe(now.request().target())));
        VBox line = line(ExportForm.TARGET, "Path", "Where to write.", List.of(input, browse));
        line.getStyleClass().add("wide");
        name.getStyleClass().add("below-field");
        Views.showWhile(name, name.textProperty().isNotEmpty());
        line.getChildren().add(name);
        return line;
    }

    private static String describe(Path target) {
        return target.getFileName() + (Files.exists(target) ? " exists, and will be replaced." : " is a new file.");
    }

    private Node shortcuts(Row.Shortcuts row) {
        SegmentedButton segments = new SegmentedButton();
        segments.setToggleGroup(null);
        Map<ToggleButton, Settings> enabled = new LinkedHashMap<>();
        // Several buttons may give the same values, and then the one that was pressed stays down.
        Consumer<@Nullable ToggleButton> mark = pressed -> {
            Optional<ToggleButton> down = Stream.concat(Stream.ofNullable(pressed), enabled.keySet().stream())
                    .filter(button -> form.holds(row.options(), Objects.requireNonNull(enabled.get(button))))
                    .findFirst();
            enabled.keySet().forEach(button -> button.setSelected(down.equals(Optional.of(button))));
        };
        for (Row.Shortcut shortcut : row.buttons()) {
            ToggleButton button = new ToggleButton(shortcut.text());
            button.setId(shortcut.id());
            button.setTooltip(new Tooltip(shortcut.help()));
            Settings values = shortcut.values();
            button.setDisable(values == null);
            if (values != null) {
                enabled.put(button, values);
                controls.add(button);
                button.setOnAction(event -> {
                    form.fill(row.options(), values);
                    mark.accept(button);
                });
            }
            segments.getButtons().add(button);
        }
        state.subscribe(now -> mark.accept(enabled.keySet().stream()
                .filter(ToggleButton::isSelected)
                .findFirst()
                .orElse(null)));
        return labelled(row.label(), List.of(segments));
    }

    private static HBox labelled(String label, List<? extends Region> editors) {
        Label caption = Views.label(label, "field-label");
        caption.setLabelFor(editors.get(0));
        caption.setTooltip(controlsOf(editors.get(0)).stream()
                .findFirst()
                .map(Control::getTooltip)
                .orElse(null));
        HBox line = new HBox(caption);
        line.getStyleClass().add("field");
        line.getChildren().addAll(editors);
        return line;
    }

    /** The editor itself, or the boxes of a list to tick. */
    private static List<Control> controlsOf(Region editor) {
        return editor instanceof Control control
                ? List.of(control)
                : editor.getChildrenUnmodifiable().stream()
                        .map(Control.class::cast)
                        .toList();
    }

    private VBox line(String name, String label, String help, List<Region> editors) {
        Region first = editors.get(0);
        first.setId(Editors.id(name));
        fields.put(name, first);
        controls.addAll(controlsOf(first));

        Tooltip tooltip = new Tooltip(help);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(360);

        controlsOf(first).forEach(control -> control.setTooltip(tooltip));
        first.setAccessibleHelp(help);
        editors.stream()
                .filter(editor -> !(editor instanceof Label)
                        && !editor.accessibleTextProperty().isBound())
                .forEach(editor -> editor.setAccessibleText(label));
        Region growing = editors.get(editors.size() - 1) instanceof Slider slider ? slider : first;
        growing.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(growing, Priority.ALWAYS);

        Label error = Views.label("", "fault");
        error.setId("error-" + name);
        error.getStyleClass().add("below-field");
        error.setGraphic(new FontIcon(MaterialDesignA.ALERT_CIRCLE_OUTLINE));
        error.setWrapText(true);
        error.textProperty().bind(state.map(now -> now.errors().getOrDefault(name, "")));
        Views.showWhile(error, error.textProperty().isNotEmpty());
        error.visibleProperty().subscribe(wrong -> first.pseudoClassStateChanged(DANGER, wrong));
        return new VBox(labelled(label, editors), error);
    }
}
