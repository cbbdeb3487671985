package scenelens.ui.findings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Reference;
import scenelens.util.Sorted;

/** The single elements that a finding's subject names, numbered from 0. */
final class Occurrences {
    private final List<Reference> groups;
    /** Each group's first element, and the count at the end. */
    private final int[] starts;

    Occurrences(@Nullable Reference subject) {
        groups = subject == null ? List.of() : flatten(subject).toList();
        starts = new int[groups.size() + 1];
        for (int i = 0; i < groups.size(); i++) {
            starts[i + 1] = starts[i] + size(groups.get(i));
        }
    }

    int count() {
        return starts[groups.size()];
    }

    Reference get(int index) {
        int place = Sorted.floor(starts, index);
        Reference group = groups.get(place);
        int k = index - starts[place];
        if (group instanceof Reference.ToParts parts) {
            return Reference.parts(parts.path(), parts.domain(), parts.indices().get(k));
        } else if (group instanceof Reference.ToRows rows) {
            return Reference.rows(rows.array(), rows.rows().get(k));
        } else if (group instanceof Reference.ToVoxels voxels) {
            int[] voxel = Arrays.copyOfRange(voxels.coordinates().values(), 3 * k, 3 * k + 3);
            return new Reference.ToVoxels(voxels.path(), voxels.grid(), new Reference.Indices(voxel));
        }
        return group;
    }

    private static Stream<Reference> flatten(Reference reference) {
        return reference instanceof Reference.ToMany many
                ? many.all().stream().flatMap(Occurrences::flatten)
                : Stream.of(reference);
    }

    private static int size(Reference group) {
        if (group instanceof Reference.ToParts parts) {
            return parts.indices().size();
        } else if (group instanceof Reference.ToRows rows) {
            return rows.rows().size();
        }
        return group instanceof Reference.ToVoxels voxels ? voxels.coordinates().size() / 3 : 1;
    }
}
