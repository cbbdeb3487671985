package scenelens.ui.rig;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Influences;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Skin;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.ui.control.RampLegend;
import scenelens.ui.inspector.content.RigNames;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Texture;
import scenelens.ui.viewport.display.Tint;
import scenelens.util.Words;
import scenelens.volume.ColorRamp;
import scenelens.work.Lazy;

/** Colours the meshes by the weights of the selected joint, or else by how far the chosen blend shape moves them. */
final class RigColors {
    private static final ColorRamp RAMP = ColorRamp.COLD_WARM;

    private final Viewport viewport;
    private final RigModel model;
    private final LatestJob measuring;
    private final Lazy<RampLegend> legend = new Lazy<>();
    private @Nullable Selection joint;

    /** The {@link NodeKey} or {@link Blend} that the colours stand for. */
    private @Nullable Object shown;

    RigColors(Viewport viewport, RigModel model) {
        this.viewport = viewport;
        this.model = model;
        measuring = viewport.host().jobs().latest("Measuring the blend shape");
        Workspace workspace = viewport.host().workspace();
        workspace.selectionProperty().addListener((property, before, now) -> {
            // The colours stay while the user goes through the vertices that the joint moves.
            if (now == null || joint == null || now.document() != joint.document() || !isVertices(now.reference())) {
                joint = now;
            }
            update();
        });
        workspace.onSceneChanged(this::update);
        Viewport.onChange(
                () -> {
                    joint = model.colorsMovement.get() ? null : joint;
                    update();
                },
                model.chosenBlend,
                model.colorsMovement);
    }

    private static boolean isVertices(Reference reference) {
        return reference instanceof Reference.ToMany many
                ? many.all().stream().allMatch(RigColors::isVertices)
                : reference instanceof Reference.ToParts parts && parts.domain() == Reference.Domain.VERTEX;
    }

    private void update() {
        NodeRig rigging = joint == null ? null : References.rigging(joint.asset(), joint.reference());
        Blend blend = model.colorsMovement.get() ? model.chosenBlend.get() : null;
        Object wanted = rigging != null && rigging.isJoint() ? rigging.key() : blend;
        if (Objects.equals(wanted, shown)) {
            return;
        }
        shown = wanted;
        measuring.cancel();
        if (wanted instanceof NodeKey key) {
            show(placed -> weights(placed.instance(), key), "Weight", RigNames.of(key), "1");
        } else if (blend != null) {
            Asset asset = blend.document().asset();
            measuring.submit(
                    progress -> farthest(asset, blend),
                    farthest -> show(
                            placed -> {
                                IntToDoubleFunction distance = distances(placed.instance(), blend);
                                return distance == null ? null : row -> distance.applyAsDouble(row) / farthest;
                            },
                            "Movement",
                            blend.name(),
                            Words.rough(farthest)));
        } else {
            viewport.tintProperty().set(null);
            legend().hide();
        }
    }

    private void show(Function<Placed, @Nullable IntToDoubleFunction> shares, String title, String name, String high) {
        viewport.tintProperty().set(new Tint(Texture.sampled(RAMP::argb), shares));
        legend().show(title, RAMP, "0", high, name);
    }

    private RampLegend legend() {
        return legend.get(() -> {
            RampLegend made = new RampLegend("rig-legend");
            viewport.addLegend(made.root());
            return made;
        });
    }

    private static @Nullable IntToDoubleFunction weights(Instance instance, NodeKey key) {
        NodeRig rigging = riggingOf(instance);
        Skin skin = rigging == null ? null : rigging.skin();
        int index = skin == null ? -1 : skin.joints().indexOf(key);
        if (index < 0 || !(instance.shape() instanceof Mesh mesh)) {
            return null;
        }
        Influences influences = new Influences(mesh);
        return row -> influences.weightOf(row, index);
    }

    /** At a weight of 1, in the mesh's own units. */
    private static @Nullable IntToDoubleFunction distances(Instance instance, Blend blend) {
        NodeRig rigging = riggingOf(instance);
        if (rigging == null
                || !rigging.key().equals(blend.rigging().key())
                || !(instance.shape() instanceof Mesh mesh)) {
            return null;
        }
        Attribute offsets = mesh.attribute(Attribute.Semantic.BLEND_SHAPE, blend.index());
        return row -> offsets == null || row >= offsets.array().rows()
                ? 0
                : offsets.array().get(row, new Vector3d()).length();
    }

    private static @Nullable NodeRig riggingOf(Instance instance) {
        return References.rigging(
                instance.asset(), new Reference.ToNode(instance.path().node()));
    }

    private static double farthest(Asset asset, Blend blend) {
        double farthest = 0;
        for (Instance instance : asset.instances()) {
            IntToDoubleFunction distance = distances(instance, blend);
            if (distance != null) {
                farthest = IntStream.range(
                                0, ((Mesh) instance.shape()).positions().array().rows())
                        .mapToDouble(distance)
                        .filter(Double::isFinite)
                        .reduce(farthest, Math::max);
            }
        }
        return farthest;
    }
}
