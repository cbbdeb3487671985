package scenelens.format.fbx.look;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.material.Channel;

/**
 * A vendor's physically based material, whose values are further properties of a Material.
 *
 * @param prefix of all those properties' names
 * @param marks the names that tell it from the others
 * @param mapName the property that a value's texture is connected to, with {@code %s} for the value's name
 * @param switchName the one that switches that texture on, likewise; empty where there is none
 * @param glossy whether its roughness is stated as glossiness
 */
record Shader(
        String title,
        String prefix,
        List<String> marks,
        String mapName,
        String switchName,
        Predicate<Properties> glossy,
        Map<Channel, Names> channels) {

    /**
     * A channel's properties.
     *
     * @param map what stands for the value in the names of its texture
     * @param weight what multiplies it; empty for none
     */
    record Names(String value, String map, String weight) {}

    private static final String MAX = "3dsMax|Parameters|";
    private static final String MAX_PBR = "3dsMax|main|";

    private static final List<Shader> ALL = List.of(
            new Shader(
                    "3ds Max Physical Material",
                    MAX,
                    List.of("base_color", "roughness"),
                    "%s_map",
                    "%s_map_on",
                    stated -> stated.number(MAX + "roughness_inv", 0) != 0,
                    Map.ofEntries(
                            weighted(Channel.BASE_COLOR, "base_color", "base_weight"),
                            weighted(Channel.EMISSION, "emit_color", "emission"),
                            plain(Channel.ROUGHNESS, "roughness"),
                            plain(Channel.METALLIC, "metalness"),
                            plain(Channel.TRANSMISSION, "transparency"),
                            plain(Channel.IOR, "trans_ior"),
                            plain(Channel.OPACITY, "cutout"),
                            mapped(Channel.BUMP, "bump_map_amt", "bump"),
                            mapped(Channel.DISPLACEMENT, "displacement_map_amt", "displacement"),
                            mapped(Channel.CLEARCOAT, "coating", "coat"),
                            mapped(Channel.CLEARCOAT_ROUGHNESS, "coat_roughness", "coat_rough"))),
            new Shader(
                    "3ds Max OpenPBR",
                    MAX,
                    List.of("base_color", "base_metalness"),
                    "%s_map",
                    "%s_map_on",
                    stated -> false,
                    Map.ofEntries(
                            weighted(Channel.BASE_COLOR, "base_color", "base_weight"),
                            weighted(Channel.EMISSION, "emission_color", "emission_weight"),
                            plain(Channel.ROUGHNESS, "specular_roughness"),
                            plain(Channel.METALLIC, "base_metalness"),
                            plain(Channel.TRANSMISSION, "transmission_weight"),
                            plain(Channel.IOR, "specular_ior"),
                            plain(Channel.OPACITY, "geometry_opacity"),
                            mapped(Channel.BUMP, "bump_map_amt", "bump"),
                            plain(Channel.SHEEN, "fuzz_weight"),
                            plain(Channel.CLEARCOAT, "coat_weight"),
                            plain(Channel.CLEARCOAT_ROUGHNESS, "coat_roughness"))),
            maxPbr("3ds Max PBR (Metal/Rough)", "baseColor", "roughness"),
            maxPbr("3ds Max PBR (Metal/Rough)", "basecolor", "roughness"),
            maxPbr("3ds Max PBR (Spec/Gloss)", "baseColor", "glossiness"),
            maxPbr("3ds Max PBR (Spec/Gloss)", "basecolor", "glossiness"),
            new Shader(
                    "3ds Max glTF Material",
                    "3dsMax|",
                    List.of("main|baseColor", "main|metalness"),
                    "%sMap",
                    "",
                    stated -> false,
                    Map.ofEntries(
                            plain(Channel.BASE_COLOR, "main|baseColor"),
                            mapped(Channel.EMISSION, "main|emissionColor", "main|emission"),
                            plain(Channel.ROUGHNESS, "main|roughness"),
                            plain(Channel.METALLIC, "main|metalness"),
                            plain(Channel.OPACITY, "main|Alpha"),
                            plain(Channel.NORMAL, "main|normal"),
                            plain(Channel.OCCLUSION, "main|ambientOcclusion"))),
            new Shader(
                    "Stingray PBS",
                    "Maya|",
                    List.of("base_color", "metallic"),
                    "TEX_%s_map",
                    "use_%s_map",
                    stated -> false,
                    Map.ofEntries(
                            mapped(Channel.BASE_COLOR, "base_color", "color"),
                            weighted(Channel.EMISSION, "emissive", "emissive_intensity"),
                            plain(Channel.ROUGHNESS, "roughness"),
                            plain(Channel.METALLIC, "metallic"),
                            plain(Channel.OPACITY, "opacity"),
                            plain(Channel.NORMAL, "normal"),
                            plain(Channel.OCCLUSION, "ao"))),
            new Shader(
                    "Standard Surface",
                    "Maya|",
                    List.of("baseColor", "metalness"),
                    "%s",
                    "",
                    stated -> false,
                    Map.ofEntries(
                            weighted(Channel.BASE_COLOR, "baseColor", "base"),
                            weighted(Channel.EMISSION, "emissionColor", "emission"),
                            plain(Channel.ROUGHNESS, "specularRoughness"),
                            plain(Channel.METALLIC, "metalness"),
                            plain(Channel.TRANSMISSION, "transmission"),
                            plain(Channel.IOR, "specularIOR"),
                            plain(Channel.OPACITY, "opacity"),
                            mapped(Channel.NORMAL, "", "normalCamera"),
                            plain(Channel.SHEEN, "sheen"),
                            plain(Channel.CLEARCOAT, "coat"),
                            plain(Channel.CLEARCOAT_ROUGHNESS, "coatRoughness"))));

    static Optional<Shader> of(Properties material) {
        return ALL.stream()
                .filter(shader -> shader.marks.stream().allMatch(mark -> material.states(shader.prefix + mark)))
                .findFirst();
    }

    private static Shader maxPbr(String title, String color, String roughness) {
        return new Shader(
                title,
                MAX_PBR,
                List.of(color, roughness, "useGlossiness"),
                "%s_map",
                "",
                stated -> stated.number(MAX_PBR + "useGlossiness", 0) == 1,
                Map.ofEntries(
                        mapped(Channel.BASE_COLOR, color, "base_color"),
                        plain(Channel.EMISSION, "emit_color"),
                        plain(Channel.ROUGHNESS, roughness),
                        plain(Channel.METALLIC, "metalness"),
                        plain(Channel.OPACITY, "opacity"),
                        mapped(Channel.NORMAL, "bump_map_amt", "norm"),
                        plain(Channel.OCCLUSION, "ao"),
                        mapped(Channel.DISPLACEMENT, "displacement_amt", "displacement")));
    }

    private static Map.Entry<Channel, Names> plain(Channel channel, String name) {
        return mapped(channel, name, name);
    }

    private static Map.Entry<Channel, Names> mapped(Channel channel, String value, String map) {
        return Map.entry(channel, new Names(value, map, ""));
    }

    private static Map.Entry<Channel, Names> weighted(Channel channel, String value, String weight) {
        return Map.entry(channel, new Names(value, value, weight));
    }
}
