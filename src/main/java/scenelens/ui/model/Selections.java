package scenelens.ui.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Reference;

/** Adds to a selection, and takes from it. Parts of one kind in one shape stay one reference. */
public final class Selections {
    private Selections() {}

    /** The selection with {@code picked} in it. One selection cannot span files, so another file's starts anew. */
    public static Selection plus(@Nullable Selection selection, Selection picked) {
        List<Reference> members = members(selection, picked);
        if (picked.reference() instanceof Reference.ToParts parts) {
            int[] earlier = takeAlike(members, parts);
            members.add(with(
                    parts,
                    IntStream.concat(Arrays.stream(earlier), indices(parts)).distinct()));
        } else if (!members.contains(picked.reference())) {
            members.add(picked.reference());
        }
        return of(picked.document(), members);
    }

    /** The selection without {@code picked} if that is in it, and otherwise with it. Null if nothing is left. */
    public static @Nullable Selection toggled(@Nullable Selection selection, Selection picked) {
        if (!holds(selection, picked)) {
            return plus(selection, picked);
        }
        List<Reference> members = members(selection, picked);
        if (picked.reference() instanceof Reference.ToParts parts) {
            Set<Integer> gone = indices(parts).boxed().collect(Collectors.toSet());
            Reference.ToParts rest =
                    with(parts, Arrays.stream(takeAlike(members, parts)).filter(index -> !gone.contains(index)));
            if (rest.indices().size() > 0) {
                members.add(rest);
            }
        } else {
            members.remove(picked.reference());
        }
        return members.isEmpty() ? null : of(picked.document(), members);
    }

    /** Whether {@code picked} is one of the selection's own members. */
    public static boolean holds(@Nullable Selection selection, Selection picked) {
        List<Reference> members = members(selection, picked);
        if (picked.reference() instanceof Reference.ToParts parts) {
            Set<Integer> held = Arrays.stream(takeAlike(members, parts)).boxed().collect(Collectors.toSet());
            return indices(parts).allMatch(held::contains);
        }
        return members.contains(picked.reference());
    }

    /** A whole file is selected only for want of anything finer, so it is no member. */
    private static List<Reference> members(@Nullable Selection selection, Selection picked) {
        if (selection == null
                || selection.document() != picked.document()
                || selection.reference() instanceof Reference.ToFile) {
            return new ArrayList<>();
        }
        return new ArrayList<>(
                selection.reference() instanceof Reference.ToMany many ? many.all() : List.of(selection.reference()));
    }

    /** Removes the members that are parts of the same kind and shape, and gives their indices. */
    private static int[] takeAlike(List<Reference> members, Reference.ToParts parts) {
        Predicate<Reference> alike = member -> member instanceof Reference.ToParts other
                && other.domain() == parts.domain()
                && other.path().equals(parts.path());
        int[] indices = members.stream()
                .filter(alike)
                .flatMapToInt(member -> indices((Reference.ToParts) member))
                .toArray();
        members.removeIf(alike);
        return indices;
    }

    private static IntStream indices(Reference.ToParts parts) {
        return Arrays.stream(parts.indices().values());
    }

    private static Reference.ToParts with(Reference.ToParts parts, IntStream indices) {
        return Reference.parts(parts.path(), parts.domain(), indices.toArray());
    }

    private static Selection of(Document document, List<Reference> members) {
        return new Selection(document, Reference.oneOrMany(List.copyOf(members)));
    }
}
