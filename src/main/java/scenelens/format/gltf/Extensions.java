package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Noun;
import scenelens.util.Words;

/** The extensions that Scenelens knows, and what becomes of a file that uses others. {@link Compression} has its own. */
final class Extensions {
    static final String GPU_INSTANCING = "EXT_mesh_gpu_instancing";
    static final String LIGHTS = "KHR_lights_punctual";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String VARIANTS = "KHR_materials_variants";
    static final String VISIBILITY = "KHR_node_visibility";

    /** Those that give a texture an image in another format, the best supported first. */
    static final List<String> IMAGES =
            List.of("EXT_texture_webp", "KHR_texture_basisu", "MSFT_texture_dds", "EXT_texture_avif");

    private static final Set<String> UNDERSTOOD = Stream.of(
                    List.of("KHR_mesh_quantization", GPU_INSTANCING, LIGHTS, TEXTURE_TRANSFORM, VARIANTS, VISIBILITY),
                    Compression.EXTENSIONS,
                    IMAGES,
                    GltfSurfaces.RESOLVED)
            .flatMap(Collection::stream)
            .collect(Collectors.toUnmodifiableSet());

    /** Without these the shapes are still right. */
    private static final Pattern LOOKS_ONLY = Pattern.compile("(KHR|EXT|MSFT)_(materials|texture|lights)_.*");

    private Extensions() {}

    /** The names of those that a file uses, the understood ones first. */
    static List<String> used(JsonNode gltf) {
        return gltf.path("extensionsUsed")
                .valueStream()
                .map(JsonNode::asText)
                .sorted(Comparator.comparing(name -> !UNDERSTOOD.contains(name)))
                .toList();
    }

    /** Refuses a file that cannot be shown without an extension, and reports the others that are not applied. */
    static void check(JsonNode gltf, FindingLog findings) throws FileException {
        for (JsonNode required : gltf.path("extensionsRequired")) {
            String name = required.asText();
            if (!UNDERSTOOD.contains(name) && !LOOKS_ONLY.matcher(name).matches()) {
                throw new FileException("the file requires the extension " + Words.quoted(name)
                        + ", which Scenelens lacks. Export it again without that extension");
            }
        }
        for (String name : used(gltf)) {
            if (!UNDERSTOOD.contains(name)) {
                findings.add(name, notApplied(name));
            }
        }
    }

    /** A material's extension goes where the material goes, so an export does not lose it unread. */
    private static Finding notApplied(String name) {
        String message = "The extension " + Words.quoted(name) + " is listed, but not applied.";
        return name.startsWith(GltfMaterial.EXTENSION_PREFIX)
                ? Finding.of(FileRules.SKIPPED, 1, message)
                : Finding.skipped(1, Noun.of(Words.quoted(name) + " extension"), message);
    }
}
