package scenelens.format.obj;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Property;
import scenelens.scene.shape.IntRuns;
import scenelens.util.IntList;

/** The run of statements from one {@code o} or {@code g} to the next. */
final class Group {
    /** {@code o}, {@code g}, or empty for the run before the first of those. */
    final String keyword;

    final String name;
    final long line;
    /** The file-wide numbers of its first face, line and point. */
    final int[] first;

    final List<Property> tags = new ArrayList<>();
    final StateChanges materials;
    final StateChanges smoothing;
    /** How many faces, lines and points it holds. */
    final int[] counts = new int[3];

    boolean smoothingStated;

    Group(String keyword, String name, long line, int[] first, int material, int smoothingGroup) {
        this.keyword = keyword;
        this.name = name;
        this.line = line;
        this.first = first;
        this.materials = new StateChanges(material);
        this.smoothing = new StateChanges(smoothingGroup);
    }

    boolean isEmpty() {
        return counts[0] + counts[1] + counts[2] == 0;
    }

    /** The values that a state takes while the group lasts. */
    final class StateChanges {
        private final int initial;
        /** Per change: the faces, lines and points of the group before it, and the value. Null before the first. */
        private @Nullable IntList changes;

        StateChanges(int initial) {
            this.initial = initial;
        }

        /** The value changes after this many faces, lines and points of the file. */
        void set(int[] before, int value) {
            if (changes == null) {
                changes = new IntList(8);
                changes.add(0, 0, 0);
                changes.add(initial);
            }
            changes.add(before[0] - first[0], before[1] - first[1], before[2] - first[2]);
            changes.add(value);
        }

        /** By the mesh's primitive numbers: faces, then lines, then points. */
        IntRuns runs() {
            if (changes == null) {
                return IntRuns.constant(initial);
            }
            IntRuns.Builder runs = new IntRuns.Builder(initial);
            for (int kind = 0, offset = 0; kind < 3; offset += counts[kind++]) {
                for (int at = 0; at < changes.size() && changes.get(at + kind) < counts[kind]; at += 4) {
                    runs.set(offset + changes.get(at + kind), changes.get(at + 3));
                }
            }
            return runs.build();
        }
    }
}
