package scenelens.format.usd.stage;

import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdRules;
import scenelens.util.Noun;

/** Turns what goes wrong in composing into findings about prims. */
final class Faults {
    private final FindingLog log;

    Faults(FindingLog log) {
        this.log = log;
    }

    /** Whether a name is written as a variable expression, between backticks. */
    static boolean isExpression(String text) {
        return text.length() > 1 && text.startsWith("`") && text.endsWith("`");
    }

    /** Findings of one rule and {@code kind} fold into one. */
    void add(String kind, Finding finding, @Nullable Location where, UsdPath prim) {
        log.add(kind, finding.at(where).about(Stage.referenceTo(prim)));
    }

    void cycle(Arc.Statement arc, UsdPath prim) {
        String target = arc.stack().root().file().name() + " <" + arc.target() + ">";
        add(
                target,
                Finding.of(
                        UsdRules.ARC_CYCLE,
                        1,
                        "The " + arc.kind().word() + " arc to " + target + " leads " + prim
                                + " back to itself, or to a prim above or below itself. It is left out."),
                where(arc.stated(), arc.kind()),
                prim);
    }

    void notAPrim(ArcKind kind, UsdPath target, Site stated, UsdPath prim) {
        add(
                target.toString(),
                Finding.of(
                        UsdRules.BAD_ARC,
                        1,
                        "The " + kind.word() + " arc of " + prim + " names <" + target
                                + ">, which is not the path of a prim. It is left out."),
                where(stated, kind),
                prim);
    }

    void noDefaultPrim(ArcKind kind, Layer layer, Site stated, UsdPath prim) {
        add(
                layer.toString(),
                Finding.of(
                                UsdRules.UNRESOLVED_PRIM,
                                1,
                                "The " + kind.word() + " of " + prim + " names no prim, and "
                                        + layer.file().name()
                                        + " has no default prim, so it brings nothing. Give the one or the other.")
                        .leavingOut(Noun.of("unresolved reference")),
                where(stated, kind),
                prim);
    }

    void noSuchPrim(Arc arc, UsdPath prim) {
        String target = arc.layer().file().name() + " <" + arc.target + ">";
        add(
                target,
                Finding.of(
                                UsdRules.UNRESOLVED_PRIM,
                                1,
                                "The " + arc.kind.word() + " of " + prim + " names " + target
                                        + ", but no such prim is there, so it brings nothing.")
                        .leavingOut(Noun.of("unresolved reference")),
                where(arc.stated, arc.kind),
                prim);
    }

    /** {@code site} speaks of an instance, but does not come through one of the arcs that make it one. */
    void belowInstance(Site site, UsdPath instance) {
        for (Spec child : site.spec().children().values()) {
            add(
                    "instance",
                    Finding.of(
                            UsdRules.DANGLING_OVER,
                            1,
                            "What " + site.layer().file().name() + " says about " + instance.child(child.name())
                                    + " has no effect, because " + instance
                                    + " is an instance. Turn instanceable off there."),
                    site.with(child).location(null),
                    instance);
        }
    }

    private static @Nullable Location where(@Nullable Site stated, ArcKind kind) {
        return stated == null ? null : stated.location(kind.field());
    }
}
