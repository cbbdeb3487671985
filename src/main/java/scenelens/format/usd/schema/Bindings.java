package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Relationship;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.finding.UsdSchemaRules;

/** The material bindings that may hold for a prim, those that win first. */
record Bindings(List<Binding> all) {
    static final Bindings NONE = new Bindings(List.of());

    private static final String NAME = "material:binding";
    private static final String COLLECTION = NAME + ":collection:";

    /** As a viewport takes them. The empty one is for all purposes. */
    private static final List<String> PURPOSES = List.of("preview", "", "full");

    /**
     * One binding.
     *
     * @param strong whether it wins over those of descendants
     */
    record Binding(String purpose, Prim material, boolean strong, Membership members) {}

    @Nullable
    Prim material() {
        for (String purpose : PURPOSES) {
            for (Binding binding : all) {
                if (binding.purpose.equals(purpose) && binding.members.holds()) {
                    return binding.material;
                }
            }
        }
        return null;
    }

    /** Those of a child. Bindings that can no longer win go, so that instances which look alike have equal ones. */
    Bindings down(Values child, Stage stage, Report report) {
        List<Binding> own = stated(child, stage, report);
        if (own.isEmpty() && all.stream().allMatch(binding -> binding.members.isSettled())) {
            return this;
        }
        List<Binding> ordered = new ArrayList<>();
        for (Binding old : all) {
            ordered.add(new Binding(
                    old.purpose,
                    old.material,
                    old.strong,
                    old.members.down(child.prim().name())));
        }
        if (!own.isEmpty()) {
            ordered.sort(Comparator.comparing(binding -> !binding.strong));
            ordered.addAll((int) all.stream().filter(Binding::strong).count(), own);
        }
        Set<String> decided = new HashSet<>();
        List<Binding> kept = new ArrayList<>();
        for (Binding binding : ordered) {
            boolean settled = binding.members.isSettled();
            if (!decided.contains(binding.purpose) && (!settled || binding.members.holds())) {
                kept.add(binding);
                if (settled) {
                    decided.add(binding.purpose);
                }
            }
        }
        return new Bindings(kept);
    }

    /** Bindings to collections come before the direct ones. */
    private static List<Binding> stated(Values values, Stage stage, Report report) {
        List<Binding> found = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (String name : values.prim().propertyNames()) {
            if (name.equals(NAME) || name.startsWith(NAME + ":")) {
                names.add(name);
            }
        }
        names.sort(Comparator.comparing((String name) -> !name.startsWith(COLLECTION))
                .thenComparing(Comparator.naturalOrder()));
        for (String name : names) {
            Relationship relationship = values.prim().relationship(name);
            Binding binding = relationship == null ? null : binding(relationship, stage, report);
            if (binding != null) {
                found.add(binding);
            }
        }
        return found;
    }

    private static @Nullable Binding binding(Relationship relationship, Stage stage, Report report) {
        String name = relationship.name();
        List<UsdPath> targets = relationship.targets();
        UsdPath target =
                targets.stream().filter(path -> !path.isProperty()).findFirst().orElse(null);
        if (target != null && isFromMaterialX(target, stage)) {
            report.add(
                    UsdSchemaRules.SHADER_NOT_SHOWN,
                    "mtlx",
                    name,
                    " is bound to <" + target
                            + ">, which would come from a MaterialX file. Scenelens does not read those, and shows the shape without it.");
            return null;
        }
        Prim material = target == null ? null : report.target(stage, name, target, "Material", "It binds nothing.");
        if (material == null) {
            return null;
        }
        boolean strong = relationship.metadata("bindMaterialAs") instanceof Value.Text strength
                && strength.text().equals("strongerThanDescendants");
        if (!name.startsWith(COLLECTION)) {
            return new Binding(
                    name.substring(Math.min(name.length(), NAME.length() + 1)), material, strong, Membership.ALL);
        }
        String rest = name.substring(COLLECTION.length());
        return new Binding(
                rest.substring(0, Math.max(0, rest.indexOf(':'))),
                material,
                strong,
                Membership.of(targets.stream().filter(UsdPath::isProperty).toList(), stage, report, name));
    }

    /** Whether a material is lacking below a prim that refers to a {@code .mtlx}. */
    private static boolean isFromMaterialX(UsdPath material, Stage stage) {
        Prim found = stage.prim(material);
        return (found == null || found.typeName().isEmpty())
                && material.prefixes().stream()
                        .map(stage::prim)
                        .filter(Objects::nonNull)
                        .flatMap(prim -> prim.sites().stream())
                        .flatMap(site ->
                                Stream.of(Fields.REFERENCES, Fields.PAYLOAD).map(site.spec()::field))
                        .anyMatch(field -> field instanceof Value.Links links
                                && links.edits().apply(List.of()).stream().anyMatch(link -> link.asset()
                                        .toLowerCase(Locale.ROOT)
                                        .endsWith(".mtlx")));
    }
}
