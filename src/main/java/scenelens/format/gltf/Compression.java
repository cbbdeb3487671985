package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.List;
import scenelens.format.io.FileException;

/** The extensions that compress a glTF's data, and where they stand in its JSON. */
final class Compression {
    static final String DRACO = "KHR_draco_mesh_compression";
    private static final String KHR_MESHOPT = "KHR_meshopt_compression";
    private static final String EXT_MESHOPT = "EXT_meshopt_compression";
    static final List<String> MESHOPT = List.of(KHR_MESHOPT, EXT_MESHOPT);
    static final List<String> EXTENSIONS = List.of(DRACO, KHR_MESHOPT, EXT_MESHOPT);

    private Compression() {}

    /** A primitive's Draco extension, or a missing node. */
    static JsonNode draco(JsonNode primitive) {
        return primitive.path("extensions").path(DRACO);
    }

    /** The meshopt extension of a buffer view or buffer, or a missing node. */
    static JsonNode meshopt(JsonNode owner) {
        JsonNode extensions = owner.path("extensions");
        return extensions.path(extensions.has(KHR_MESHOPT) ? KHR_MESHOPT : EXT_MESHOPT);
    }

    /** Whether a buffer only stands in for compressed data. */
    static boolean isFallback(JsonNode buffer) {
        return meshopt(buffer).path("fallback").asBoolean();
    }

    static List<JsonNode> primitives(JsonNode gltf) {
        return gltf.path("meshes")
                .valueStream()
                .flatMap(mesh -> mesh.path("primitives").valueStream())
                .toList();
    }

    /** An unsigned LEB128 number of 32 bits, which both Draco and meshopt use. */
    static int varint(ByteBuffer in) throws FileException {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            byte next = in.get();
            value |= (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new FileException("a number has more than five bytes");
    }
}
