package scenelens.ui.workbench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.format.gltf.GltfFiles;

/** Writes a waving tube of 50,000 triangles with normals, bound to a chain of 100 joints by four weights a vertex. */
final class LargeCharacter {
    static final int JOINTS = 100;

    private static final int RINGS = 501;
    private static final int AROUND = 50;
    private static final int KEYS = 49;
    private static final float BONE = 0.1f;
    private static final int FLOAT = 5126;

    private final ByteBuffer data = ByteBuffer.allocate(3_000_000).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> accessors = new ArrayList<>();

    private LargeCharacter() {}

    static Path write(Path folder) throws IOException {
        return new LargeCharacter().writeInto(folder);
    }

    private Path writeInto(Path folder) throws IOException {
        int vertices = RINGS * AROUND;
        add(vertices, "VEC3", FLOAT, v -> put(0.5 * Math.cos(angle(v)), height(v), 0.5 * Math.sin(angle(v))));
        add(vertices, "VEC3", FLOAT, v -> put(Math.cos(angle(v)), 0, Math.sin(angle(v))));
        add(vertices, "VEC4", 5121, v -> IntStream.range(-1, 3)
                .forEach(k -> data.put((byte) Math.max(0, Math.min(JOINTS - 1, (int) (height(v) / BONE) + k)))));
        add(vertices, "VEC4", FLOAT, v -> put(0.125, 0.375, 0.375, 0.125));
        add(6 * (RINGS - 1) * AROUND, "SCALAR", 5125, i -> {
            int quad = i / 6;
            int next = quad - quad % AROUND + (quad + 1) % AROUND;
            data.putInt(new int[] {quad, quad + AROUND, next, next, quad + AROUND, next + AROUND}[i % 6]);
        });
        add(JOINTS, "MAT4", FLOAT, j -> put(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -BONE * (j + 1), 0, 1));
        add(KEYS, "SCALAR", FLOAT, key -> put(key / 24.0));
        add(KEYS, "VEC4", FLOAT, key -> {
            double half = 0.005 * Math.sin(2 * Math.PI * key / (KEYS - 1));
            put(0, 0, Math.sin(half), Math.cos(half));
        });
        Files.write(folder.resolve("character.bin"), data.array());
        return GltfFiles.write(folder.resolve("character.gltf"), """
                {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0, %d]}], 'nodes': [%s, {'mesh': 0, 'skin': 0}],
                'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'JOINTS_0': 2, 'WEIGHTS_0': 3}, 'indices': 4}]}],
                'skins': [{'inverseBindMatrices': 5, 'joints': [%s]}],
                'animations': [{'name': 'wave', 'samplers': [{'input': 6, 'output': 7}], 'channels': [%s]}],
                'accessors': [%s], 'bufferViews': [{'buffer': 0, 'byteLength': %d}],
                'buffers': [{'byteLength': %d, 'uri': 'character.bin'}]}
                """.formatted(
                        JOINTS,
                        perJoint(j -> "{'translation': [0, " + BONE + ", 0]"
                                + (j + 1 < JOINTS ? ", 'children': [" + (j + 1) + "]}" : "}")),
                        perJoint(Integer::toString),
                        perJoint(j -> "{'sampler': 0, 'target': {'node': " + j + ", 'path': 'rotation'}}"),
                        String.join(", ", accessors),
                        data.capacity(),
                        data.capacity()));
    }

    private static double angle(int vertex) {
        return 2 * Math.PI * (vertex % AROUND) / AROUND;
    }

    private static double height(int vertex) {
        int ring = vertex / AROUND;
        return BONE * JOINTS * ring / (RINGS - 1);
    }

    private static String perJoint(IntFunction<String> text) {
        return IntStream.range(0, JOINTS).mapToObj(text).collect(Collectors.joining(", "));
    }

    private void add(int count, String type, int componentType, IntConsumer row) {
        accessors.add("{'bufferView': 0, 'byteOffset': %d, 'componentType': %d, 'count': %d, 'type': '%s'}"
                .formatted(data.position(), componentType, count, type));
        IntStream.range(0, count).forEach(row);
    }

    private void put(double... values) {
        Arrays.stream(values).forEach(value -> data.putFloat((float) value));
    }
}
