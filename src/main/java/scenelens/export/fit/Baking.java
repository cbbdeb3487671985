package scenelens.export.fit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.io.WriteContext;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Material;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/**
 * Gives every mesh materials that a format can state as they are, so that the export looks like the window. What the
 * format cannot say in one way is said in another: in a new image, in the vertex colours or in the UVs.
 */
public final class Baking {
    private final Asset asset;
    private final Capabilities target;
    private final WriteContext context;
    private final LookLosses losses;
    private final Repainter repainter;
    private final MeshBaker meshBaker;
    private final List<Material> materials;
    private final Map<Material, Integer> indices = new HashMap<>();
    private final Map<Situation, Fit> fits = new HashMap<>();
    private final Map<Below<AssetNode>, AssetNode> nodes = new HashMap<>();
    private final Map<Below<Mesh>, Mesh> meshes = new HashMap<>();

    /** A node or a mesh under the material that is handed down to it. */
    private record Below<T>(T part, Material handed) {}

    private Baking(Asset asset, Capabilities target, WriteContext context) {
        this.asset = asset;
        this.target = target;
        this.context = context;
        losses = new LookLosses();
        repainter = new Repainter(losses);
        meshBaker = new MeshBaker(target);
        materials = new ArrayList<>(asset.materials());
    }

    /** The asset's own materials keep their places, and the fitted ones follow. The same asset if all fits already. */
    public static Asset apply(Asset asset, Capabilities target, WriteContext context) {
        if (!target.has(Feature.FACES)) {
            return asset;
        }

        Baking baking = new Baking(asset, target, context);
        AssetNode root = baking.node(asset.root(), Material.DEFAULT);
        baking.losses.report(context);
        BitSet used = asset.usedMaterials();
        long unused = IntStream.range(0, asset.materials().size())
                .filter(index -> !used.get(index)
                        && !target.restates().test(asset.materials().get(index).stated()))
                .count();
        if (unused > 0) {
            context.lose(Words.count(unused, "material") + " that nothing uses.");
        }
        return root == asset.root() ? asset : asset.withRoot(root).withMaterials(List.copyOf(baking.materials));
    }

    private AssetNode node(AssetNode node, Material above) {
        Below<AssetNode> key = new Below<>(node, above);
        AssetNode result = nodes.get(key);
        if (result == null) {
            context.progress().checkCancelled();
            Material handed = asset.materialAt(node, above);
            result = node.map(
                    shape -> shape instanceof Mesh mesh
                            ? meshes.computeIfAbsent(new Below<>(mesh, handed), unused -> mesh(mesh, handed))
                            : shape,
                    child -> node(child, handed));
            nodes.put(key, result);
        }
        return result;
    }

    private Mesh mesh(Mesh mesh, Material handed) {
        Map<Integer, Material> used = new LinkedHashMap<>();
        mesh.materials().values().forEach(own -> used.computeIfAbsent(own, unused -> asset.material(own, handed)));
        if (used.values().stream().anyMatch(material -> target.restates().test(material.stated()))) {
            return mesh;
        }
        Map<Integer, Fit> fitted = new HashMap<>();
        Map<Integer, Integer> renumbered = new HashMap<>();
        used.forEach((own, material) -> {
            Fit fit = fits.computeIfAbsent(
                    Situation.of(material, mesh, target),
                    situation -> new SurfaceBaker(situation, target, repainter, losses).fit());
            fitted.put(own, fit);
            boolean plain =
                    material.name().isEmpty() && material.surface().inputs().isEmpty() && staysPlain(fit);
            renumbered.put(
                    own, plain && handed == Material.DEFAULT ? -1 : index(plain ? Material.DEFAULT : fit.material()));
        });
        Mesh baked = meshBaker.bake(mesh, fitted);
        return renumbered.entrySet().stream().allMatch(entry -> entry.getKey().equals(entry.getValue()))
                ? baked
                : baked.withMaterials(baked.materials().map(own -> Objects.requireNonNull(renumbered.get(own))));
    }

    /** Translucent vertex colours need a material to switch blending on, where there is such a switch. */
    private boolean staysPlain(Fit fit) {
        return target.has(Feature.FACES_WITHOUT_MATERIAL)
                && (!target.has(Feature.ALPHA_MODES)
                        || fit.material().surface().alpha().equals(Alpha.OPAQUE));
    }

    private int index(Material material) {
        return indices.computeIfAbsent(material, unused -> {
            materials.add(material);
            return materials.size() - 1;
        });
    }
}
