package scenelens.export.fit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;

/** Gathers what materials lose, to say each kind once and with its count. */
final class LookLosses {
    private static final int MOST_NAMED = 3;

    private final Map<String, Set<Material>> values = new LinkedHashMap<>();
    private final Map<Kind, Set<TextureImage>> textures = new LinkedHashMap<>();

    private record Kind(String channel, String reason) {}

    /** {@code what} is such as "ambient colour". */
    void value(Material material, String what) {
        values.computeIfAbsent(what, unused -> new HashSet<>()).add(material);
    }

    /** {@code reason} is empty where the format simply has no place for it. */
    void texture(String channel, TextureImage image, String reason) {
        textures.computeIfAbsent(new Kind(channel, reason), unused -> new LinkedHashSet<>())
                .add(image);
    }

    void report(WriteContext context) {
        Map<Integer, List<String>> byCount = new LinkedHashMap<>();
        values.forEach((what, owners) -> byCount.computeIfAbsent(owners.size(), unused -> new ArrayList<>())
                .add(what));
        byCount.forEach((count, whats) ->
                context.lose("The " + Words.list(whats) + " of " + Words.count(count, "material") + "."));
        textures.forEach((kind, images) -> {
            List<String> names = images.stream()
                    .map(image -> PathSearch.bareName(image.name()))
                    .filter(name -> !name.isEmpty() && images.size() <= MOST_NAMED)
                    .map(Words::quoted)
                    .toList();
            context.lose(Words.count(images.size(), kind.channel + " texture")
                    + (names.isEmpty() ? "" : " (" + Words.list(names) + ")")
                    + (kind.reason.isEmpty() ? "" : ": " + kind.reason)
                    + ".");
        });
    }
}
