package scenelens.ui.findings;

import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import scenelens.check.Fix;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;

/** What can be done with the chosen finding, from the tab or the menu. */
record FindingCommands(Command previous, Command next, Command all, Command showLine, Command copy, Command fix) {
    static FindingCommands of(FindingsModel model, Fixing fixing) {
        ObservableValue<Boolean> noElements = model.chosenProperty()
                .map(row -> row.finding().subject() == null)
                .orElse(true);
        Command fix = Command.action("fix-finding", "Fix…", () -> model.withChosen(fixing::offer))
                .icon(MaterialDesignA.AUTO_FIX)
                .disabledWhen(
                        model.chosenProperty().map(row -> row.fix().isEmpty()).orElse(true));
        fix.textProperty()
                .bind(model.chosenProperty()
                        .map(row -> row.fix().map(Fix::title).orElse("Fix") + "…")
                        .orElse("Fix…"));
        return new FindingCommands(
                Command.action("previous-element", "Previous element of finding", () -> model.step(-1))
                        .icon(MaterialDesignC.CHEVRON_LEFT)
                        .accelerator("Shift+F8")
                        .disabledWhen(noElements),
                Command.action("next-element", "Next element of finding", () -> model.step(1))
                        .icon(MaterialDesignC.CHEVRON_RIGHT)
                        .accelerator("F8")
                        .disabledWhen(noElements),
                Command.action("all-elements", "Select and frame all elements", model::showAll)
                        .icon(MaterialDesignS.SELECT_ALL)
                        .disabledWhen(noElements),
                Command.action("show-line", "Show the line in Source", model::revealLine)
                        .icon(MaterialDesignF.FILE_DOCUMENT_OUTLINE)
                        .disabledWhen(model.placeProperty()
                                .map(place -> place.line() == 0)
                                .orElse(true)),
                Command.action(
                                "copy-finding",
                                "Copy the finding",
                                () -> model.withChosen(row -> Views.copy(row.describe())))
                        .icon(MaterialDesignC.CONTENT_COPY)
                        .disabledWhen(model.chosenProperty().isNull()),
                fix);
    }
}
