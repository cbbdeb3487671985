package scenelens.format.mitsuba;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.WriteContext;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;

/** Turns materials into BSDFs, each defined once at the top level of the scene. */
final class Bsdfs {
    private final SceneElement scene;
    private final Textures textures;
    private final WriteContext context;
    private final Map<Object, String> ids = new HashMap<>();

    private record Use(Material material, boolean colored, boolean vDown) {}

    Bsdfs(SceneElement scene, Textures textures, WriteContext context) {
        this.scene = scene;
        this.textures = textures;
        this.context = context;
    }

    static boolean glows(Material material) {
        return material.surface().color(Channel.EMISSION).max() > 0;
    }

    String hair(LinearRgb stated) {
        LinearRgb color = stated.clamped(1);
        String id = ids.get(color);
        if (id == null) {
            id = newId(color, "hair");
            HairBsdf.define(scene, id, color, context);
        }
        return id;
    }

    /** From the outside in: opacity, the normal map, both sides, and the reflection model. */
    String surface(Material material, boolean colored, boolean vDown) throws IOException {
        Use use = new Use(material, colored, vDown);
        String id = ids.get(use);
        if (id != null) {
            return id;
        }
        id = newId(use, material.name());
        Layers layers = new Layers(id);
        Surface surface = material.surface();
        if (surface.value(Channel.TRANSMISSION) >= 0.5) {
            layers.next("dielectric").number("int_ior", Math.max(1.01, surface.value(Channel.IOR)));
            return id;
        }
        TextureUse opacity = surface.texture(Channel.OPACITY);
        if (scene.version() == MitsubaVersion.V0_6 && glows(material) && (opacity != null || surface.opacity() < 1)) {
            context.lose("Mitsuba 0.6 refuses a light that can be seen through, so glowing materials became opaque.");
        } else if (opacity != null) {
            textures.add(layers.next("mask"), "opacity", opacity, vDown);
        } else if (surface.opacity() < 1) {
            layers.next("mask").rgb("opacity", LinearRgb.grey(surface.opacity()));
        }
        TextureUse normal = surface.texture(Channel.NORMAL);
        if (normal != null) {
            textures.add(layers.next("normalmap"), "normalmap", normal, vDown);
        }
        layers.next("twosided");
        addReflection(layers, use);
        return id;
    }

    /** Makes a shape a light. */
    void addEmitter(SceneElement shape, Material material, boolean vDown) throws IOException {
        Input emission = material.surface().input(Channel.EMISSION);
        TextureUse texture = emission.texture();
        if (texture == null) {
            shape.plugin("emitter", "area").rgb("radiance", emission.factor().clamped(Float.MAX_VALUE));
        } else {
            textures.add(shape.plugin("emitter", "area"), "radiance", texture, vDown);
            if (emission.factor().max() > 1) {
                context.lose("The strength of an emission texture, above white.");
            }
        }
    }

    private void addReflection(Layers layers, Use use) throws IOException {
        Surface surface = use.material.surface();
        if (surface.color(Channel.MIRROR).max() > 0) {
            metal(layers, surface)
                    .rgb("specular_reflectance", surface.color(Channel.MIRROR).clamped(1));
        } else if (surface.value(Channel.METALLIC) >= 0.5) {
            addColor(metal(layers, surface), "specular_reflectance", use);
        } else if (surface.color(Channel.SPECULAR).max() > 0 || surface.states(Channel.ROUGHNESS)) {
            addColor(rough(layers.next("roughplastic"), alpha(surface)), "diffuse_reflectance", use);
        } else {
            addColor(layers.next("diffuse"), "reflectance", use);
        }
    }

    private void addColor(SceneElement bsdf, String parameter, Use use) throws IOException {
        Surface surface = use.material.surface();
        TextureUse texture = surface.texture(Channel.BASE_COLOR);
        if (texture != null) {
            textures.add(bsdf, parameter, texture, use.vDown);
        } else if (!use.colored) {
            bsdf.rgb(parameter, surface.color(Channel.BASE_COLOR).clamped(1));
        } else if (scene.version() == MitsubaVersion.V3) {
            bsdf.plugin("texture", "mesh_attribute").named(parameter).string("name", "vertex_color");
        } else {
            bsdf.plugin("texture", "vertexcolors").named(parameter);
        }
    }

    private String newId(Object key, String name) {
        String id = "bsdf-" + (ids.size() + 1) + (name.isEmpty() ? "" : "-" + name.replaceAll("[^A-Za-z0-9_]+", "_"));
        ids.put(key, id);
        return id;
    }

    private static SceneElement metal(Layers layers, Surface surface) {
        return rough(layers.next("roughconductor"), alpha(surface)).string("material", "none");
    }

    static SceneElement rough(SceneElement bsdf, double alpha) {
        return bsdf.string("distribution", "ggx").number("alpha", alpha);
    }

    /** The microfacets' width: the square of the artist's roughness. A highlight without an exponent is a soft one. */
    private static double alpha(Surface surface) {
        boolean stated = surface.states(Channel.ROUGHNESS) || surface.states(Channel.SHININESS);
        double width = Math.pow(surface.roughness(), 2);
        return !stated ? 0.25 : width > 0.01 ? Math.min(width, 1) : 0.01;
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
