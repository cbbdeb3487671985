package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;

/** An accessor's numbers as they are stored, flat, with their component type. */
record StoredValues(double[] numbers, int components, int type) {
    /** In the type that the file used, or a wider one. A type's highest value would mean "restart the strip". */
    static StoredValues ofIndices(int[] indices, int bytes) {
        long highest =
                Arrays.stream(indices).mapToLong(Integer::toUnsignedLong).max().orElse(0);
        int type = bytes == 1 && highest < 0xFF
                ? GltfConstants.GL_UNSIGNED_BYTE
                : bytes <= 2 && highest < 0xFFFF ? GltfConstants.GL_UNSIGNED_SHORT : GltfConstants.GL_UNSIGNED_INT;
        return new StoredValues(
                Arrays.stream(indices).mapToDouble(Integer::toUnsignedLong).toArray(), 1, type);
    }

    /** An edited array in the accessor's own type. A row that is as it was read keeps its very numbers. */
    static StoredValues ofArray(Attribute now, DataArray asRead, double[] stored, JsonNode accessor) {
        DataArray array = now.array();
        int type = accessor.path("componentType").asInt();
        int width = asRead.components();
        boolean whole = type != GltfConstants.GL_FLOAT;
        double scale = whole && accessor.path("normalized").asBoolean() ? AccessorReader.fullScale(type) : 1;
        double[] numbers = new double[array.rows() * width];
        for (int row = 0; row < array.rows(); row++) {
            int old = array.rowIn(asRead, row);
            if (old >= 0 && array.sameRow(row, asRead, old)) {
                System.arraycopy(stored, old * width, numbers, row * width, width);
                continue;
            }
            double sum = 0;
            for (int c = 0; c < width; c++) {
                double value = now.semantic() == Attribute.Semantic.TEXCOORD && c == 1
                        ? 1 - array.get(row, c)
                        : array.get(row, c);
                // Each is rounded so that the sum so far is right, since weights must still add up to 1.
                double before = now.semantic() == Attribute.Semantic.WEIGHTS ? sum : 0;
                numbers[row * width + c] =
                        whole ? Math.rint((before + value) * scale) - Math.rint(before * scale) : value;
                sum += value;
            }
        }
        return new StoredValues(numbers, width, type);
    }

    int rows() {
        return numbers.length / components;
    }

    int rowBytes() {
        return components * AccessorReader.bytes(type);
    }

    /** The rows that are not all zero, which is what a sparse accessor without a buffer view stores. */
    int[] rowsInUse() {
        return IntStream.range(0, numbers.length)
                .filter(at -> numbers[at] != 0)
                .map(at -> at / components)
                .distinct()
                .toArray();
    }

    StoredValues select(int[] rows) {
        double[] picked = new double[rows.length * components];
        Arrays.setAll(picked, at -> numbers[rows[at / components] * components + at % components]);
        return new StoredValues(picked, components, type);
    }

    DoubleSummaryStatistics range(int component) {
        return IntStream.range(0, rows())
                .mapToDouble(row -> numbers[row * components + component])
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    void put(byte[] bytes, int start, int stride) {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int size = AccessorReader.bytes(type);
        for (int i = 0; i < numbers.length; i++) {
            int at = start + i / components * stride + i % components * size;
            if (type == GltfConstants.GL_FLOAT) {
                data.putFloat(at, (float) numbers[i]);
            } else if (size == Integer.BYTES) {
                data.putInt(at, (int) (long) numbers[i]);
            } else if (size == Short.BYTES) {
                data.putShort(at, (short) numbers[i]);
            } else {
                data.put(at, (byte) numbers[i]);
            }
        }
    }
}
