package scenelens.format.usd.schema;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.util.Noun;

/**
 * A collection as one prim of a walk sees it.
 *
 * @param inherited whether prims from here down belong to it unless {@code named} says otherwise
 * @param named what it says of this prim and those below, if anything
 */
record Membership(boolean inherited, @Nullable Named named) {
    static final Membership ALL = new Membership(true, null);

    /** A prim that the collection names, or that lies above one. */
    static final class Named {
        private final Map<String, Named> children = new HashMap<>();
        private @Nullable Entry entry;

        /** The first entry for a path holds. */
        private void put(UsdPath path, Entry how) {
            Named at = this;
            for (UsdPath step : path.prefixes()) {
                at = at.children.computeIfAbsent(step.name(), unused -> new Named());
            }
            at.entry = Objects.requireNonNullElse(at.entry, how);
        }
    }

    enum Entry {
        ALONE,
        WITH_DESCENDANTS,
        EXCLUDED
    }

    /** The collections that a binding of the report's prim names, and those that they include. */
    static Membership of(List<UsdPath> collections, Stage stage, Report report, String binding) {
        Named named = new Named();
        Set<UsdPath> seen = new HashSet<>(collections);
        for (Deque<UsdPath> left = new ArrayDeque<>(collections); !left.isEmpty(); ) {
            UsdPath collection = left.pop();
            Prim owner = stage.prim(collection);
            String name = collection.name() + ":";
            if (owner == null || owner.propertyNames().stream().noneMatch(property -> property.startsWith(name))) {
                report.add(
                        UsdSchemaRules.DANGLING_BINDING,
                        "collection",
                        binding,
                        "." + binding + " names the collection <" + collection
                                + ">, which is not on the stage or is empty. It binds nothing.");
                continue;
            }
            Values values = new Values(owner, stage.startTimeCode());
            Entry included = values.text(name + "expansionRule", "").equals("explicitOnly")
                    ? Entry.ALONE
                    : Entry.WITH_DESCENDANTS;
            if (values.flag(name + "includeRoot", false)) {
                named.put(UsdPath.ROOT, included);
            }
            if (values.states(name + "membershipExpression")) {
                report.skipped(
                        new Noun("collection by pattern", "collections by pattern"),
                        binding,
                        "." + binding
                                + " names a collection that is given by a pattern. What only that matches lacks the material.");
            }
            owner.targets(name + "excludes").forEach(path -> named.put(path, Entry.EXCLUDED));
            for (UsdPath path : owner.targets(name + "includes")) {
                if (!path.isProperty()) {
                    named.put(path, included);
                } else if (path.name().startsWith("collection:") && seen.add(path)) {
                    left.add(path);
                }
            }
        }
        Membership members = new Membership(false, named);
        for (UsdPath step : report.prim().path().prefixes()) {
            members = members.down(step.name());
        }
        return members;
    }

    private @Nullable Entry entry() {
        return named == null ? null : named.entry;
    }

    boolean holds() {
        return entry() == null ? inherited : entry() != Entry.EXCLUDED;
    }

    /** Whether all prims below fare like this one. */
    boolean isSettled() {
        return named == null;
    }

    Membership down(String child) {
        return new Membership(
                entry() == null ? inherited : entry() == Entry.WITH_DESCENDANTS,
                named == null ? null : named.children.get(child));
    }
}
