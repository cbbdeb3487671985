package scenelens.format.mitsuba;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.WriteContext;
import scenelens.scene.Material;
import scenelens.scene.Rgb;
import scenelens.scene.TextureMap;

/** Turns materials into BSDFs, each defined once at the top level of the scene. */
final class Bsdfs {
    private static final Set<TextureMap.Slot> KEPT_MAPS =
            EnumSet.of(TextureMap.Slot.DIFFUSE, TextureMap.Slot.NORMAL, TextureMap.Slot.ALPHA);
    /** Chiang et al. 2016, equation 9, at Mitsuba's default azimuthal roughness of 0.3. */
    private static final double ABSORPTION_DIVISOR = 5.888;

    private final SceneElement scene;
    private final Textures textures;
    private final WriteContext context;
    private final Map<Object, String> ids = new HashMap<>();

    Bsdfs(SceneElement scene, Textures textures, WriteContext context) {
        this.scene = scene;
        this.textures = textures;
        this.context = context;
    }

    /** The UV set that a mesh with this material keeps: Mitsuba's meshes have one. */
    static int uvSet(Material material) {
        return material.maps().stream()
                .filter(map -> map.enabled() && KEPT_MAPS.contains(map.slot()))
                .mapToInt(TextureMap::uvSet)
                .findFirst()
                .orElse(0);
    }

    static boolean isLit(Rgb color) {
        return color.red() > 0 || color.green() > 0 || color.blue() > 0;
    }

    static Rgb emission(Material material) {
        return clamped(material.colors().getOrDefault(Material.ColorSlot.EMISSION, Rgb.grey(0)), Float.MAX_VALUE);
    }

    /** Mitsuba refuses negative colours, and reflectances above 1. */
    static Rgb clamped(Rgb color, double most) {
        return new Rgb(clamped(color.red(), 0, most), clamped(color.green(), 0, most), clamped(color.blue(), 0, most));
    }

    private static double clamped(double value, double least, double most) {
        return value > least ? Math.min(value, most) : least;
    }

    String hair(Rgb stated) {
        Rgb color = clamped(stated, 1);
        String id = ids.get(color);
        if (id == null) {
            id = newId(color, "hair");
            if (scene.version() == MitsubaVersion.V3) {
                scene.plugin("bsdf", "hair")
                        .id(id)
                        .rgb(
                                "sigma_a",
                                new Rgb(absorption(color.red()), absorption(color.green()), absorption(color.blue())));
            } else {
                rough(scene.plugin("bsdf", "roughplastic").id(id), 0.2).rgb("diffuse_reflectance", color);
            }
        }
        return id;
    }

    /** From the outside in: opacity, the normal map, both sides, and the reflection model. */
    String surface(Material stated, boolean hasUvs) throws IOException {
        Material material = stated.withMaps(usableMaps(stated, hasUvs));
        String id = ids.get(material);
        if (id != null) {
            return id;
        }
        id = newId(material, material.name());
        Layers layers = new Layers(id);
        double illum = number(material, Material.NumberSlot.ILLUM, 2);
        // Maya writes illum 4 for every material, so that alone does not mean glass.
        if (illum == 6 || illum == 7 || (illum == 4 && material.drawnOpacity() < 1)) {
            double ior = number(material, Material.NumberSlot.IOR, 1);
            layers.next("dielectric").number("int_ior", ior > 1.01 ? ior : 1.5);
            return id;
        }
        TextureMap alpha = material.map(TextureMap.Slot.ALPHA);
        if (scene.version() == MitsubaVersion.V0_6
                && isLit(emission(material))
                && (alpha != null || material.drawnOpacity() < 1)) {
            context.lose("Mitsuba 0.6 refuses a light that can be seen through, so glowing materials became opaque.");
        } else if (alpha != null) {
            textures.add(layers.next("mask"), "opacity", alpha);
        } else if (material.drawnOpacity() < 1) {
            layers.next("mask").rgb("opacity", Rgb.grey(material.drawnOpacity()));
        }
        TextureMap normal = material.map(TextureMap.Slot.NORMAL);
        if (normal != null) {
            textures.add(layers.next("normalmap"), "normalmap", normal);
        }
        layers.next("twosided");
        addReflection(layers, material, illum);
        return id;
    }

    private void addReflection(Layers layers, Material material, double illum) throws IOException {
        Rgb specular = clamped(material.colors().getOrDefault(Material.ColorSlot.SPECULAR, Rgb.grey(0)), 1);
        if (illum == 5 && isLit(specular)) {
            metal(layers, material).rgb("specular_reflectance", specular);
        } else if (number(material, Material.NumberSlot.METALLIC, 0) >= 0.5) {
            addColor(metal(layers, material), "specular_reflectance", material);
        } else if ((illum >= 2 && isLit(specular)) || material.numbers().containsKey(Material.NumberSlot.ROUGHNESS)) {
            addColor(rough(layers.next("roughplastic"), alpha(material)), "diffuse_reflectance", material);
        } else {
            addColor(layers.next("diffuse"), "reflectance", material);
        }
    }

    private void addColor(SceneElement bsdf, String parameter, Material material) throws IOException {
        TextureMap map = material.map(TextureMap.Slot.DIFFUSE);
        if (map == null) {
            bsdf.rgb(parameter, clamped(material.drawnDiffuse(), 1));
        } else {
            textures.add(bsdf, parameter, map);
        }
    }

    private List<TextureMap> usableMaps(Material material, boolean hasUvs) throws IOException {
        List<TextureMap> usable = new ArrayList<>();
        for (TextureMap map :
                material.maps().stream().filter(TextureMap::enabled).toList()) {
            if (!KEPT_MAPS.contains(map.slot())) {
                context.lose("Texture maps other than diffuse colour, normal and opacity were left out.");
            } else if (!hasUvs || map.uvSet() != uvSet(material)) {
                context.lose("Textures were left out where a mesh has no UVs for them, or they need a second UV set.");
            } else if (textures.prepare(map)) {
                usable.add(map);
            }
        }
        return usable;
    }

    private String newId(Object key, String name) {
        String id = "bsdf-" + (ids.size() + 1) + (name.isEmpty() ? "" : "-" + name.replaceAll("[^A-Za-z0-9_]+", "_"));
        ids.put(key, id);
        return id;
    }

    private static SceneElement metal(Layers layers, Material material) {
        return rough(layers.next("roughconductor"), alpha(material)).string("material", "none");
    }

    private static SceneElement rough(SceneElement bsdf, double alpha) {
        return bsdf.string("distribution", "ggx").number("alpha", alpha);
    }

    /** The microfacet roughness: the square of the artist's, or from the Phong exponent (Walter et al. 2007). */
    private static double alpha(Material material) {
        Double roughness = material.numbers().get(Material.NumberSlot.ROUGHNESS);
        return clamped(
                roughness != null
                        ? roughness * roughness
                        : Math.sqrt(2 / (number(material, Material.NumberSlot.SHININESS, 30) + 2)),
                0.01,
                1);
    }

    private static double absorption(double color) {
        return Math.pow(Math.log(Math.max(color, 1e-4)) / ABSORPTION_DIVISOR, 2);
    }

    private static double number(Material material, Material.NumberSlot slot, double fallback) {
        double value = material.numbers().getOrDefault(slot, fallback);
        return Double.isFinite(value) ? value : fallback;
    }

    /** Nests BSDFs, of which the outermost carries the id. */
    private final class Layers {
        private final String id;
        private @Nullable SceneElement inner;

        Layers(String id) {
            this.id = id;
        }

        SceneElement next(String type) {
            inner = inner == null ? scene.plugin("bsdf", type).id(id) : inner.plugin("bsdf", type);
            return inner;
        }
    }
}
