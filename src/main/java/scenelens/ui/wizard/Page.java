package scenelens.ui.wizard;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import scenelens.option.Option;

/** One step of a wizard. */
record Page(String title, List<Section> sections) {
    Page(String title, Section... sections) {
        this(title, List.of(sections));
    }

    /** Rows under a heading, which are hidden and have no effect unless {@code shown} holds. */
    record Section(String heading, List<Row> rows, Predicate<Request> shown, boolean folded) {
        static Section of(String heading, Row... rows) {
            return new Section(heading, List.of(rows), request -> true, false);
        }

        Section and(Row row) {
            return new Section(
                    heading, Stream.concat(rows.stream(), Stream.of(row)).toList(), shown, folded);
        }

        Section and(List<? extends Option<?>> options) {
            Section longer = this;
            for (Option<?> option : options) {
                longer = longer.and(new Row.Field(option, List.of()));
            }
            return longer;
        }

        Section when(Predicate<Request> condition) {
            return new Section(heading, rows, shown.and(condition), folded);
        }

        /** The same section, closed until the user opens it or one of its fields is wrong. */
        Section foldedAway() {
            return new Section(heading, rows, shown, true);
        }

        List<Option<?>> options() {
            return rows.stream()
                    .<Option<?>>flatMap(
                            row -> row instanceof Row.Field field ? Stream.of(field.option()) : Stream.empty())
                    .toList();
        }
    }
}
