package scenelens.check.scene;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.image.Images;
import scenelens.image.Texels;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Finds materials that ask for blending and do not need it. A format without such a switch has none. */
@AutoService(Analysis.class)
public final class BlendAnalysis implements Analysis {
    private static final Fault OPAQUE = new Fault(
            MaterialRules.NEEDLESS_BLEND,
            "material is blended, though its alpha is 1 everywhere",
            "materials are blended, though their alpha is 1 everywhere",
            "Make it opaque.");
    private static final Fault CUT_OUT = new Fault(
            MaterialRules.NEEDLESS_BLEND,
            "material is blended, though its alpha is only 0 or 1",
            "materials are blended, though their alpha is only 0 or 1",
            "Make it a mask.");

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        if (asset.materials().stream().noneMatch(BlendAnalysis::isSuspect)) {
            return List.of();
        }
        IdentityHashMap<Material, Boolean> fadedByVertices = new IdentityHashMap<>();
        Map<DataArray, Boolean> fading = new HashMap<>();
        for (Instance instance : asset.instances()) {
            progress.checkCancelled();
            if (instance.shape() instanceof Mesh mesh) {
                mesh.materials().values().mapToObj(instance::material).forEach(material -> {
                    Attribute colors = material.surface().colorsOf(mesh);
                    // Lines and points are blended to smooth their edges.
                    boolean needs = mesh.faces().count() == 0
                            || (colors != null
                                    && fading.computeIfAbsent(colors.array(), DataArray::hasTranslucentRows));
                    fadedByVertices.merge(material, needs, Boolean::logicalOr);
                });
            }
        }
        List<Fault.Hit> hits = new ArrayList<>();
        for (int index = 0; index < asset.materials().size(); index++) {
            progress.checkCancelled();
            Material material = asset.materials().get(index);
            Fault fault = isSuspect(material) && !fadedByVertices.getOrDefault(material, true)
                    ? fault(material.surface())
                    : null;
            if (fault != null) {
                String name = MaterialAnalysis.name(material, index);
                hits.add(fault.hit(1, new Reference.ToMaterial(index), () -> name));
            }
        }
        return Fault.fold(hits);
    }

    private static boolean isSuspect(Material material) {
        return material.surface().alpha().equals(Alpha.BLEND)
                && material.surface().opacity() == 1;
    }

    private static @Nullable Fault fault(Surface surface) {
        TextureUse opacity = surface.texture(Channel.OPACITY);
        try {
            if (opacity == null
                    || (opacity.read() == TextureUse.Components.ALPHA && !Images.isTranslucent(opacity.image()))) {
                return OPAQUE;
            }
            Texels texels = Texels.of(opacity, Integer.MAX_VALUE);
            if (texels.values().anyMatch(alpha -> alpha > 0 && alpha < 1)) {
                return null;
            }
            return texels.values().allMatch(alpha -> alpha == 1) ? OPAQUE : CUT_OUT;
        } catch (IOException e) {
            // Missing and unreadable images have rules of their own.
            return null;
        }
    }
}
