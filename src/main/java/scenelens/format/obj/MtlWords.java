package scenelens.format.obj;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import scenelens.scene.Material.ColorSlot;
import scenelens.scene.Material.NumberSlot;
import scenelens.scene.TextureMap.Slot;

/** MTL's keywords. Where a slot has several, the first is the one that is written. */
final class MtlWords {
    private MtlWords() {}

    static List<String> of(ColorSlot slot) {
        return switch (slot) {
            case AMBIENT -> List.of("Ka");
            case DIFFUSE -> List.of("Kd");
            case SPECULAR -> List.of("Ks");
            case TRANSMITTANCE -> List.of("Tf", "Kt");
            case EMISSION -> List.of("Ke");
        };
    }

    static List<String> of(NumberSlot slot) {
        return List.of(
                switch (slot) {
                    case SHININESS -> "Ns";
                    case IOR -> "Ni";
                    case DISSOLVE -> "d";
                    case TRANSPARENCY -> "Tr";
                    case ILLUM -> "illum";
                    case ROUGHNESS -> "Pr";
                    case METALLIC -> "Pm";
                    case SHEEN -> "Ps";
                    case CLEARCOAT_THICKNESS -> "Pc";
                    case CLEARCOAT_ROUGHNESS -> "Pcr";
                    case ANISOTROPY -> "aniso";
                    case ANISOTROPY_ROTATION -> "anisor";
                });
    }

    static List<String> of(Slot slot) {
        return switch (slot) {
            case AMBIENT -> List.of("map_Ka");
            case DIFFUSE -> List.of("map_Kd");
            case SPECULAR -> List.of("map_Ks");
            case SPECULAR_HIGHLIGHT -> List.of("map_Ns");
            case BUMP -> List.of("map_Bump", "bump");
            case DISPLACEMENT -> List.of("disp", "map_disp");
            case ALPHA -> List.of("map_d");
            case NORMAL -> List.of("norm", "map_norm", "map_Kn");
            case ROUGHNESS -> List.of("map_Pr");
            case METALLIC -> List.of("map_Pm");
            case SHEEN -> List.of("map_Ps");
            case EMISSIVE -> List.of("map_Ke");
            case REFLECTION -> List.of("refl", "map_refl");
            case DECAL -> List.of("decal");
        };
    }

    /** The slots by each of their keywords in lower case. */
    static <S> Map<String, S> lookup(S[] slots, Function<S, List<String>> keywords) {
        Map<String, S> lookup = new HashMap<>();
        for (S slot : slots) {
            keywords.apply(slot).forEach(keyword -> lookup.put(keyword.toLowerCase(Locale.ROOT), slot));
        }
        return lookup;
    }
}
