package scenelens.format.usd.review;

import java.util.List;
import java.util.Set;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Layers;
import scenelens.format.usd.layer.Resolution;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.ArcKind;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Site;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdRules;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Names the opinions on a prim that do not reach the picture, or lead nowhere. */
final class PrimReview {
    /** What value clips were called before they had sets. */
    private static final String OLD_CLIPS = "clipAssetPaths";

    /** The files that these name are looked for when materials and volumes are made. */
    private static final Set<String> READ_BY_SCHEMAS = Set.of("Shader", "Material", "NodeGraph", "OpenVDBAsset");

    private final Layers layers;
    private final FindingLog log;

    PrimReview(Layers layers, FindingLog log) {
        this.layers = layers;
        this.log = log;
    }

    void visit(Prim prim) {
        for (Site site : prim.sites()) {
            Spec spec = site.spec();
            for (String field : List.of(Fields.CLIPS, OLD_CLIPS)) {
                if (spec.field(field) != null) {
                    add(
                            "clips",
                            prim,
                            site.location(field),
                            Finding.of(
                                            UsdRules.NOT_COMPOSED,
                                            1,
                                            prim + " takes values from value clips, which are not read."
                                                    + " It and the prims below it lack that animation, and any shape that only the clips give.")
                                    .leavingOut(new Noun("set of value clips", "sets of value clips")));
                }
            }
            if (spec.field(Fields.RELOCATES) instanceof Value.Relocates relocates
                    && !relocates.moves().isEmpty()) {
                add("relocates", prim, site.location(Fields.RELOCATES), relocated(relocates, site.layer()));
            }
            for (Spec property : spec.properties().values()) {
                property(prim, site, property);
            }
        }
    }

    static Finding relocated(Value.Relocates relocates, Layer layer) {
        return Finding.of(
                        UsdRules.NOT_COMPOSED,
                        relocates.moves().size(),
                        layer.file().name() + " relocates "
                                + relocates.moves().get(0).from()
                                + ", which is not done. Such prims stay where they were, without the transforms and opinions of their new place.")
                .leavingOut(Noun.of("relocate"));
    }

    private void property(Prim prim, Site site, Spec property) {
        Value fixed = property.field(Fields.DEFAULT);
        if (property.field(Fields.SPLINE) != null) {
            add(
                    "spline",
                    prim,
                    site.layer().location(property, Fields.SPLINE),
                    Finding.of(
                                    UsdRules.NOT_COMPOSED,
                                    1,
                                    prim.path().property(property.name())
                                            + " is animated by a spline, which is not evaluated. It keeps its default.")
                            .leavingOut(Noun.of("animation spline")));
        } else if (Value.Unread.ARRAY_EDIT.equals(fixed)) {
            add(
                    "edit",
                    prim,
                    site.layer().location(property, Fields.DEFAULT),
                    Finding.of(
                                    UsdRules.NOT_COMPOSED,
                                    1,
                                    prim.path().property(property.name())
                                            + " has an array edit, which is not applied. The weaker array is shown.")
                            .leavingOut(Noun.of("array edit")));
        }
        if (fixed instanceof Value.Text text
                && text.type() == Value.TextType.ASSET
                && !READ_BY_SCHEMAS.contains(prim.typeName())) {
            asset(prim, site, property, text.text());
        }
        if (site.arc().kind() != ArcKind.LOCAL) {
            targets(
                    prim,
                    site,
                    property,
                    property.kind() == Spec.Kind.RELATIONSHIP ? Fields.TARGET_PATHS : Fields.CONNECTION_PATHS);
        }
    }

    /** Such as the picture of a dome light. Names with a placeholder or an expression stand for no one file. */
    private void asset(Prim prim, Site site, Spec property, String name) {
        Attribute attribute = prim.attribute(property.name());
        Site winner = attribute == null ? null : attribute.winner();
        if (winner == null
                || !winner.spec().equals(property)
                || name.isEmpty()
                || name.contains("<")
                || name.startsWith("`")) {
            return;
        }
        String what = prim.path().property(property.name()) + " names " + Words.quoted(name);
        Location where = site.layer().location(property, Fields.DEFAULT);
        Resolution found = layers.resolve(name, site.layer().file());
        if (Layers.isAbsolute(name)) {
            add(name, prim, where, Finding.of(UsdRules.ABSOLUTE_PATH, 1, what + ", which is an absolute path."));
        }
        if (found.file() == null && found.problem() != Resolution.Problem.URL) {
            add(
                    name,
                    prim,
                    where,
                    Finding.of(
                            FileRules.MISSING_REFERENCE,
                            1,
                            what
                                    + (found.tried().isEmpty()
                                            ? ", which lies outside its package."
                                            : ", which was not found. Tried " + Words.list(found.tried()) + ".")));
        }
    }

    private void targets(Prim prim, Site site, Spec property, String field) {
        if (!(property.field(field) instanceof Value.Paths paths)) {
            return;
        }
        for (UsdPath target : paths.edits().apply(List.of())) {
            if (site.arc().toStage(target) == null && !isReplaced(prim, site, property.name(), field)) {
                add(
                        site.layer() + " " + target,
                        prim,
                        site.layer().location(property, field),
                        Finding.of(
                                UsdRules.TARGET_OUTSIDE,
                                1,
                                prim.path().property(property.name()) + " names <" + target + "> in "
                                        + site.layer().file().name()
                                        + ", which lies outside the prim that is brought in, so it is dropped. Move it below that prim."));
            }
        }
    }

    private static boolean isReplaced(Prim prim, Site weaker, String name, String field) {
        return prim.sites().stream()
                .takeWhile(site -> !site.equals(weaker))
                .map(site -> site.spec().properties().get(name))
                .anyMatch(spec -> spec != null
                        && spec.field(field) instanceof Value.Paths paths
                        && paths.edits().explicit() != null);
    }

    private void add(String kind, Prim prim, Location where, Finding finding) {
        log.add(kind, finding.at(where).about(Stage.referenceTo(prim.path())));
    }
}
