package scenelens.export.rig;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;

/**
 * Gives each further placement of a skinned character joints, skins and tracks of its own. A written skin follows its
 * joints, wherever its node is placed, so characters that shared them would all stand in one spot.
 */
public final class Crowds {
    private final Map<AssetNode, AssetNode> first = new HashMap<>();
    private final Set<AssetNode> skinned = new HashSet<>();
    private final List<Skin> skins;
    private final List<Map<NodeKey, NodeKey>> copies = new ArrayList<>();

    private Crowds(Rig rig) {
        skins = new ArrayList<>(rig.skins());
    }

    /** For an asset whose clips consist of tracks. */
    public static Asset apply(Asset asset) {
        AssetNode root = inFiles(asset.root());
        return root == asset.root() ? asset : asset.withRoot(root);
    }

    private static AssetNode inFiles(AssetNode node) {
        Rig rig = node.rig();
        if (rig == null) {
            return node.rigs().isEmpty() ? node : node.map(shape -> shape, Crowds::inFiles);
        } else if (rig.skins().isEmpty()) {
            return node;
        }
        Crowds crowds = new Crowds(rig);
        AssetNode result = crowds.placed(node);
        return result == node
                ? node
                : result.toBuilder()
                        .rig(new Rig(
                                crowds.skins,
                                rig.clips().stream().map(crowds::withCopies).toList(),
                                rig.blendShapes(),
                                rig.posed()))
                        .build();
    }

    private AssetNode placed(AssetNode node) {
        AssetNode known = first.get(node);
        if (known != null) {
            return skinned.contains(node) ? copy(known) : known;
        }
        AssetNode result = node.map(shape -> shape, this::placed);
        NodeRig rigging = node.rigging();
        if ((rigging != null && rigging.skin() != null)
                || node.children().stream().anyMatch(skinned::contains)) {
            skinned.add(node);
        }
        first.put(node, result);
        return result;
    }

    private AssetNode copy(AssetNode character) {
        Map<NodeKey, NodeKey> keys = new LinkedHashMap<>();
        for (AssetNode node : character.distinctNodes()) {
            Optional.ofNullable(node.rigging())
                    .ifPresent(rigging ->
                            keys.put(rigging.key(), new NodeKey(rigging.key().label())));
        }
        copies.add(keys);
        return copy(character, keys, new IdentityHashMap<>());
    }

    private AssetNode copy(AssetNode node, Map<NodeKey, NodeKey> keys, IdentityHashMap<Skin, Skin> ownSkins) {
        AssetNode result = node.map(shape -> shape, child -> copy(child, keys, ownSkins));
        NodeRig old = node.rigging();
        if (old == null) {
            return result;
        }
        Skin skin = old.skin() == null ? null : ownSkins.computeIfAbsent(old.skin(), shared -> copy(shared, keys));
        return result.toBuilder()
                .rigging(new NodeRig(
                        keys.getOrDefault(old.key(), old.key()),
                        old.rest(),
                        old.isJoint(),
                        skin,
                        old.blendShapes(),
                        old.camera(),
                        old.light()))
                .build();
    }

    private Skin copy(Skin skin, Map<NodeKey, NodeKey> keys) {
        Skin own = new Skin(
                skin.name(),
                skin.joints().stream()
                        .map(joint -> keys.getOrDefault(joint, joint))
                        .toList(),
                skin.inverseBinds(),
                skin.root() == null ? null : keys.getOrDefault(skin.root(), skin.root()),
                skin.meshBind());
        skins.add(own);
        return own;
    }

    /** A later copy may be one of an earlier. */
    private Clip withCopies(Clip clip) {
        Map<NodeKey, List<Track>> byNode =
                clip.tracks().stream().collect(Collectors.groupingBy(Track::node, HashMap::new, Collectors.toList()));
        List<Track> tracks = new ArrayList<>(clip.tracks());
        for (Map<NodeKey, NodeKey> keys : copies) {
            keys.forEach((old, own) -> {
                List<Track> copied = byNode.getOrDefault(old, List.of()).stream()
                        .map(track -> new Track(
                                own,
                                track.target(),
                                track.interpolation(),
                                track.times(),
                                track.values(),
                                track.curve()))
                        .toList();
                byNode.put(own, copied);
                tracks.addAll(copied);
            });
        }
        return new Clip(clip.name(), tracks);
    }
}
