package scenelens.format.fbx.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Property;
import scenelens.scene.Stated;

/**
 * What an FBX states about a node, a mesh or itself.
 *
 * @param leading what is shown first
 * @param others the object's own properties, of which those that {@code leading} lacks follow
 */
public record Notes(List<Property> leading, @Nullable Properties others, List<String> beyondModel) implements Stated {
    /** Exporters keep these for themselves, flagged as the user's. */
    private static final Set<String> BOOKKEEPING =
            Set.of("currentUVSet", "MaxHandle", "filmboxTypeID", "lockInfluenceWeights");

    @Override
    public List<Property> properties() {
        Set<String> shown = leading.stream().map(Property::name).collect(Collectors.toSet());
        List<Property> all = new ArrayList<>(leading);
        entries()
                .filter(entry -> !entry.ofUser() && !entry.values().isEmpty() && !shown.contains(entry.name()))
                .forEach(entry -> all.add(entry.shown()));
        List<Property> user = entries()
                .filter(Properties.Entry::ofUser)
                .map(Properties.Entry::shown)
                .toList();
        if (!user.isEmpty()) {
            all.add(Property.group("User properties", user));
        }
        return all;
    }

    @Override
    public List<Property> customProperties() {
        return entries()
                .filter(entry -> entry.ofUser() && !entry.values().isEmpty() && !BOOKKEEPING.contains(entry.name()))
                .map(Properties.Entry::shown)
                .toList();
    }

    private Stream<Properties.Entry> entries() {
        return others == null ? Stream.empty() : others.stated();
    }
}
