package scenelens.format.osg.graph;

import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgObject;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.reference.Reference;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Reports the parts of a file that were read past. */
final class Unread {
    private static final List<String> CALLBACKS =
            List.of("UpdateCallback", "EventCallback", "CullCallback", "DrawCallback");

    private final FindingLog findings;
    private final LongFunction<Location> places;

    Unread(FindingLog findings, LongFunction<Location> places) {
        this.findings = findings;
        this.places = places;
    }

    Location where(OsgObject object) {
        return places.apply(object.start());
    }

    void skipped(OsgObject object, @Nullable Reference subject, Noun what, String message) {
        findings.add(
                message, Finding.skipped(1, what, message).at(where(object)).about(subject));
    }

    void damaged(OsgObject object, String cause, String outcome) {
        new Malformed(where(object), cause).report(findings, outcome);
    }

    /** Reports a class that is not known whole, and the callbacks of a node or drawable. */
    void of(OsgObject object, Reference subject) {
        String name = Words.quoted(object.type().name());
        if (object.is("Unknown")) {
            skipped(
                    object,
                    subject,
                    Noun.of(name + " object"),
                    "The class " + name + " is not interpreted: it is listed, and draws nothing of its own.");
        } else if (!object.type().whole()) {
            skipped(
                    object,
                    subject,
                    Noun.of(name + " effect"),
                    "The class " + name + " is read as a plain "
                            + (object.is("Geometry")
                                    ? "Geometry, as it is stored."
                                    : "group: its effect is not shown."));
        }
        if (object.get("ReferenceFrame").text().startsWith("ABSOLUTE")) {
            skipped(
                    object,
                    subject,
                    Noun.of("absolute reference frame"),
                    "An absolute reference frame depends on the viewer, and is read as a relative one.");
        }
        for (String field : CALLBACKS) {
            OsgObject callback = object.get(field).object();
            if (callback != null) {
                skipped(
                        callback,
                        subject,
                        new Noun("animation or other callback", "animations or other callbacks"),
                        "Callbacks such as " + Words.quoted(callback.type().shortName())
                                + " are not run, so nothing is animated.");
            }
        }
    }
}
