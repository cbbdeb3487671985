package scenelens.format.usd.stage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.usd.layer.UsdPath;

/**
 * What the user has chosen over what the layers say.
 *
 * @param variants stronger than any layer's selections; of two for one prim and set, the later
 * @param payloads whether to load those at and below a prim. The nearest entry holds; without one, they are loaded.
 */
public record Choices(List<Variant> variants, Map<UsdPath, Boolean> payloads) {
    public static final Choices AUTHORED = new Choices(List.of(), Map.of());

    /** @param prim the root for every prim whose set has the variant */
    public record Variant(UsdPath prim, String set, String name) {
        @Override
        public String toString() {
            return prim.isRoot() ? set + "=" + name : prim.variant(set, name).toString();
        }
    }

    /** Whether one of these decides a prim's set. */
    public boolean selects(UsdPath prim, VariantSet set) {
        return variants.stream()
                .anyMatch(choice -> choice.set.equals(set.name())
                        && (choice.prim.equals(prim)
                                || (choice.prim.isRoot() && set.variants().contains(choice.name))));
    }

    /** A payload is also loaded if one below it is asked for, which could not be reached otherwise. */
    public boolean loads(UsdPath prim) {
        for (Map.Entry<UsdPath, Boolean> entry : payloads.entrySet()) {
            if (entry.getValue() && !prim.isRoot() && entry.getKey().startsWith(prim)) {
                return true;
            }
        }
        return loadsBelow(prim);
    }

    private boolean loadsBelow(UsdPath prim) {
        UsdPath path = prim;
        while (!path.isRoot() && !payloads.isEmpty() && !payloads.containsKey(path)) {
            path = path.parent();
        }
        return payloads.getOrDefault(path, true);
    }

    /** The choices that only hold below a prim, as if that were the root. Instances that differ in these share nothing. */
    Choices below(UsdPath prim) {
        if (equals(AUTHORED)) {
            return this;
        }
        Map<UsdPath, Boolean> loaded = new HashMap<>(Map.of(UsdPath.ROOT, loadsBelow(prim)));
        payloads.forEach((path, load) -> {
            if (path.startsWith(prim)) {
                loaded.put(path.replacePrefix(prim, UsdPath.ROOT), load);
            }
        });
        return new Choices(
                variants.stream()
                        .filter(variant -> variant.prim.startsWith(prim) && !variant.prim.equals(prim))
                        .map(variant ->
                                new Variant(variant.prim.replacePrefix(prim, UsdPath.ROOT), variant.set, variant.name))
                        .toList(),
                loaded);
    }
}
