package scenelens.format.usd;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.ListOp;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.TimeSamples;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Arc;
import scenelens.format.usd.stage.ArcKind;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Site;
import scenelens.format.usd.stage.VariantSet;
import scenelens.scene.composition.Resolved;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Puts into words what each layer says about one prim, and what that comes to at one time. */
final class Opinions {
    /** Shown in the row of the prim or the property itself, or in rows of their own. */
    private static final Set<String> NO_METADATA = Set.of(
            Fields.SPECIFIER,
            Fields.TYPE_NAME,
            Fields.CUSTOM,
            Fields.VARIABILITY,
            Fields.DEFAULT,
            Fields.TIME_SAMPLES,
            Fields.TARGET_PATHS,
            Fields.CONNECTION_PATHS,
            Fields.VARIANT_SELECTION,
            Fields.SUB_LAYER_OFFSETS);

    private final PrimPart part;
    private final Prim prim;
    private final LayerFiles files;
    private final double timeCode;
    private final List<Resolved> rows = new ArrayList<>();

    Opinions(PrimPart part, double timeCode) {
        this.part = part;
        this.timeCode = timeCode;
        prim = part.prim();
        files = part.owner().files();
    }

    List<Resolved> all(Progress progress) {
        if (!part.place().isRoot()) {
            definition();
        }
        prim.variantSets().forEach(this::selection);
        metadata("", prim.sites());
        for (String name : new TreeSet<>(prim.propertyNames())) {
            progress.checkCancelled();
            Optional.ofNullable(prim.attribute(name)).ifPresent(this::attribute);
            Optional.ofNullable(prim.relationship(name)).ifPresent(relationship -> {
                paths(name, relationship.sites(), Fields.TARGET_PATHS, relationship.targets());
                metadata(name, relationship.sites());
            });
        }
        return rows;
    }

    private void definition() {
        rows.add(new Resolved(
                "(prim)",
                declared(prim.specifier(), prim.typeName()),
                prim.sites().stream()
                        .map(site -> opinion(
                                site,
                                null,
                                site.spec().kind() == Spec.Kind.VARIANT
                                        ? "variant"
                                        : declared(
                                                site.spec().specifier(),
                                                site.spec().typeName()),
                                site.equals(prim.definition()) ? Resolved.Effect.DECIDES : Resolved.Effect.ADDS))
                        .toList()));
    }

    private static String declared(Spec.Specifier specifier, String type) {
        return (specifier.name().toLowerCase(Locale.ROOT) + " " + type).strip();
    }

    private void selection(VariantSet set) {
        List<Resolved.Opinion> opinions = new ArrayList<>();
        boolean chosen = part.owner().stage().choices().selects(part.place(), set);
        for (Site site : prim.sites()) {
            String name = site.selection(set.name());
            if (name != null) {
                opinions.add(opinion(site, Fields.VARIANT_SELECTION, name, deciding(!chosen && opinions.isEmpty())));
            }
        }
        rows.add(new Resolved(
                "(variant " + set.name() + ")",
                (set.selected().isEmpty() ? "none" : set.selected()) + (chosen ? ", by your choice" : ""),
                opinions));
    }

    private void metadata(String property, List<Site> sites) {
        Set<String> fields = new TreeSet<>();
        sites.forEach(site -> fields.addAll(site.spec().fields().keySet()));
        fields.removeAll(NO_METADATA);
        for (String field : fields) {
            List<Resolved.Opinion> opinions = edits(sites, field);
            String value = opinions.stream()
                    .filter(opinion -> opinion.effect() != Resolved.Effect.OVERRIDDEN)
                    .map(Resolved.Opinion::value)
                    .collect(Collectors.joining("; "));
            rows.add(new Resolved(
                    (property + " (" + Fields.word(field) + ")").strip(),
                    value.isEmpty() ? "not set" : value,
                    opinions));
        }
    }

    /**
     * The opinions on a field. Edits of a list and dictionaries let weaker opinions through. A whole list of arcs hides
     * only those of its own layer stack, and what a sublayer says of the stage counts for nothing.
     */
    private List<Resolved.Opinion> edits(List<Site> sites, String field) {
        List<Resolved.Opinion> opinions = new ArrayList<>();
        boolean perStack = ArcKind.ALL.stream().anyMatch(kind -> kind.field().equals(field));
        Site closing = null;
        for (Site site : sites) {
            Value value = site.spec().field(field);
            if (value == null) {
                continue;
            }
            boolean hidden = site.spec().kind() == Spec.Kind.ROOT
                    ? !field.equals(Fields.SUB_LAYERS) && !site.equals(sites.get(0))
                    : closing != null && (!perStack || closing.arc().equals(site.arc()));
            opinions.add(opinion(
                    site,
                    field,
                    value.describe(),
                    hidden
                            ? Resolved.Effect.OVERRIDDEN
                            : opinions.isEmpty() ? Resolved.Effect.DECIDES : Resolved.Effect.ADDS));
            closing = hidden || letsThrough(value) ? closing : site;
        }
        return opinions;
    }

    private static boolean letsThrough(Value value) {
        ListOp<?> edits = value instanceof Value.Paths paths
                ? paths.edits()
                : value instanceof Value.Names names
                        ? names.edits()
                        : value instanceof Value.Links links
                                ? links.edits()
                                : value instanceof Value.Integers integers ? integers.edits() : null;
        return edits == null ? value instanceof Value.Dictionary : edits.explicit() == null;
    }

    private void attribute(Attribute attribute) {
        Site winner = attribute.winner();
        List<Resolved.Opinion> opinions = new ArrayList<>();
        for (Site site : attribute.sites()) {
            Value fixed = site.spec().field(Fields.DEFAULT);
            boolean sampled =
                    site.spec().field(Fields.TIME_SAMPLES) instanceof TimeSamples samples && samples.size() > 0;
            boolean wins = site.equals(winner);
            if (sampled) {
                Attribute alone = new Attribute(List.of(site));
                opinions.add(opinion(
                        site, Fields.TIME_SAMPLES, valueOf(alone), deciding(wins && attribute.samples() != null)));
            }
            if (fixed != null) {
                opinions.add(
                        opinion(site, Fields.DEFAULT, fixed.describe(), deciding(wins && attribute.samples() == null)));
            }
        }
        boolean connected = attribute.metadata(Fields.CONNECTION_PATHS) != null;
        if (opinions.isEmpty() && !connected) {
            opinions.add(opinion(attribute.sites().get(0), null, "declared only", Resolved.Effect.DECIDES));
        }
        if (!opinions.isEmpty()) {
            rows.add(new Resolved(attribute.name(), valueOf(attribute), opinions));
        }
        if (connected) {
            paths(attribute.name() + ".connect", attribute.sites(), Fields.CONNECTION_PATHS, attribute.connections());
        }
        metadata(attribute.name(), attribute.sites());
    }

    private String valueOf(Attribute attribute) {
        try {
            Value value = attribute.at(timeCode);
            String text = value != null ? value.describe() : attribute.winner() == null ? "no value" : "None";
            double[] times = attribute.times();
            return times.length == 0
                    ? text
                    : text + " at " + Words.number(timeCode) + ", of " + Words.count(times.length, "sample") + " from "
                            + Words.number(times[0]) + " to " + Words.number(times[times.length - 1]);
        } catch (UncheckedIOException e) {
            return "cannot be read: " + FileException.explain(e);
        }
    }

    private void paths(String name, List<Site> sites, String field, List<UsdPath> paths) {
        rows.add(new Resolved(
                name,
                paths.isEmpty()
                        ? "no target"
                        : paths.stream().map(path -> "<" + here(path) + ">").collect(Collectors.joining(", ")),
                edits(sites, field)));
    }

    /** What instances share has the paths of the first of them. */
    private UsdPath here(UsdPath path) {
        UsdPath own = prim.path();
        UsdPath place = part.place();
        while (!own.isRoot() && !place.isRoot() && !path.startsWith(own)) {
            own = own.parent();
            place = place.parent();
        }
        return own.isRoot() || place.isRoot() ? path : path.replacePrefix(own, place);
    }

    private static Resolved.Effect deciding(boolean decides) {
        return decides ? Resolved.Effect.DECIDES : Resolved.Effect.OVERRIDDEN;
    }

    private Resolved.Opinion opinion(Site site, @Nullable String field, String value, Resolved.Effect effect) {
        return new Resolved.Opinion(value, way(site), effect, files.nameOf(site.layer()), files.locate(site, field));
    }

    private static String way(Site site) {
        List<String> steps = new ArrayList<>();
        for (Arc arc = site.arc(); arc != null && arc.kind() != ArcKind.LOCAL; arc = arc.parent()) {
            steps.add(0, step(arc));
        }
        if (!site.layer().equals(site.arc().layer())) {
            steps.add("sublayer");
        }
        LayerOffset offset = site.offset();
        return (steps.isEmpty() ? "local" : String.join(" > ", steps))
                + (offset.isIdentity()
                        ? ""
                        : " (offset " + Words.number(offset.offset()) + ", scale " + Words.number(offset.scale())
                                + ")");
    }

    private static String step(Arc arc) {
        return switch (arc.kind()) {
            case VARIANT ->
                "variant " + arc.variant().name() + "=" + arc.variant().selection();
            case REFERENCE, PAYLOAD ->
                arc.kind().word() + " " + arc.layer().file().name() + "<" + arc.target() + ">";
            case LOCAL, INHERIT, SPECIALIZE ->
                (arc.isImplied() ? "implied " : "") + arc.kind().word() + " <" + arc.target() + ">";
        };
    }
}
