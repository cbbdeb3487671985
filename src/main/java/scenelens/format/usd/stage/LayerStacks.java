package scenelens.format.usd.stage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.Layers;
import scenelens.format.usd.layer.Link;
import scenelens.format.usd.layer.Resolution;
import scenelens.format.usd.layer.UsdFile;
import scenelens.format.usd.layer.UsdPath;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.UsdRules;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Finds and opens the layers that others name, and reports those that cannot be had. */
final class LayerStacks {
    private record Request(String asset, Layer from) {}

    /** {@code layer} is null after a failure, which {@code fault} then tells of. */
    private record Outcome(@Nullable Layer layer, @Nullable Finding fault) {}

    private final Layers layers;
    private final Faults faults;
    private final Budget budget;
    private final Map<Request, Resolution> resolutions = new HashMap<>();
    private final Map<Request, Outcome> outcomes = new HashMap<>();
    private final Map<Layer, LayerStack> stacks = new HashMap<>();
    private final Set<Layer> met = new HashSet<>();
    private final List<NamedLayer> named = new ArrayList<>();

    LayerStacks(Layer root, Layers layers, Faults faults, Budget budget) {
        this.layers = layers;
        this.faults = faults;
        this.budget = budget;
        met.add(root);
        named.add(new NamedLayer(root.file().name(), root, "", null, List.of()));
    }

    List<NamedLayer> named() {
        return List.copyOf(named);
    }

    /** A name that is the same for one file from whichever layer it is named, so that list edits can match it. */
    String anchored(String asset, Layer from) {
        UsdFile file =
                asset.isEmpty() ? null : resolve(new Request(asset, from)).file();
        return file == null ? asset : file.toString();
    }

    private Resolution resolve(Request request) {
        return resolutions.computeIfAbsent(request, key -> layers.resolve(key.asset, key.from.file()));
    }

    /** The layer that {@code from} names, or null after a finding about {@code prim}. */
    @Nullable
    Layer open(String asset, String role, Layer from, Location where, UsdPath prim) {
        Outcome outcome = outcomes.computeIfAbsent(new Request(asset, from), request -> {
            Outcome first = read(request, role, where);
            if (first.layer == null || met.add(first.layer)) {
                named.add(new NamedLayer(
                        asset, first.layer, role, from, resolve(request).tried()));
            }
            return first;
        });
        if (outcome.fault != null) {
            faults.add(asset, outcome.fault, where, prim);
        }
        return outcome.layer;
    }

    private Outcome read(Request request, String role, Location where) {
        String what = "The " + role + " " + Words.quoted(request.asset);
        if (Faults.isExpression(request.asset)) {
            return failed(UsdRules.NOT_COMPOSED, what + " is a variable expression, which is not evaluated.");
        }
        Resolution found = resolve(request);
        if (Layers.isAbsolute(request.asset)) {
            faults.add(
                    request.asset,
                    Finding.of(
                            UsdRules.ABSOLUTE_PATH,
                            1,
                            what + " is an absolute path. Name it from the folder of "
                                    + request.from.file().name() + "."),
                    where,
                    UsdPath.ROOT);
        }
        UsdFile file = found.file();
        if (file == null) {
            return switch (found.problem()) {
                case URL -> failed(UsdRules.NOT_COMPOSED, what + " is a URL or network path, which is never opened.");
                case OUTSIDE_PACKAGE ->
                    failed(UsdRules.UNRESOLVED_LAYER, what + " lies outside its package, and is not opened.");
                case NONE, MISSING ->
                    failed(
                            UsdRules.UNRESOLVED_LAYER,
                            what + " was not found. Tried " + Words.list(found.tried()) + ".");
            };
        } else if (file.extension().equals("mtlx")) {
            return new Outcome(
                    null,
                    Finding.of(
                                    UsdRules.NOT_COMPOSED,
                                    1,
                                    what
                                            + " is MaterialX, which is not read. What uses its materials is drawn without them.")
                            .leavingOut(Noun.of("MaterialX file")));
        }
        try {
            Layer layer = layers.read(file);
            if (found.guessed()) {
                faults.add(
                        request.asset,
                        Finding.of(
                                FileRules.PATH_GUESSED,
                                1,
                                what + " is not there as written, so " + file
                                        + " is used. Other programs may not find it."),
                        where,
                        UsdPath.ROOT);
            }
            return new Outcome(layer, null);
        } catch (IOException e) {
            return file.extension().startsWith("usd")
                    ? failed(UsdRules.UNRESOLVED_LAYER, what + " cannot be read: " + FileException.explain(e) + ".")
                    : failed(
                            UsdRules.NOT_COMPOSED,
                            what + " is no USD layer, and other formats are not read into a stage.");
        }
    }

    private static Outcome failed(Rule rule, String message) {
        return new Outcome(
                null,
                Finding.of(rule, 1, message + " What it holds is missing from the stage.")
                        .leavingOut(Noun.of("unread layer")));
    }

    LayerStack of(Layer root) throws FileException {
        LayerStack stack = stacks.get(root);
        if (stack == null) {
            List<LayerStack.Entry> entries = new ArrayList<>();
            collect(root, LayerOffset.IDENTITY, new HashSet<>(), entries);
            stack = new LayerStack(entries);
            stacks.put(root, stack);
        }
        return stack;
    }

    private void collect(Layer layer, LayerOffset offset, Set<Layer> above, List<LayerStack.Entry> entries)
            throws FileException {
        budget.sublayer(above.size(), entries.size());
        entries.add(new LayerStack.Entry(layer, offset));
        above.add(layer);
        Location where = layer.location(layer.root(), Fields.SUB_LAYERS);
        for (Link link : layer.sublayers()) {
            Layer sublayer = link.asset().isEmpty() ? null : open(link.asset(), "sublayer", layer, where, UsdPath.ROOT);
            if (sublayer != null && above.contains(sublayer)) {
                faults.add(
                        link.asset(),
                        Finding.of(
                                UsdRules.ARC_CYCLE,
                                1,
                                layer.file().name() + " has the sublayer " + Words.quoted(link.asset())
                                        + ", which leads back to it. That entry is left out."),
                        where,
                        UsdPath.ROOT);
            } else if (sublayer != null) {
                collect(sublayer, offset.after(timing(link, layer, sublayer, where)), above, entries);
            }
        }
        above.remove(layer);
    }

    /** Takes the time codes of {@code to} to those of {@code from}, which names it. */
    LayerOffset timing(Link link, Layer from, Layer to, Location where) {
        LayerOffset offset = link.offset();
        if (!Double.isFinite(offset.offset() + offset.scale() + offset.inverse().scale()) || offset.scale() < 0) {
            faults.add(
                    link.asset(),
                    Finding.of(
                            UsdRules.BAD_ARC,
                            1,
                            "The time offset for " + to.file().name() + " has the scale "
                                    + Words.number(offset.scale()) + " and the offset " + Words.number(offset.offset())
                                    + ". It is ignored: the scale must be above 0, and both finite."),
                    where,
                    UsdPath.ROOT);
            offset = LayerOffset.IDENTITY;
        }
        double rate = from.timeCodesPerSecond() / to.timeCodesPerSecond();
        return rate == 1 ? offset : offset.after(new LayerOffset(0, rate));
    }
}
