package scenelens.format.usd.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Relationship;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Takes the findings on one prim. Those of a rule and kind fold into one, which names the first prim. */
record Report(@Nullable FindingLog log, Prim prim, UsdPath path) {
    /** For times other than the start, which are worked out when nobody listens. */
    Report silent() {
        return new Report(null, prim, path);
    }

    /** For another prim that this one makes use of. */
    Report on(Prim other) {
        return new Report(log, other, other.path());
    }

    /** {@code message} follows the prim's path. */
    void add(Rule rule, String kind, String property, String message) {
        add(kind, property, Finding.of(rule, 1, path + message));
    }

    void skipped(Noun what, String property, String message) {
        add(what.singular(), property, Finding.skipped(1, what, path + message));
    }

    void add(String kind, String property, Finding finding) {
        if (log != null) {
            log.add(kind, finding.at(location(property)).about(Stage.referenceTo(path)));
        }
    }

    void wrongLength(String name, long has, long needs, String ofWhat, String outcome) {
        add(
                UsdSchemaRules.PRIMVAR_LENGTH,
                name,
                name,
                "." + name + " has " + Words.count(has, "value") + ", but needs " + Words.grouped(needs) + " " + ofWhat
                        + ". " + outcome);
    }

    /** The prim that a relationship names, if it is of the right kind. */
    @Nullable
    Prim target(Stage stage, String property, UsdPath target, String typeName, String outcome) {
        Prim found = stage.prim(target);
        if (found != null && found.isActive() && found.typeName().equals(typeName)) {
            return found;
        }
        add(
                UsdSchemaRules.DANGLING_BINDING,
                property + target.name(),
                property,
                "." + property + " names <" + target + ">, which "
                        + (found == null
                                ? "is not on the stage"
                                : found.isActive() ? "is no " + typeName : "is inactive")
                        + ". " + outcome);
        return null;
    }

    /** Reports animation that the model has no place for. */
    void still(List<Attribute> varying) {
        for (Attribute attribute : varying) {
            skipped(
                    new Noun(
                            "animated property of a camera, light or material",
                            "animated properties of cameras, lights or materials"),
                    attribute.name(),
                    "." + attribute.name() + " changes over time, but keeps its value at the start.");
        }
    }

    private @Nullable Location location(String property) {
        Attribute attribute = prim.attribute(property);
        Relationship relationship = prim.relationship(property);
        return attribute != null
                ? attribute.location()
                : relationship != null ? relationship.location() : prim.location();
    }
}
