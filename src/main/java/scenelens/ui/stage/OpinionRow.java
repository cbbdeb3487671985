package scenelens.ui.stage;

import java.util.List;
import javafx.scene.control.TreeItem;
import org.jspecify.annotations.Nullable;
import scenelens.scene.composition.Resolved;

/**
 * A row of the table of opinions. A property's own row shows its value and the opinion that decides it.
 *
 * @param source null where no layer has a word on it
 */
record OpinionRow(String name, String value, Resolved.@Nullable Opinion source) {
    /** A property's row, with a row below it for each opinion unless one alone decides. */
    static TreeItem<OpinionRow> of(Resolved property) {
        List<Resolved.Opinion> opinions = property.opinions();
        TreeItem<OpinionRow> item = new TreeItem<>(new OpinionRow(
                property.name(),
                property.value(),
                opinions.stream()
                        .filter(opinion -> opinion.effect() == Resolved.Effect.DECIDES)
                        .findFirst()
                        .orElse(null)));
        boolean listed = opinions.size() > 1 || item.getValue().source == null;
        for (int i = 0; listed && i < opinions.size(); i++) {
            Resolved.Opinion opinion = opinions.get(i);
            item.getChildren()
                    .add(new TreeItem<>(new OpinionRow(
                            (i + 1) + (opinion.effect() == Resolved.Effect.OVERRIDDEN ? ", overridden" : ""),
                            opinion.value(),
                            opinion)));
        }
        return item;
    }

    String place() {
        return source == null ? "" : source.layer() + ":" + source.location().line();
    }

    String way() {
        return source == null ? "" : source.way();
    }

    boolean isOverridden() {
        return source != null && source.effect() == Resolved.Effect.OVERRIDDEN;
    }
}
