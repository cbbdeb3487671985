package scenelens.format.usd.review;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.stage.Choices;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Site;
import scenelens.format.usd.stage.Stage;
import scenelens.format.usd.stage.VariantSet;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdRules;
import scenelens.scene.reference.Reference;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Checks variant selections and payloads, both the layers' and the user's. */
final class ChoiceReview {
    private final Stage stage;
    private final FindingLog log;
    /** For each set that the user has named, the variants that it has anywhere. */
    private final Map<String, Set<String>> offered = new HashMap<>();

    ChoiceReview(Stage stage, FindingLog log) {
        this.stage = stage;
        this.log = log;
        stage.choices().variants().forEach(choice -> offered.put(choice.set(), new TreeSet<>()));
    }

    void visit(Prim prim) {
        for (VariantSet set : prim.variantSets()) {
            Optional.ofNullable(offered.get(set.name())).ifPresent(names -> names.addAll(set.variants()));
            if (set.selected().isEmpty()
                    && !set.variants().isEmpty()
                    && prim.isInScene()
                    && !stage.choices().selects(prim.path(), set)) {
                unselected(prim, set);
            }
        }
        if (prim.hasPayload() && prim.isActive() && !stage.choices().loads(prim.path())) {
            log.add(Finding.of(UsdRules.UNLOADED, 1, "The payload of " + prim + " is not loaded.")
                    .leavingOut(Noun.of("unloaded payload"))
                    .at(prim.location())
                    .about(Stage.referenceTo(prim.path())));
        }
    }

    private void unselected(Prim prim, VariantSet set) {
        Site site = prim.sites().stream()
                .filter(other -> other.selection(set.name()) != null)
                .findFirst()
                .orElse(null);
        String name = site == null ? null : site.selection(set.name());
        Reference subject = Stage.referenceTo(prim.path());
        if (site == null || name == null) {
            log.add(
                    set.name(),
                    Finding.of(
                                    UsdRules.NO_VARIANT,
                                    1,
                                    "No variant is selected in the set " + Words.quoted(set.name()) + " of " + prim
                                            + ", so none applies. It has " + listed(set.variants()) + ".")
                            .at(prim.location())
                            .about(subject));
        } else if (!name.isEmpty() && !name.startsWith("`")) {
            log.add(
                    set.name() + "=" + name,
                    Finding.of(
                                    UsdRules.UNKNOWN_VARIANT,
                                    1,
                                    prim + " selects " + Words.quoted(name) + " in the set " + Words.quoted(set.name())
                                            + ", which has only " + listed(set.variants()) + ". None applies.")
                            .at(site.location(Fields.VARIANT_SELECTION))
                            .about(subject));
        }
    }

    void finish() {
        for (Choices.Variant choice : stage.choices().variants()) {
            Prim prim = stage.prim(choice.prim());
            Collection<String> names = choice.prim().isRoot()
                    ? offered.getOrDefault(choice.set(), Set.of())
                    : prim == null
                            ? List.of()
                            : prim.variantSets().stream()
                                    .filter(set -> set.name().equals(choice.set()))
                                    .flatMap(set -> set.variants().stream())
                                    .toList();
            if (names.isEmpty()) {
                unused("The variant " + choice + " was chosen, but the stage has no such "
                        + (prim == null ? "prim." : "set."));
            } else if (!choice.name().isEmpty() && !names.contains(choice.name())) {
                unused("The variant " + choice + " was chosen, but that set has only " + listed(names) + ".");
            }
        }
        stage.choices().payloads().forEach((path, load) -> {
            if (stage.prim(path) == null) {
                unused(path + " was to be " + (load ? "loaded" : "unloaded") + ", but the stage has no such prim.");
            }
        });
    }

    private void unused(String message) {
        log.add(message, Finding.of(UsdRules.UNUSED_CHOICE, 1, message));
    }

    private static String listed(Collection<String> names) {
        int most = 12;
        return Words.list(Stream.concat(
                        names.stream().limit(most).map(Words::quoted),
                        names.size() > most ? Stream.of(names.size() - most + " more") : Stream.empty())
                .toList());
    }
}
