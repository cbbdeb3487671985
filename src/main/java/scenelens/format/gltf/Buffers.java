package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.BufferView;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Words;

/**
 * The bytes behind buffers and buffer views: a GLB's chunk, data URIs and local files, and nothing else. A view that is
 * compressed with meshopt comes decoded.
 */
final class Buffers {
    private final Container container;
    private final ReadContext context;
    private final PathSearch search;
    private final Map<Integer, ByteBuffer> loaded = new HashMap<>();
    private final Set<Path> files = new LinkedHashSet<>();
    private final Map<Integer, ByteBuffer> decodedViews = new HashMap<>();
    private final Map<Integer, FileException> failedViews = new HashMap<>();
    private long heldBytes;
    private @Nullable DracoPrimitives draco;

    /** A buffer may not be read, and a finding has said so. */
    static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        Refused() {
            super("a buffer lies outside the model's folder");
        }
    }

    Buffers(Container container, ReadContext context, PathSearch search) {
        this.container = container;
        this.context = context;
        this.search = search;
    }

    static boolean isData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, 5);
    }

    static byte[] data(String uri) throws FileException {
        try {
            return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw new FileException("a data URI is not base64", e);
        }
    }

    /** The file name in a relative URI. A percent sign that starts no escape stands for itself. */
    static String fileName(String uri) {
        return URLDecoder.decode(
                uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    List<Path> files() {
        return List.copyOf(files);
    }

    /** Of buffers, and of what has been decoded from them. */
    long loadedBytes() {
        return heldBytes + (draco == null ? 0 : draco.decodedBytes());
    }

    DracoPrimitives draco() {
        if (draco == null) {
            draco = new DracoPrimitives(container.json(), this, context);
        }
        return draco;
    }

    /** Whether a buffer is only the fallback of compressed views. It may well have no bytes. */
    boolean standsIn(int index) {
        JsonNode buffer = container.json().path("buffers").path(index);
        return Compression.isFallback(buffer)
                || (buffer.isObject() && !buffer.has("uri") && (index > 0 || container.binary() == null));
    }

    ByteBuffer view(@Nullable Integer index) throws IOException {
        BufferView view = Parts.entry(container.gltf().getBufferViews(), index, "buffer view");
        int number = Parts.orZero(index);
        JsonNode meshopt =
                Compression.meshopt(container.json().path("bufferViews").path(number));
        if (meshopt.isObject()) {
            return decoded(number, meshopt).slice().order(ByteOrder.LITTLE_ENDIAN);
        }
        return range(
                number,
                Parts.required(view.getBuffer(), "the buffer of buffer view " + index),
                Parts.orZero(view.getByteOffset()),
                Parts.orZero(view.getByteLength()));
    }

    private ByteBuffer range(int view, int index, int offset, int length) throws IOException {
        ByteBuffer buffer = buffer(index);
        if (offset < 0 || length < 0) {
            throw new FileException("buffer view " + view + " has a negative offset or length");
        } else if ((long) offset + length > buffer.limit()) {
            throw new FileException("buffer view " + view + " ends at byte " + ((long) offset + length)
                    + " of a buffer of " + buffer.limit() + ", so the file may be cut short");
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer decoded(int view, JsonNode extension) throws IOException {
        ByteBuffer decoded = decodedViews.get(view);
        if (decoded != null) {
            return decoded;
        } else if (failedViews.containsKey(view)) {
            throw failedViews.get(view);
        }
        ByteBuffer packed = range(
                view,
                extension.path("buffer").asInt(-1),
                extension.path("byteOffset").asInt(),
                extension.path("byteLength").asInt());
        Meshopt meshopt = Meshopt.of(extension);
        try {
            Limits.check(
                    "the size of the decoded data",
                    loadedBytes() + meshopt.decodedBytes(),
                    context.limits().inflatedBytes());
            decoded = meshopt.decode(packed, context.progress());
        } catch (FileException e) {
            FileException failure = new FileException(
                    "the meshopt data of buffer view " + view + " cannot be decoded: " + e.getMessage(), e);
            failedViews.put(view, failure);
            throw failure;
        }
        heldBytes += decoded.limit();
        decodedViews.put(view, decoded);
        return decoded;
    }

    ByteBuffer buffer(int index) throws IOException {
        ByteBuffer buffer = loaded.get(index);
        if (buffer == null) {
            String uri =
                    Parts.entry(container.gltf().getBuffers(), index, "buffer").getUri();
            buffer = uri == null
                    ? Parts.required(container.binary(), "the binary chunk")
                    : ByteBuffer.wrap(isData(uri) ? data(uri) : file(fileName(uri)));
            loaded.put(index, buffer);
            heldBytes += buffer.limit();
        }
        return buffer;
    }

    private byte[] file(String name) throws IOException {
        PathSearch.Result found = search.find(name, context.file());
        Path file = found.path();
        if (file == null) {
            throw new FileException("the buffer " + Words.quoted(name) + " was not found. " + found.describeTried()
                    + " Put it beside the model");
        }
        if (!context.limits().outsideBuffers() && !PathSearch.isWithinFolderOf(context.file(), file)) {
            if (files.add(file)) {
                context.findings()
                        .add(
                                name,
                                Finding.of(
                                        FileRules.OUTSIDE_BUFFER,
                                        1,
                                        "The buffer " + Words.quoted(name) + " lies outside the model's folder, at "
                                                + file.toRealPath()
                                                + ", and is not read. If you trust the model, give --outside-buffers, or choose File > Read Outside Buffers."));
            }
            throw new Refused();
        } else if (files.add(file) && found.guessed()) {
            context.findings().add(name, PathSearch.guessed(name, found));
        }
        Limits.check(
                "the size of " + file,
                loadedBytes() + Files.size(file),
                context.limits().inflatedBytes());
        return Files.readAllBytes(file);
    }
}
