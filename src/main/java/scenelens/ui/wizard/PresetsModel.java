package scenelens.ui.wizard;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.apache.commons.io.function.IORunnable;
import scenelens.export.preset.Preset;
import scenelens.export.preset.PresetStore;
import scenelens.format.io.FileException;
import scenelens.option.Option;
import scenelens.option.UsageException;
import scenelens.ui.model.Dialogs;
import scenelens.util.Words;

/** The presets that fit a form, and saving the form as one. */
final class PresetsModel {
    private final ExportForm form;
    private final Row.Presets row;
    private final PresetStore store;
    private final Dialogs dialogs;
    private final ObservableList<Preset> presets = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");

    PresetsModel(ExportForm form, Row.Presets row, Path configFolder, Dialogs dialogs) {
        this.form = form;
        this.row = row;
        this.dialogs = dialogs;
        store = new PresetStore(configFolder, row.kind());
        change(() -> {});
    }

    /** The built-in ones first. One that sets what this form lacks is left to the wizard that it belongs to. */
    ObservableList<Preset> presets() {
        return presets;
    }

    /** Why the last saving failed, or which files are unreadable. */
    ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    boolean isOwn(Preset preset) {
        return !row.kind().builtIn().contains(preset);
    }

    /** Whether the preset makes a difference to the chosen format, unless it sets nothing at all. */
    boolean suits(Preset preset) {
        return preset.settings().given().isEmpty()
                || form.stateProperty().get().applicable().stream().anyMatch(preset.settings()::has);
    }

    void apply(Preset preset) {
        form.fill(setBy(preset), preset.settings());
    }

    boolean isApplied(Preset preset) {
        return form.holds(setBy(preset), preset.settings());
    }

    /** The request that applying the preset would give. */
    Request requestFor(Preset preset) {
        Request now = form.request();
        return now.with(now.settings().without(setBy(preset)).with(preset.settings()));
    }

    /** Returns whether the preset was saved. */
    boolean save(String name) {
        Preset preset = new Preset(
                name.strip(),
                form.request()
                        .settings()
                        .without(row.local())
                        .without(row.suggested().stream()
                                .filter(form::isAsAtFirst)
                                .toList()));
        Optional<String> fault = form.stateProperty().get().settingsFault();
        change(() -> {
            if (fault.isPresent()) {
                throw new UsageException(fault.get());
            } else if (!store.has(name)
                    || dialogs.confirm(
                            "Replace the preset " + Words.quoted(name) + "?",
                            "Its settings will be lost.",
                            "Replace")) {
                store.save(preset);
            }
        });
        return presets.contains(preset);
    }

    void delete(Preset preset) {
        if (dialogs.confirm(
                "Delete the preset " + Words.quoted(preset.name()) + "?", "This cannot be undone.", "Delete")) {
            change(() -> store.delete(preset.name()));
        }
    }

    private List<Option<?>> setBy(Preset preset) {
        return row.kind().options().stream()
                .filter(form.options()::contains)
                .filter(option -> preset.settings().has(option)
                        || !(row.local().contains(option) || row.kept().contains(option)))
                .toList();
    }

    private void change(IORunnable action) {
        List<Preset> all = new ArrayList<>(row.kind().builtIn());
        try {
            action.run();
            PresetStore.Listing own = store.list();
            all.addAll(own.presets());
            problem.set(String.join("\n", own.problems()));
        } catch (IOException | UsageException e) {
            presets.stream().filter(this::isOwn).forEach(all::add);
            problem.set(FileException.explain(e));
        }
        presets.setAll(all.stream()
                .filter(preset ->
                        preset.settings().without(setBy(preset)).given().isEmpty())
                .toList());
    }
}
