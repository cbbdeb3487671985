package scenelens.ui.inspector.properties;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.Mesh;
import scenelens.ui.inspector.content.JointUse;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.RigNames;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.inspector.content.Shapes;
import scenelens.ui.model.ShownPose;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The properties of joints, skins, blend shapes, cameras and lights, and the influences on a vertex. */
final class RigFacts {
    private final Asset asset;
    private final Map<NodeKey, NodePath> paths;

    RigFacts(Asset asset) {
        this.asset = asset;
        paths = asset.riggedNodes();
    }

    List<Section> node(NodeRig rigging, Pose pose, Progress progress) {
        List<Section> sections = new ArrayList<>();
        Optional.ofNullable(rigging.camera()).map(RigFacts::lens).ifPresent(sections::add);
        Optional.ofNullable(rigging.light()).map(RigFacts::light).ifPresent(sections::add);
        if (rigging.isJoint()) {
            sections.addAll(joint(rigging.key(), progress));
        }
        Optional.ofNullable(rigging.skin()).map(this::skin).ifPresent(sections::add);
        Section shapes = new Section("Blend shapes");
        double[] weights = pose.blendWeights(rigging);
        for (int b = 0; b < weights.length; b++) {
            shapes.add(Words.printable(rigging.blendShapes().get(b).name()), Words.number(weights[b]));
        }
        sections.addAll(List.of(shapes, channels(rigging.key())));
        return sections;
    }

    private List<Section> joint(NodeKey key, Progress progress) {
        Section joint = new Section("Joint");
        List<Section> sections = new ArrayList<>(List.of(joint));
        List<Skin> skins = asset.root().rigs().stream()
                .flatMap(rig -> rig.skins().stream())
                .toList();
        for (int s = 0; s < skins.size(); s++) {
            Skin skin = skins.get(s);
            int index = skin.joints().indexOf(key);
            String name = skin.name().isEmpty() ? "skin " + s : Words.printable(skin.name());
            if (index >= 0) {
                joint.add("Index", index + " in " + name);
                sections.add(TransformFacts.columns(
                        "Inverse bind matrix" + (skins.size() > 1 ? " in " + name : ""),
                        skin.inverseBinds().get(index)));
            }
        }
        List<JointUse> uses = JointUse.of(asset, key, progress);
        joint.add("Moves", uses.isEmpty() ? "no vertex" : "");
        uses.stream()
                .limit(Facts.MAX_LISTED)
                .forEach(use -> joint.addLink(
                        "Moves",
                        Words.count(use.vertices().size(), "vertex", "vertices") + " of "
                                + Names.of(use.instance().shape()),
                        new Reference.ToParts(use.instance().path(), Reference.Domain.VERTEX, use.vertices())));
        return sections;
    }

    private Section skin(Skin skin) {
        Section section = new Section("Skin")
                .add("Name", Words.printable(skin.name()))
                .add("Joints", skin.joints().size());
        for (int j = 0; j < Math.min(skin.joints().size(), Facts.MAX_LISTED); j++) {
            addNode(
                    section,
                    "   " + j,
                    RigNames.of(skin.joints().get(j)),
                    skin.joints().get(j));
        }
        return section;
    }

    private Section channels(NodeKey key) {
        Section section = new Section("Channels");
        List<Clip> clips = Moment.clips(asset);
        for (int c = 0; c < clips.size(); c++) {
            List<Track> tracks = clips.get(c).tracks();
            for (int t = 0; t < tracks.size() && section.rows().size() < Facts.MAX_LISTED; t++) {
                if (tracks.get(t).node().equals(key)) {
                    section.addLink(
                            RigNames.clip(asset, c),
                            Words.capitalised(tracks.get(t).property()),
                            new Reference.ToTrack(c, t));
                }
            }
        }
        return section;
    }

    /** Where a vertex of a placed mesh is in a pose, and what moves it. Nothing in a file that cannot move. */
    static List<Section> vertex(Instance instance, ShownPose pose, int vertex) {
        Mesh mesh = (Mesh) instance.shape();
        int row = mesh.positions().row(vertex);
        Instance posed = Shapes.posed(instance, pose);
        if (row < 0 || posed.equals(instance)) {
            return List.of();
        }
        Vector3d point = ((Mesh) posed.shape()).positions().array().get(row, new Vector3d());
        Section shown = new Section("In the pose shown")
                .add("In the world", Names.vector(posed.world().transformPosition(point)));
        NodeRig rigging = instance.node().rigging();
        Skin skin = rigging == null ? null : rigging.skin();
        return skin == null
                ? List.of(shown)
                : List.of(new RigFacts(instance.asset()).influences(skin, mesh, row), shown);
    }

    /** The joints that move a row of the mesh's positions, the strongest first. */
    private Section influences(Skin skin, Mesh mesh, int row) {
        Section section = new Section("Influences");
        Influences influences = new Influences(mesh);
        IntStream.range(0, influences.slots())
                .filter(slot -> influences.weight(row, slot) != 0)
                .boxed()
                .sorted(Comparator.comparingDouble(slot -> -influences.weight(row, slot)))
                .forEach(slot -> {
                    int joint = influences.joint(row, slot);
                    String weight = Words.number(influences.weight(row, slot));
                    if (joint >= 0 && joint < skin.joints().size()) {
                        addNode(
                                section,
                                weight,
                                RigNames.of(skin.joints().get(joint)),
                                skin.joints().get(joint));
                    } else {
                        section.add(weight, "joint " + joint + " (out of range)");
                    }
                });
        return section.add("Sum", Words.number(influences.sum(row)));
    }

    /** A link, unless the node is in no scene. */
    void addNode(Section section, String name, String value, NodeKey node) {
        NodePath path = paths.get(node);
        if (path == null) {
            section.add(name, value + " (in no scene)");
        } else {
            section.addLink(name, value, new Reference.ToNode(path));
        }
    }

    private static Section lens(Lens lens) {
        return new Section("Camera")
                .add("Name", Words.printable(lens.name()))
                .add("Projection", lens.parallel() ? "orthographic" : "perspective")
                .add(
                        lens.parallel() ? "Height" : "Field of view",
                        lens.parallel() ? Words.number(lens.height()) : degrees(lens.height()) + " vertically")
                .add("Aspect", lens.aspect() > 0 ? Words.number(lens.aspect()) : "the window's")
                .add("Near", Words.number(lens.near()))
                .add("Far", distance(lens.far()));
    }

    private static Section light(Light light) {
        boolean directional = light.kind() == Light.Kind.DIRECTIONAL;
        boolean spot = light.kind() == Light.Kind.SPOT;
        return new Section("Light")
                .add("Name", Words.printable(light.name()))
                .add("Type", Names.sentence(light.kind()))
                .add(new Section.Row(
                        "Colour",
                        Words.numbers(light.color().toArray()),
                        light.color().clamped(1).srgb(),
                        null,
                        null))
                .add("Intensity", Words.number(light.intensity()) + (directional ? " lux" : " candela"))
                .add("Range", directional ? "" : distance(light.range()))
                .add("Inner cone", spot ? degrees(light.innerCone()) : "")
                .add("Outer cone", spot ? degrees(light.outerCone()) : "");
    }

    private static String degrees(double radians) {
        return Words.number(Math.round(Math.toDegrees(radians) * 100) / 100.0) + "°";
    }

    private static String distance(double value) {
        return Double.isInfinite(value) ? "unlimited" : Words.number(value);
    }
}
