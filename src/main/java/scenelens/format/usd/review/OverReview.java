package scenelens.format.usd.review;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.ArcKind;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdRules;

/**
 * Finds the {@code over}s that hit nothing. An {@code over} is also the usual way to keep prototypes and the targets of
 * arcs out of the picture, and one that serves so is left alone.
 */
final class OverReview {
    private final Stage stage;
    private final FindingLog log;
    private final List<Prim> undefined = new ArrayList<>();

    OverReview(Stage stage, FindingLog log) {
        this.stage = stage;
        this.log = log;
    }

    void visit(Prim prim) {
        if (prim.specifier() == Spec.Specifier.OVER
                && Objects.requireNonNull(prim.parent()).isInScene()
                && !prim.path().equals(stage.rootLayer().defaultPrim())
                && !awaitsPayload(prim)) {
            undefined.add(prim);
        }
    }

    private boolean awaitsPayload(Prim prim) {
        Prim parent = prim.parent();
        return parent != null && ((prim.hasPayload() && !stage.choices().loads(prim.path())) || awaitsPayload(parent));
    }

    void finish() {
        if (undefined.isEmpty()) {
            return;
        }
        Set<Spec> used = new HashSet<>();
        Set<UsdPath> instanced = new HashSet<>();
        stage.forEachPrim(prim -> {
            if (prim.isInScene() || prim.specifier() == Spec.Specifier.CLASS) {
                prim.sites().stream()
                        .filter(site -> site.arc().kind() != ArcKind.LOCAL)
                        .forEach(site -> used.add(site.spec()));
                prim.targets("prototypes").forEach(target -> instanced.addAll(target.prefixes()));
            }
        });
        for (Prim prim : undefined) {
            if (!instanced.contains(prim.path()) && !serves(prim, used)) {
                log.add(
                        prim.sites().stream()
                                .limit(1)
                                .map(site -> site.layer() + " " + site.spec())
                                .collect(Collectors.joining()),
                        Finding.of(
                                        UsdRules.DANGLING_OVER,
                                        1,
                                        "No layer defines " + prim
                                                + ", so the over on it and all below it have no effect.")
                                .at(prim.location())
                                .about(Stage.referenceTo(prim.path().parent())));
            }
        }
    }

    private static boolean serves(Prim prim, Set<Spec> used) {
        return prim.sites().stream().anyMatch(site -> used.contains(site.spec()))
                || (prim.prototype() == null && prim.allChildren().stream().anyMatch(child -> serves(child, used)));
    }
}
