package scenelens.ui.wizard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.util.Words;

/**
 * What stands beside the form.
 *
 * @param picture null to leave the last one standing
 * @param caption one line on the picture, such as its size
 * @param losses sentences on what the output will not keep
 */
record Preview(
        @Nullable Picture picture, String caption, List<Figure> figures, List<String> losses, List<String> notes) {
    /** A quantity of the file as it is and as it will be. Either is empty where it has no meaning. */
    record Figure(String label, String before, String after) {
        /** Whether it counts something that there is none of, before or after. */
        boolean isNil() {
            return before.equals("0") && after.equals("0");
        }

        static Figure counts(String label, long before, long after) {
            return new Figure(label, Words.grouped(before), Words.grouped(after));
        }
    }
}
