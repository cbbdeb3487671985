package scenelens.format.abc;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Properties by name, in the file's order: those with values, and further compounds. */
record Compound(
        String name,
        long offset,
        Map<String, String> metadata,
        Map<String, Sampled> values,
        Map<String, Compound> compounds) {
    static final Compound EMPTY = new Compound("", 0, Map.of(), Map.of(), Map.of());

    Compound compound(String member) {
        return compounds.getOrDefault(member, EMPTY);
    }

    /** Null also for a property without any sample. */
    @Nullable
    Sampled find(String member) {
        Sampled found = values.get(member);
        return found == null || found.count() == 0 ? null : found;
    }

    /** Those at any depth that change over time. */
    Stream<Sampled> varying() {
        return Stream.concat(
                values.values().stream().filter(Sampled::varies),
                compounds.values().stream().flatMap(Compound::varying));
    }
}
