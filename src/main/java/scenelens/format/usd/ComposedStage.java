package scenelens.format.usd;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.schema.MaterialPrim;
import scenelens.format.usd.schema.Purpose;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.option.Settings;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.composition.Choice;
import scenelens.scene.composition.Composition;
import scenelens.scene.composition.LayerUse;
import scenelens.scene.composition.Part;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.util.Words;
import scenelens.work.Progress;

/** What an asset that was read from USD states: its stage, and the choices with which that was composed. */
final class ComposedStage implements Composition {
    private static final int MOST_DESCRIBED = 1000;

    private final Stage stage;
    private final Settings options;
    private final LayerFiles files;
    private final List<LayerUse> layers;
    private boolean hasPayloads;
    private boolean hasVariants;

    ComposedStage(Stage stage, ReadContext context) {
        this.stage = stage;
        options = context.options();
        files = new LayerFiles(stage, context.file());
        layers = files.uses();
        stage.forEachPrim(prim -> {
            hasPayloads |= prim.hasPayload();
            hasVariants |= prim.metadata(Fields.VARIANT_SET_NAMES) != null;
        });
    }

    Stage stage() {
        return stage;
    }

    Settings options() {
        return options;
    }

    LayerFiles files() {
        return files;
    }

    /** For a prim that instances share, the part below the first of them. */
    PrimPart partFor(Prim prim) {
        return new PrimPart(this, prim, prim.path());
    }

    @Override
    public List<LayerUse> layers() {
        return layers;
    }

    /** A point instancer's nodes lead to prims elsewhere, so the nodes are asked and not their names. */
    @Override
    public PrimPart partOf(Asset asset, Reference reference) {
        int material = reference instanceof Reference.ToMaterial to
                ? to.material()
                : reference instanceof Reference.ToMap map ? map.material() : -1;
        if (material >= 0
                && material < asset.materials().size()
                && asset.materials().get(material).stated() instanceof MaterialPrim stated) {
            return partFor(stated.prim());
        }
        PrimPart found = partFor(stage.root());
        NodePath path = nodeOf(reference);
        for (AssetNode node : path == null ? List.<AssetNode>of() : asset.nodesOn(path)) {
            if (node.stated() instanceof PrimPart part) {
                found = part.prim().equals(found.prim().child(part.name())) ? found.child(part.prim()) : part;
            }
        }
        return found;
    }

    private static @Nullable NodePath nodeOf(Reference reference) {
        if (reference instanceof Reference.ToMany many) {
            return many.all().isEmpty() ? null : nodeOf(many.all().get(0));
        }
        ShapePath shape = Reference.shapePath(reference);
        return shape != null ? shape.node() : reference instanceof Reference.ToNode node ? node.path() : null;
    }

    @Override
    public @Nullable Part find(String text) {
        UsdPath path = UsdPath.parse(text, UsdPath.ROOT);
        Prim prim = path == null || !path.equals(path.primPath()) ? null : stage.prim(path);
        return path == null || prim == null ? null : new PrimPart(this, prim, path.withoutVariants());
    }

    @Override
    public List<Choice.Switch> switches() {
        List<Choice.Switch> switches = new ArrayList<>();
        if (hasPayloads) {
            boolean all = !stage.choices().payloads().containsValue(false);
            switches.add(new Choice.Switch(
                    "All payloads", "", all, () -> StageOptions.loading(options, UsdPath.ROOT, !all)));
        }
        for (Purpose purpose : List.of(Purpose.RENDER, Purpose.PROXY, Purpose.GUIDE)) {
            boolean shown = StageOptions.purposes(options).contains(purpose);
            switches.add(new Choice.Switch(
                    Words.capitalised(purpose.word()),
                    "",
                    shown,
                    () -> StageOptions.showing(options, purpose, !shown)));
        }
        return switches;
    }

    @Override
    public Settings asAuthored() {
        return options.without(StageOptions.ALL);
    }

    @Override
    public @Nullable List<String> lines(Path file) throws IOException {
        return files.lines(file);
    }

    @Override
    public @Nullable Part partAt(Location location) {
        Layer layer = files.layerAt(location.file());
        if (layer == null) {
            return null;
        }
        Spec spec = layer.form() == Layer.Form.CRATE
                ? layer.spec(
                        layer.printed().specAt((int) location.line()).path().primPath())
                : lastPrimBefore(layer, layer.root(), location.line());
        List<Prim> users = new ArrayList<>();
        stage.forEachPrim(prim -> {
            if (prim.sites().stream().anyMatch(site -> site.spec().equals(spec))) {
                users.add(prim);
            }
        });
        return users.stream()
                .filter(Prim::isInScene)
                .findFirst()
                .or(() -> users.stream().findFirst())
                .map(this::partFor)
                .orElse(null);
    }

    /** The prim or variant that has the last statement up to a line. */
    private static Spec lastPrimBefore(Layer layer, Spec spec, long line) {
        Comparator<Spec> byLine = Comparator.comparingInt(member -> layer.line(member, null));
        return Stream.concat(Stream.of(spec.children(), spec.properties()), spec.variantSets().values().stream())
                .flatMap(members -> members.values().stream())
                .filter(member -> layer.line(member, null) <= line)
                .max(byLine)
                .filter(member -> !member.path().isProperty())
                .map(member -> lastPrimBefore(layer, member, line))
                .orElse(spec);
    }

    @Override
    public List<Property> properties() {
        List<Property> properties = new ArrayList<>(List.of(
                new Property("Layers", Words.grouped(layers.size())),
                new Property("Prims", Words.grouped(stage.primCount()))));
        stage.rootLayer().root().fields().forEach((field, value) -> {
            if (!field.equals(Fields.SUB_LAYER_OFFSETS)) {
                properties.add(new Property(
                        Fields.word(field), value instanceof Value.Text text ? text.text() : value.describe()));
            }
        });
        return properties;
    }

    @Override
    public List<String> beyondModel() {
        return Stream.of(
                        layers.size() > 1 ? "the division into layers" : "",
                        hasVariants ? "the variants that are not selected" : "")
                .filter(words -> !words.isEmpty())
                .toList();
    }

    /** The section of {@code info}. Variants and payloads are listed in the words that the flags take. */
    Map<String, Object> describe(Progress progress) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("prims", stage.primCount());
        Optional.ofNullable(stage.rootLayer().defaultPrim())
                .ifPresent(path -> facts.put("defaultPrim", path.toString()));
        facts.put("upAxis", stage.upAxis().name());
        facts.put("metersPerUnit", stage.metersPerUnit());
        facts.put("timeCodesPerSecond", stage.timeCodesPerSecond());
        if (stage.hasTimeRange()) {
            facts.put("timeCodes", new double[] {stage.startTimeCode(), stage.endTimeCode()});
        }
        facts.put(
                "layers",
                layers.stream()
                        .filter(layer -> layer.file() != null)
                        .map(LayerUse::name)
                        .toList());
        List<Map<String, Object>> sets = new ArrayList<>();
        List<String> payloads = new ArrayList<>();
        for (Choice choice : hasPayloads || hasVariants
                ? partFor(stage.root()).choicesBelow(MOST_DESCRIBED, progress)
                : List.<Choice>of()) {
            if (choice instanceof Choice.OneOf set) {
                Map<String, Object> entry = new LinkedHashMap<>();
                entry.put("prim", set.where());
                entry.put("name", set.name());
                entry.put("selected", set.current());
                entry.put("variants", set.alternatives());
                sets.add(entry);
            } else {
                payloads.add(choice.where());
            }
        }
        facts.put("variantSets", sets);
        facts.put("payloads", payloads);
        return facts;
    }
}
