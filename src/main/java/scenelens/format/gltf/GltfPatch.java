package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.joml.Vector3d;
import scenelens.format.Formats;
import scenelens.format.TextureFiles;
import scenelens.format.io.FileNames;
import scenelens.format.io.FindingLog;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Links;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.image.Images;
import scenelens.scene.finding.FileRules;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.TextureImage;

/** Saves a glTF or GLB as either: its JSON is changed where the edits are, and its buffers and images follow it. */
final class GltfPatch {
    private final Revision revision;
    private final WriteContext context;
    private final GltfReader.Document document;
    private final Container container;
    private final ObjectNode gltf;
    private final BufferEdits buffers;
    private final Links links;
    private final boolean wasBinary;
    private final boolean binary;

    GltfPatch(Revision revision, WriteContext context) throws IOException {
        this.revision = revision;
        this.context = context;
        document = GltfReader.read(revision.reading(context.progress()));
        container = document.container();
        gltf = container.json().deepCopy();
        buffers = new BufferEdits(gltf, document.buffers());
        links = new Links(revision, context);
        wasBinary = Container.isBinary(revision.before().file());
        String extension = Formats.extension(context.target());
        binary = extension.equals(Formats.extension(revision.before().file())) ? wasBinary : extension.equals("glb");
    }

    void save() throws IOException {
        new MeshEdits(document, gltf, buffers, context).apply(revision);
        CompressionEdits.tidy(container.json(), gltf, buffers);
        turn();
        images();
        Map<Integer, byte[]> changed = buffers.finish();
        byte[] chunk = binary && !wasBinary ? pack(changed) : placeBuffers(changed);
        if (binary == wasBinary && changed.isEmpty() && gltf.equals(container.json())) {
            revision.copy(context);
            return;
        } else if (revision.before().findings().stream().anyMatch(finding -> finding.rule() == FileRules.NOT_UTF8)) {
            throw new NotPatchableException("its JSON is not UTF-8");
        }
        IOConsumer<Patch> edits = patch -> JsonPatch.apply(container.text(), container.json(), gltf, patch);
        try (OutputStream out = context.files().open()) {
            if (binary) {
                Container.writeBinary(
                        revision.patchText(container.text(), edits), chunk, container.furtherChunks(), out);
            } else if (wasBinary) {
                Container.writeText(gltf, out);
            } else {
                revision.patchText(revision.before().file(), out, edits);
            }
        }
        if (!binary && container.furtherChunks().hasRemaining()) {
            context.lose("The chunks of the GLB that glTF does not define.");
        }
    }

    /** A new node above each scene's roots holds the transform, so that rigs and animations stay as they are. */
    private void turn() throws NotPatchableException {
        if (revision.transform() == AssetNode.IDENTITY) {
            return;
        } else if (gltf.path("scenes").isEmpty()) {
            throw new NotPatchableException("it has no scene to turn or scale");
        }
        Map<JsonNode, Integer> parents = new HashMap<>();
        Set<JsonNode> adopted = new HashSet<>();
        for (JsonNode scene : gltf.path("scenes")) {
            JsonNode roots = scene.path("nodes");
            if (roots.isEmpty()) {
                continue;
            } else if (!parents.containsKey(roots)) {
                if (!roots.valueStream().allMatch(adopted::add)) {
                    throw new NotPatchableException("its scenes share nodes, which can have only one parent");
                }
                ObjectNode parent = gltf.objectNode().set("children", roots);
                Arrays.stream(revision.transform().get(new double[16])).forEach(parent.putArray("matrix")::add);
                parents.put(roots, BufferBuilder.add(gltf, "nodes", parent));
            }
            ((ObjectNode) scene).putArray("nodes").add(parents.get(roots));
        }
        scaleOptics(revision.transform().getScale(new Vector3d()).x);
    }

    /** The scale of a node does not reach the lengths that its camera or light states. */
    private void scaleOptics(double scale) {
        for (JsonNode camera : gltf.path("cameras")) {
            multiply(camera.path(camera.path("type").asText()), scale, "znear", "zfar", "xmag", "ymag");
        }
        for (JsonNode light : gltf.path("extensions").path(Extensions.LIGHTS).path("lights")) {
            multiply(light, scale, "range");
        }
    }

    private static void multiply(JsonNode owner, double scale, String... keys) {
        for (String key : keys) {
            if (scale != 1 && owner.path(key).isNumber()) {
                ((ObjectNode) owner).put(key, scale * owner.path(key).asDouble());
            }
        }
    }

    /** A glTF that becomes a GLB takes its images in. */
    private void images() throws IOException {
        Path file = revision.before().file();
        PathSearch search = new PathSearch(file);
        for (JsonNode image : gltf.path("images")) {
            String uri = image.path("uri").asText();
            if (uri.isEmpty() || Buffers.isData(uri)) {
                continue;
            }
            TextureImage.External named = search.texture(Buffers.fileName(uri), file, null, null, new FindingLog());
            TextureImage.External now = links.now(named);
            if (binary && !wasBinary && now.isAvailable() && TextureFiles.isImage(now, context)) {
                String extension = Images.extension(now);
                ((ObjectNode) image)
                        .put(
                                "mimeType",
                                "image/"
                                        + (extension.equals("jpg")
                                                ? "jpeg"
                                                : extension.equals("dds") ? "vnd-ms.dds" : extension))
                        .put("bufferView", buffers.append(Images.encoded(now).bytes()))
                        .remove("uri");
            } else {
                links.texture(named, file).ifPresent(name -> ((ObjectNode) image).put("uri", FileNames.uri(name)));
            }
        }
    }

    /** Writes the buffers that have changed or must follow, each in the way that it was stored, and returns the GLB's own. */
    private byte[] placeBuffers(Map<Integer, byte[]> changed) throws IOException {
        byte[] chunk = new byte[0];
        for (int b = 0; b < gltf.path("buffers").size(); b++) {
            ObjectNode buffer = (ObjectNode) gltf.get("buffers").get(b);
            String uri = buffer.path("uri").asText();
            boolean own = b == 0 && uri.isEmpty();
            if (own && binary) {
                chunk = bytes(b, changed);
            } else if (Buffers.isData(uri) && changed.containsKey(b)) {
                buffer.put(
                        "uri",
                        uri.substring(0, uri.indexOf(',') + 1)
                                + Base64.getEncoder().encodeToString(changed.get(b)));
            } else if (changed.containsKey(b) || (own && wasBinary) || mustFollow(uri)) {
                String name = links.companion("bin");
                buffer.put("uri", FileNames.uri(name));
                try (OutputStream out = context.files().openBeside(name)) {
                    out.write(bytes(b, changed));
                }
            }
        }
        return chunk;
    }

    /** A buffer in another folder would be read only with leave, so it is copied. */
    private boolean mustFollow(String uri) throws IOException {
        Path model = revision.before().file();
        Path file = uri.isEmpty() || Buffers.isData(uri)
                ? null
                : new PathSearch(model).find(Buffers.fileName(uri), model).path();
        return file != null && !links.stillLeads(Buffers.fileName(uri), file, model);
    }

    /** Joins the buffers into the first. One that only stands in for compressed data has no bytes, and stays. */
    private byte[] pack(Map<Integer, byte[]> changed) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        ArrayNode kept = gltf.arrayNode().add(gltf.objectNode());
        int[] numbers = new int[gltf.path("buffers").size()];
        int[] starts = new int[numbers.length];
        for (int b = 0; b < numbers.length; b++) {
            JsonNode buffer = gltf.path("buffers").path(b);
            if (buffer.has("uri") || changed.containsKey(b)) {
                all.writeBytes(new byte[-all.size() & 3]);
                starts[b] = all.size();
                all.writeBytes(bytes(b, changed));
                CompressionEdits.removeExtensions(buffer, Compression.MESHOPT);
                ((ObjectNode) buffer).properties().forEach(member -> ((ObjectNode) kept.get(0))
                        .putIfAbsent(member.getKey(), member.getValue()));
            } else {
                numbers[b] = kept.add(buffer).size() - 1;
            }
        }
        if (all.size() > 0) {
            ((ObjectNode) kept.get(0)).put("byteLength", all.size()).remove("uri");
            gltf.set("buffers", kept);
        }
        for (JsonNode view : gltf.path("bufferViews")) {
            for (JsonNode user : Stream.concat(
                            Stream.of(view), view.path("extensions").valueStream())
                    .toList()) {
                int b = user.path("buffer").asInt(-1);
                if (b >= 0 && b < numbers.length && (numbers[b] != b || starts[b] > 0)) {
                    ((ObjectNode) user)
                            .put("buffer", numbers[b])
                            .put("byteOffset", user.path("byteOffset").asInt() + starts[b]);
                }
            }
        }
        return all.toByteArray();
    }

    /** Only as many bytes as the buffer declares, since the file that it names may hold more. */
    private byte[] bytes(int buffer, Map<Integer, byte[]> changed) throws IOException {
        byte[] bytes = changed.get(buffer);
        if (bytes == null) {
            ByteBuffer read = document.buffers().buffer(buffer);
            bytes = new byte
                    [Math.max(
                            0,
                            Math.min(
                                    read.limit(),
                                    gltf.path("buffers")
                                            .path(buffer)
                                            .path("byteLength")
                                            .asInt(read.limit())))];
            read.get(0, bytes);
        }
        return bytes;
    }
}
