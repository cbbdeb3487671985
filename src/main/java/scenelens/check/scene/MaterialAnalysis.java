package scenelens.check.scene;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Finding;
import scenelens.scene.Location;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.Reference;
import scenelens.scene.rule.MaterialRules;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Checks how materials are defined and used. */
@AutoService(Analysis.class)
public final class MaterialAnalysis implements Analysis {
    private static final Fault UNUSED = new Fault(
            MaterialRules.UNUSED,
            "material is not used",
            "materials are not used",
            "Delete those that no other model shares.");
    private static final Fault DUPLICATE = new Fault(
            MaterialRules.DUPLICATE,
            "material name is defined more than once",
            "material names are defined more than once",
            "Programs disagree on which definition wins; keep one.");
    private static final Fault INVISIBLE = new Fault(
            MaterialRules.INVISIBLE,
            "material has an opacity of 0",
            "materials have an opacity of 0",
            "Set the opacity (d) to 1 if its faces should show.");
    private static final Fault CONFLICT = new Fault(
            MaterialRules.D_TR_CONFLICT,
            "material states a d and a Tr that disagree",
            "materials state a d and a Tr that disagree",
            "Tr should be 1 - d; delete the Tr line.");

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        BitSet used = usedMaterials(asset);
        Map<String, Integer> definitions = new HashMap<>();
        for (int index = 0; index < asset.materials().size(); index++) {
            Material material = asset.materials().get(index);
            if (!material.defined()) {
                continue;
            }
            Reference subject = new Reference.ToMaterial(index);
            String name = material.name().isEmpty() ? "material " + index : Words.quoted(material.name());
            int times = isFromLibrary(asset, material) ? definitions.merge(material.name(), 1, Integer::sum) : 1;
            if (times == 2) {
                hits.add(DUPLICATE.hit(1, subject, () -> name));
            } else if (times == 1 && !used.get(index)) {
                hits.add(UNUSED.hit(1, subject, () -> name));
            }
            if (used.get(index) && material.drawnOpacity() == 0) {
                hits.add(INVISIBLE.hit(1, subject, () -> name));
            }
            Double d = material.numbers().get(Material.NumberSlot.DISSOLVE);
            Double tr = material.numbers().get(Material.NumberSlot.TRANSPARENCY);
            if (d != null && tr != null && Math.abs(d + tr - 1) > 0.005) {
                hits.add(CONFLICT.hit(
                        1, subject, () -> name + ", with d " + Words.number(d) + " and Tr " + Words.number(tr)));
            }
        }
        return Fault.fold(hits);
    }

    /** Only a library's materials are looked up by name; inside a scene file, a name is a label. */
    private static boolean isFromLibrary(Asset asset, Material material) {
        Location location = material.location();
        return location != null && !location.file().equals(asset.file());
    }

    private static BitSet usedMaterials(Asset asset) {
        IntStream onNodes = asset.root().distinctNodes().stream().mapToInt(AssetNode::material);
        IntStream onPrimitives = asset.shapes().stream()
                .filter(Mesh.class::isInstance)
                .map(shape -> ((Mesh) shape).materials())
                .flatMapToInt(runs -> IntStream.range(0, runs.runCount()).map(runs::runValue));
        return IntStream.concat(onNodes, onPrimitives)
                .filter(index -> index >= 0)
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
