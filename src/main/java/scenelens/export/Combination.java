package scenelens.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.IntRuns;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.SourceIndex;

/** Several files as one scene, each in its own axes as the viewport shows them. File {@code k} is the node {@code /k}. */
public final class Combination {
    private Combination() {}

    /** The one asset itself, or else a scene with the first one's name and up axis. */
    public static Asset of(List<Asset> assets) {
        Asset first = assets.get(0);
        if (assets.size() == 1) {
            return first;
        }
        List<AssetNode> roots = new ArrayList<>();
        List<Material> materials = new ArrayList<>();
        List<Path> companions = new ArrayList<>();
        for (Asset asset : assets) {
            int offset = asset.materials().isEmpty() ? 0 : materials.size();
            roots.add(
                    offset == 0
                            ? asset.root()
                            : shifted(
                                    asset.mapMeshes(mesh -> shifted(mesh, offset))
                                            .root(),
                                    offset,
                                    new HashMap<>()));
            materials.addAll(asset.materials());
            companions.addAll(asset.companions());
            if (!asset.file().equals(first.file())) {
                companions.add(asset.file());
            }
        }
        return new Asset(
                first.file(),
                first.format(),
                AssetNode.builder("", "Group").children(roots).build(),
                assets.stream()
                        .flatMap(asset -> asset.arrays().stream())
                        .distinct()
                        .toList(),
                List.copyOf(materials),
                first.upAxis(),
                List.of(),
                first.properties(),
                List.copyOf(companions),
                SourceIndex.NONE);
    }

    private static AssetNode shifted(AssetNode node, int offset, Map<AssetNode, AssetNode> done) {
        AssetNode result = done.get(node);
        if (result == null) {
            List<AssetNode> children = new ArrayList<>();
            for (AssetNode child : node.children()) {
                children.add(shifted(child, offset, done));
            }
            result = node.toBuilder()
                    .material(shifted(node.material(), offset))
                    .children(children)
                    .build();
            done.put(node, result);
        }
        return result;
    }

    private static Mesh shifted(Mesh mesh, int offset) {
        IntRuns own = mesh.materials();
        IntRuns.Builder runs = new IntRuns.Builder(shifted(own.runValue(0), offset));
        for (int run = 1; run < own.runCount(); run++) {
            runs.set(own.runStart(run), shifted(own.runValue(run), offset));
        }
        return new Mesh(
                mesh.name(), mesh.attributes(), mesh.sets(), runs.build(), mesh.smoothingGroups(), mesh.properties());
    }

    private static int shifted(int material, int offset) {
        return material < 0 ? material : material + offset;
    }
}
