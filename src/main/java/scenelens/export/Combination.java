package scenelens.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import scenelens.scene.Conventions;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.material.Material;

/** Several files as one scene, each with its own axes, materials and findings. File {@code k} is the node {@code /k}. */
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
            roots.add(offset == 0 ? asset.root() : withMaterialsFrom(offset, asset));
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
                conventions(assets),
                assets.stream().flatMap(Combination::findings).toList(),
                new AllOf(assets.stream().map(Asset::stated).toList()),
                List.copyOf(companions),
                SourceIndex.NONE,
                null);
    }

    /** The scene has a unit only where its files agree on that and on the axes. */
    private static Conventions conventions(List<Asset> assets) {
        Conventions first = assets.get(0).conventions();
        boolean agree = assets.stream()
                .map(Asset::conventions)
                .allMatch(other -> Objects.equals(other.metresPerUnit(), first.metresPerUnit())
                        && other.upAxis() == first.upAxis()
                        && other.axes().equals(first.axes(), 0));
        return agree
                ? new Conventions(
                        first.upAxis(),
                        first.metresPerUnit(),
                        0,
                        Conventions.UvOrigin.BOTTOM_LEFT,
                        false,
                        true,
                        first.axes())
                : Conventions.of(first.upAxis());
    }

    /** What several files state of themselves. */
    private record AllOf(List<Stated> all) implements Stated {
        @Override
        public List<Property> properties() {
            return all.stream().flatMap(one -> one.properties().stream()).toList();
        }

        @Override
        public List<String> beyondModel() {
            return all.stream().flatMap(one -> one.beyondModel().stream()).toList();
        }
    }

    /** A file's findings, whose references would not fit the whole. */
    private static Stream<Finding> findings(Asset asset) {
        return asset.findings().stream().map(finding -> finding.about(null));
    }

    /** The file's graph, for a list of materials in which its own begin at {@code offset}. */
    private static AssetNode withMaterialsFrom(int offset, Asset asset) {
        return asset.mapMeshes(mesh -> mesh.withMaterials(mesh.materials().map(own -> shifted(own, offset))))
                .root()
                .mapNodes(node -> node.toBuilder()
                        .material(shifted(node.material(), offset))
                        .build());
    }

    private static int shifted(int material, int offset) {
        return material < 0 ? material : material + offset;
    }
}
