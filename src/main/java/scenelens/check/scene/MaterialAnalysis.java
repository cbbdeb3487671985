package scenelens.check.scene;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Reference;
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

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        BitSet used = asset.usedMaterials();
        Map<String, Integer> definitions = new HashMap<>();
        for (int index = 0; index < asset.materials().size(); index++) {
            Material material = asset.materials().get(index);
            if (!material.defined()) {
                continue;
            }
            Reference subject = new Reference.ToMaterial(index);
            String name = name(material, index);
            int times = isFromLibrary(asset, material) ? definitions.merge(material.name(), 1, Integer::sum) : 1;
            if (times == 2) {
                hits.add(DUPLICATE.hit(1, subject, () -> name));
            } else if (times == 1 && !used.get(index)) {
                hits.add(UNUSED.hit(1, subject, () -> name));
            }
            if (used.get(index) && material.surface().opacity() == 0) {
                hits.add(INVISIBLE.hit(1, subject, () -> name));
            }
        }
        return Fault.fold(hits);
    }

    /** Only a library's materials are looked up by name; inside a scene file, a name is a label. */
    private static boolean isFromLibrary(Asset asset, Material material) {
        Location location = material.location();
        return location != null && !location.file().equals(asset.file());
    }

    static String name(Material material, int index) {
        return material.name().isEmpty() ? "material " + index : Words.quoted(material.name());
    }
}
