package scenelens.format.usd;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.ArcKind;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Choices;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Site;
import scenelens.format.usd.stage.Stage;
import scenelens.format.usd.stage.VariantSet;
import scenelens.option.Settings;
import scenelens.scene.Content;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.composition.Choice;
import scenelens.scene.composition.Part;
import scenelens.scene.composition.Resolved;
import scenelens.scene.reference.Reference;
import scenelens.work.Progress;

/**
 * A prim in one place.
 *
 * @param place differs from the prim's own path below all instances but the first
 */
record PrimPart(ComposedStage owner, Prim prim, UsdPath place) implements Part {
    PrimPart child(Prim child) {
        return new PrimPart(owner, child, place.child(child.name()));
    }

    @Override
    public String name() {
        return prim.name();
    }

    @Override
    public String path() {
        return place.toString();
    }

    @Override
    public String summary() {
        List<String> words = new ArrayList<>(List.of(
                prim.isActive() ? "" : "inactive",
                prim.specifier() == Spec.Specifier.DEF ? "" : specifier(),
                prim.typeName(),
                prim.kind(),
                purpose().equals("default") ? "" : purpose(),
                prim.prototype() == null ? "" : "instance"));
        words.addAll(arcs());
        words.removeIf(String::isEmpty);
        return String.join(", ", words);
    }

    private String specifier() {
        return prim.specifier().name().toLowerCase(Locale.ROOT);
    }

    /** As authored on this prim; empty if it is not. */
    private String purpose() {
        Attribute purpose = prim.attribute("purpose");
        return purpose != null && purpose.defaultValue() instanceof Value.Text text ? text.text() : "";
    }

    private boolean isLoaded() {
        return owner.stage().choices().loads(place);
    }

    private List<String> arcs() {
        List<String> words = new ArrayList<>();
        for (ArcKind kind : ArcKind.ALL) {
            if (kind == ArcKind.VARIANT ? prim.metadata(kind.field()) != null : prim.states(kind)) {
                words.add(
                        kind == ArcKind.PAYLOAD && !isLoaded()
                                ? "unloaded payload"
                                : kind == ArcKind.VARIANT ? "variants" : kind.word());
            }
        }
        return words;
    }

    @Override
    public List<Property> properties() {
        if (place.isRoot()) {
            return List.of();
        }
        Prim prototype = prim.prototype();
        Site definition = prim.definition();
        List<Property> properties = new ArrayList<>(List.of(
                new Property("Prim", path()),
                new Property(
                        "Defined in", definition == null ? "" : owner.files().nameOf(definition.layer())),
                new Property("Model kind", prim.kind()),
                new Property("Purpose", purpose()),
                new Property("API schemas", String.join(", ", prim.apiSchemas())),
                new Property("Arcs", String.join(", ", arcs())),
                new Property(
                        "Instance like",
                        prototype == null ? "" : prototype.path().toString())));
        prim.variantSets()
                .forEach(set -> properties.add(
                        new Property("Variant " + set.name(), set.selected().isEmpty() ? "none" : set.selected())));
        properties.removeIf(property -> property.text().isEmpty());
        return properties;
    }

    @Override
    public List<String> beyondModel() {
        return customAttributes().findAny().isPresent() || prim.metadata(Fields.CUSTOM_DATA) != null
                ? List.of("custom attributes and data")
                : List.of();
    }

    /** Old programs mark transforms and primvars as custom too. */
    private Stream<Attribute> customAttributes() {
        return prim.propertyNames().stream()
                .filter(name -> !name.matches("(xformOp|primvars|inputs|outputs).*"))
                .sorted()
                .map(prim::attribute)
                .filter(Objects::nonNull)
                .filter(attribute -> attribute.hasValue()
                        && attribute.sites().stream()
                                .anyMatch(site -> site.spec().flag(Fields.CUSTOM, false)));
    }

    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) {
        List<Property> custom = new ArrayList<>();
        customAttributes()
                .forEach(attribute -> custom.add(new Property(
                        attribute.name(),
                        Optional.<Value>ofNullable(attribute.samples())
                                .or(() -> Optional.ofNullable(attribute.defaultValue()))
                                .map(Value::describe)
                                .orElse(""))));
        Optional.ofNullable(prim.metadata(Fields.CUSTOM_DATA))
                .ifPresent(data -> custom.add(new Property(Fields.CUSTOM_DATA, data.describe())));
        List<Property> settings = new ArrayList<>(List.of(
                new Property("kind", prim.kind()),
                new Property("purpose", purpose()),
                new Property("API schemas", String.join(", ", prim.apiSchemas()))));
        for (VariantSet set : prim.variantSets()) {
            settings.add(new Property("variant " + set.name(), set.selected()));
            settings.add(new Property("variants of " + set.name(), String.join(", ", set.variants())));
        }
        settings.removeIf(property -> property.text().isEmpty());
        return Stream.concat(
                        Content.ofAny(Content.Kind.CUSTOM_PROPERTIES, custom).stream(),
                        Content.ofAny(Content.Kind.SETTINGS, settings).stream())
                .toList();
    }

    @Override
    public Reference reference() {
        return Stage.referenceTo(place);
    }

    @Override
    public @Nullable PrimPart parent() {
        return place.isRoot()
                ? null
                : new PrimPart(owner, Objects.requireNonNull(owner.stage().prim(place.parent())), place.parent());
    }

    @Override
    public List<PrimPart> parts() {
        return prim.allChildren().stream().map(this::child).toList();
    }

    @Override
    public List<Choice> choices(int most, Progress progress) {
        List<Choice> choices = new ArrayList<>();
        for (PrimPart above = parent(); above != null; above = above.parent()) {
            choices.addAll(0, above.ownChoices());
        }
        choices.addAll(choicesBelow(most, progress));
        if (place.isRoot()) {
            choices.addAll(0, everywhere(choices));
        }
        return choices;
    }

    /** With this prim's own. */
    List<Choice> choicesBelow(int most, Progress progress) {
        List<Choice> choices = new ArrayList<>();
        collect(choices, most, new HashSet<>(), progress);
        return choices;
    }

    /** One choice for each set that several prims have, which switches them all. */
    private List<Choice> everywhere(List<Choice> single) {
        Map<String, List<Choice.OneOf>> byName = single.stream()
                .filter(Choice.OneOf.class::isInstance)
                .map(Choice.OneOf.class::cast)
                .collect(Collectors.groupingBy(Choice::name, TreeMap::new, Collectors.toList()));
        byName.values().removeIf(sets -> sets.size() < 2);
        List<Choice> choices = new ArrayList<>();
        byName.forEach((set, sets) -> choices.add(new Choice.OneOf(
                set,
                "everywhere",
                sets.stream()
                        .flatMap(one -> one.alternatives().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                sets.stream().map(Choice.OneOf::current).distinct().count() == 1
                        ? sets.get(0).current()
                        : "(mixed)",
                name -> StageOptions.selecting(owner.options(), new Choices.Variant(UsdPath.ROOT, set, name)))));
        return choices;
    }

    /** {@code plain} holds the prototypes that are known to have no choice below them. */
    private void collect(List<Choice> choices, int most, Set<Prim> plain, Progress progress) {
        progress.checkCancelled();
        choices.addAll(ownChoices());
        Prim prototype = prim.prototype();
        if (prototype != null && plain.contains(prototype)) {
            return;
        }
        int before = choices.size();
        for (Prim child : prim.allChildren()) {
            if (choices.size() < most && child.isActive() && child.specifier() != Spec.Specifier.CLASS) {
                child(child).collect(choices, most, plain, progress);
            }
        }
        if (prototype != null && choices.size() == before) {
            plain.add(prototype);
        }
    }

    private List<Choice> ownChoices() {
        List<Choice> choices = new ArrayList<>(0);
        Settings options = owner.options();
        for (VariantSet set : prim.variantSets()) {
            if (!set.variants().isEmpty()) {
                choices.add(new Choice.OneOf(
                        set.name(),
                        path(),
                        set.variants(),
                        set.selected(),
                        name -> StageOptions.selecting(options, new Choices.Variant(place, set.name(), name))));
            }
        }
        if (prim.hasPayload()) {
            boolean loaded = isLoaded();
            choices.add(
                    new Choice.Switch("Payload", path(), loaded, () -> StageOptions.loading(options, place, !loaded)));
        }
        return choices;
    }

    @Override
    public @Nullable Location location() {
        Site site = place.isRoot() ? null : prim.definition();
        return site == null ? null : owner.files().locate(site, null);
    }

    @Override
    public List<Resolved> resolve(@Nullable Double seconds, Progress progress) {
        Stage stage = owner.stage();
        return new Opinions(this, seconds == null ? stage.startTimeCode() : seconds * stage.timeCodesPerSecond())
                .all(progress);
    }
}
