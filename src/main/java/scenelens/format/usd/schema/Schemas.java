package scenelens.format.usd.schema;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.Conventions;
import scenelens.scene.Stated;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Skin;
import scenelens.util.Noun;
import scenelens.util.Words;

/**
 * Turns a stage into an asset, as it is at its start time. Nodes are named and nested as the prims are; joints and the
 * points of an instancer are further children. Instances share their nodes.
 */
public final class Schemas {
    private static final String VISIBILITY = "visibility";

    private static final int BATCH = 256;

    private final Stage stage;
    private final Set<Purpose> purposes;
    private final Function<Prim, Stated> stated;
    private final ReadContext context;
    private final Materials materials;
    private final StageMotion motion;
    private final Shapes shapes;
    private final Place root;
    private final long primCount;
    private final Map<UsdPath, Placed> placed = new HashMap<>();
    private final Set<UsdPath> unfinished = new HashSet<>();
    private final Map<Shared, Children> shared = new HashMap<>();
    private final Map<Prim, Boolean> shareable = new HashMap<>();
    private final Map<UsdPath, Skeleton> skeletons = new LinkedHashMap<>();
    private int blendShapes;
    private long nodes;

    private record Placed(AssetNode node, boolean visible) {}

    private record Shared(Prim prototype, Place.Inherited inherited) {}

    private Schemas(Stage stage, Set<Purpose> purposes, Function<Prim, Stated> stated, ReadContext context) {
        this.stage = stage;
        this.purposes = purposes;
        this.stated = stated;
        this.context = context;
        materials = new Materials(stage, context);
        motion = new StageMotion(stage);
        shapes = new Shapes(stage, context, materials, motion, this::skeleton);
        root = Place.root(stage);
        primCount = stage.primCount();
    }

    /**
     * Reads what can be read, and reports the rest to the context's findings.
     *
     * @param purposes prims of any other get nodes without shapes
     * @param stated what a prim's node is to state
     */
    public static Asset asset(Stage stage, Set<Purpose> purposes, Function<Prim, Stated> stated, ReadContext context)
            throws IOException {
        try {
            return new Schemas(stage, purposes, stated, context).build();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private Asset build() throws FileException {
        Limits.check("the number of placed prims", primCount, context.limits().placements());
        AssetNode.Builder top = children(root).addTo(AssetNode.builder("", AssetNode.WHOLE_FILE));
        List<Skin> skins = skeletons.values().stream()
                .flatMap(skeleton -> skeleton.skins().stream())
                .toList();
        return Asset.of(
                        context.file(),
                        "usd",
                        top.rig(new Rig(skins, motion.clips(), blendShapes, false))
                                .build(),
                        materials.toList(),
                        new Conventions(
                                stage.upAxis(),
                                stage.metersPerUnit(),
                                0,
                                Conventions.UvOrigin.BOTTOM_LEFT,
                                false,
                                false))
                .withCompanions(shapes.files());
    }

    private void count(long more) throws FileException {
        nodes += more;
        Limits.check("the number of nodes", nodes, context.limits().placements());
        context.progress().step(Math.min(nodes, primCount), primCount);
    }

    private Placed node(Place place) throws FileException {
        Placed known = placed.get(place.path());
        if (known != null) {
            return known;
        }
        count(1);
        unfinished.add(place.path());
        Limits.check(
                "the nesting of prims and prototypes",
                unfinished.size(),
                context.limits().nesting());
        Prim prim = place.prim();
        Values values = new Values(prim, stage.startTimeCode());
        Report report = new Report(context.findings(), prim, place.path());
        NodeKey key = new NodeKey(prim.name());
        AssetNode.Builder node = AssetNode.builder(prim.name(), prim.typeName())
                .stated(stated.apply(prim))
                .rigging(rigging(key, null, null));
        Children children = children(place);
        boolean visible = true;
        boolean hasShape = false;
        try {
            transform(node, key, place);
            visible = !place.type().isImageable() || visibility(key, values);
            hasShape = place.type().isShape() && shape(node, key, place, values, report);
            content(node, key, place, values, report);
            if (place.type() == PrimType.INSTANCER
                    && purposes.contains(place.inherited().purpose())) {
                addInstances(children, key, place, values, report);
            } else if (place.type() == PrimType.SKELETON) {
                List<AssetNode> joints = Objects.requireNonNull(skeleton(place.path()))
                        .nodes(motion, context.limits().nesting());
                count(values.texts("joints").size());
                joints.forEach(joint -> children.add(joint, true));
            }
        } catch (UncheckedIOException e) {
            report.add(
                    FileRules.DAMAGED,
                    "prim",
                    "",
                    " cannot be read, and is left out: " + FileException.explain(e) + ".");
        }
        unfinished.remove(place.path());
        Placed result = new Placed(
                children.addTo(node)
                        .descriptive(!hasShape && !isGroup(place, children))
                        .build(),
                visible);
        placed.put(place.path(), result);
        return result;
    }

    /** A scope of nothing but materials is none, and neither is a shape that is left out or a payload that is not loaded. */
    private static boolean isGroup(Place place, Children children) {
        return switch (place.type()) {
            case CAMERA, LIGHT -> true;
            case XFORM, SKEL_ROOT ->
                !place.prim().hasPayload() || !place.prim().children().isEmpty();
            default -> children.hasGroup();
        };
    }

    private static NodeRig rigging(NodeKey key, @Nullable Lens lens, @Nullable Light light) {
        return new NodeRig(key, null, false, null, List.of(), lens, light);
    }

    private void transform(AssetNode.Builder node, NodeKey key, Place place) {
        node.transform(place.local(stage.startTimeCode()));
        List<Attribute> varying = new ArrayList<>(place.xform().varying());
        varying.forEach(attribute -> motion.list(key, attribute));
        for (Place above = place.parent(); place.xform().resets() && above != null; above = above.parent()) {
            varying.addAll(above.xform().varying());
        }
        motion.add(varying, List.of(key), (frame, time) -> frame.transforms().put(key, place.local(time)));
    }

    /** Whether the prim can be seen at the start. */
    private boolean visibility(NodeKey key, Values values) {
        List<Attribute> varying = values.varying(List.of(VISIBILITY));
        varying.forEach(attribute -> motion.list(key, attribute));
        motion.add(varying, List.of(key), (frame, time) -> frame.shown().put(key, isVisible(values.at(time))));
        return isVisible(values);
    }

    private static boolean isVisible(Values values) {
        return !values.text(VISIBILITY, "").equals("invisible");
    }

    private boolean shape(AssetNode.Builder node, NodeKey key, Place place, Values values, Report report) {
        Purpose purpose = place.inherited().purpose();
        if (purposes.contains(purpose)) {
            return shapes.addTo(node, key, place, values, report);
        }
        report.add(
                purpose.word(),
                "purpose",
                Finding.of(
                                UsdSchemaRules.OTHER_PURPOSE,
                                1,
                                place.path() + " has the purpose " + purpose.word()
                                        + ", which is not chosen, so it is left out.")
                        .leavingOut(Noun.of(purpose.word() + " prim")));
        return false;
    }

    private void content(AssetNode.Builder node, NodeKey key, Place place, Values values, Report report) {
        String typeName = Words.printable(place.prim().typeName());
        switch (place.type()) {
            case CAMERA -> node.rigging(rigging(key, Optics.lens(values, report), null));
            case LIGHT -> node.rigging(rigging(key, null, Optics.light(values, stage.metersPerUnit(), report)));
            case MATERIAL -> materials.meet(place.prim());
            case BLEND_SHAPE -> blendShapes++;
            case NOT_SHOWN, UNKNOWN ->
                report.skipped(
                        Noun.of(typeName + " prim"),
                        "",
                        " is of the type " + typeName + ", which Scenelens lists but does not show.");
            default -> {}
        }
    }

    /** The children of an instancer are its prototypes, and are not seen where they stand. */
    private Children children(Place place) throws FileException {
        Prim prototype = place.prim().prototype();
        boolean grows = place.type() == PrimType.INSTANCER || place.type() == PrimType.SKELETON;
        Shared key = prototype != null && !grows && !place.skinned() && isShareable(prototype)
                ? new Shared(prototype, place.inherited())
                : null;
        Children children = key == null ? null : shared.get(key);
        if (children == null) {
            children = new Children();
            List<Prim> prims = place.prim().children();
            for (int from = 0; from < prims.size(); from += BATCH) {
                addBatch(children, place, prims.subList(from, Math.min(prims.size(), from + BATCH)));
            }
            if (key != null) {
                shared.put(key, children);
            }
        }
        return children;
    }

    private void addBatch(Children children, Place parent, List<Prim> prims) throws FileException {
        List<Place> places = new ArrayList<>();
        for (Prim prim : prims) {
            places.add(parent.down(prim, stage, context.findings()));
        }
        List<List<Object>> decoded = ReadAhead.of(places, purposes);
        try {
            for (Place place : places) {
                Placed made = node(place);
                boolean listed = parent.type() == PrimType.INSTANCER;
                children.add(
                        listed ? made.node.toBuilder().descriptive(true).build() : made.node, made.visible && !listed);
            }
        } finally {
            Reference.reachabilityFence(decoded);
        }
    }

    /** Whether what lies below a prim is the same wherever that is: it has no skeleton, and resets no transform. */
    private boolean isShareable(Prim prim) {
        Prim holder = Objects.requireNonNullElse(prim.prototype(), prim);
        Boolean known = shareable.get(holder);
        if (known == null) {
            known = true;
            for (Prim child : holder.children()) {
                PrimType type = PrimType.of(child);
                known &= type != PrimType.SKEL_ROOT
                        && type != PrimType.SKELETON
                        && type != PrimType.BLEND_SHAPE
                        && !Xform.resets(new Values(child, stage.startTimeCode()))
                        && isShareable(child);
            }
            shareable.put(holder, known);
        }
        return known;
    }

    private void addInstances(Children children, NodeKey key, Place place, Values values, Report report)
            throws FileException {
        List<UsdPath> targets = place.prim().targets("prototypes");
        Instancer instancer = new Instancer(values, targets.size(), stage.timeCodesPerSecond(), report);
        List<@Nullable AssetNode> holders = new ArrayList<>();
        for (UsdPath target : targets) {
            UsdPath path = place.onStage(target);
            Place prototype = unfinished.contains(path) || place.path().startsWith(path) ? null : place(path);
            if (prototype == null) {
                report.add(
                        UsdSchemaRules.DANGLING_BINDING,
                        "prototypes",
                        "prototypes",
                        ".prototypes names <" + path
                                + ">, which is not on the stage or holds the instancer itself. Its instances are left out.");
                holders.add(null);
            } else {
                count(instancer.count(holders.size()));
                Placed made = node(prototype);
                Children only = new Children();
                only.add(made.node, made.visible);
                holders.add(only.addTo(AssetNode.builder(prototype.prim().name(), "instance"))
                        .build());
            }
        }
        instancer.addTo(children, holders, key, motion);
    }

    /** Also of a prim below an over or a class, where prototypes are often kept. Walks down without reporting again. */
    private @Nullable Place place(UsdPath path) {
        Place place = root;
        for (UsdPath step : path.primPath().withoutVariants().prefixes()) {
            Prim child = place.prim().child(step.name());
            if (child == null || !child.isActive()) {
                return null;
            }
            place = place.down(
                    child, stage, child.counts() && place.prim().counts() ? new FindingLog() : context.findings());
        }
        return place;
    }

    private @Nullable Skeleton skeleton(UsdPath path) {
        return skeletons.computeIfAbsent(path, unused -> Optional.ofNullable(place(path))
                .map(place -> new Skeleton(place, stage, context.findings()))
                .orElse(null));
    }
}
