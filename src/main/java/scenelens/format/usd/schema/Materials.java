package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Definition;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.VertexColors;
import scenelens.util.Words;

/**
 * The asset's materials. In USD it is the mesh that has two sides or one and that numbers its UV sets, so a Material
 * gets a further entry where its meshes differ in those.
 */
final class Materials {
    static final String DISPLAY_COLOR = "displayColor";
    static final String DISPLAY_OPACITY = "displayOpacity";

    /** Holes stay faces of the cage, as they are for subdivision, and are not seen. */
    private static final Material HOLE = new Material(
            "Hole",
            Definition.NONE,
            List.of(),
            new Surface(Map.of(Channel.OPACITY, Input.of(0)), Alpha.mask(0.5), false, true, VertexColors.IGNORE),
            false,
            null);

    private record Use(Prim material, boolean twoSided, List<Integer> units) {}

    private final Stage stage;
    private final FindingLog findings;
    private final Textures textures;
    private final Map<Prim, Shading> shadings = new HashMap<>();
    private final Map<Use, Integer> entries = new HashMap<>();
    private final Set<Prim> met = new LinkedHashSet<>();
    private final Set<String> names = new HashSet<>();
    private final List<Material> all = new ArrayList<>();
    private int hole = -1;

    Materials(Stage stage, ReadContext context) {
        this.stage = stage;
        findings = context.findings();
        textures = new Textures(stage.layers(), context.file());
    }

    /** A material is listed even if nothing binds it. */
    void meet(Prim material) {
        met.add(material);
    }

    /** The primvar that a material takes its base colour from, if any. */
    @Nullable
    String color(Prim material) {
        return shading(material).color();
    }

    /** The entry for a material on a shape with these UV sets, by unit; -1 for none. */
    int entry(@Nullable Prim material, boolean twoSided, List<String> uvSets, Report report) {
        if (material == null) {
            return -1;
        }
        List<Integer> units = new ArrayList<>();
        for (String name : shading(material).uvSets()) {
            units.add(Math.max(0, uvSets.indexOf(name)));
            if (!name.isEmpty() && !uvSets.isEmpty() && !uvSets.contains(name)) {
                report.add(
                        UsdSchemaRules.MISSING_PRIMVAR,
                        name,
                        "",
                        " has no UV set " + Words.quoted(name) + ", which " + material.path() + " reads. "
                                + Words.quoted(uvSets.get(0))
                                + " is used here; rename it, or renderers will show one colour.");
            }
        }
        return entries.computeIfAbsent(new Use(material, twoSided, units), use -> {
            String name = names.add(material.name())
                    ? material.name()
                    : material.path().toString();
            for (int copy = 2; !name.equals(material.name()) && !names.add(name); copy++) {
                name = material.path() + " " + copy;
            }
            all.add(shading(material).material(name, twoSided, units));
            return all.size() - 1;
        });
    }

    int hole() {
        if (hole < 0) {
            hole = all.size();
            all.add(HOLE);
        }
        return hole;
    }

    List<Material> toList() {
        for (Prim material : met) {
            if (!shadings.containsKey(material)) {
                entry(material, false, List.of(), new Report(null, material, material.path()));
            }
        }
        return List.copyOf(all);
    }

    private Shading shading(Prim material) {
        return shadings.computeIfAbsent(material, unused -> new Shading(material, stage, textures, findings));
    }
}
