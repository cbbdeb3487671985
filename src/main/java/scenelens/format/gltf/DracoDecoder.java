package scenelens.format.gltf;

import com.openize.drako.DataType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DracoPointCloud;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import scenelens.format.gltf.DracoPrimitives.Geometry;
import scenelens.format.gltf.DracoPrimitives.Values;
import scenelens.format.io.FileException;
import scenelens.work.Progress;

/**
 * The one class that touches the Drako library. Drako cannot be cancelled, and on damaged connectivity it may circle
 * a vertex for ever, so it runs on a thread of its own that is given up after far longer than sound data takes.
 */
final class DracoDecoder {
    /** Turns of waiting are counted, not the clock, so that a computer that slept has not used them up. */
    private static final int TURN_MILLIS = 50;

    private static final int FREE_TURNS = 200;
    private static final int ELEMENTS_PER_TURN = 1000;

    private static final Map<Integer, Integer> COMPONENT_TYPES = Map.of(
            DataType.INT8, GltfConstants.GL_BYTE,
            DataType.UINT8, GltfConstants.GL_UNSIGNED_BYTE,
            DataType.INT16, GltfConstants.GL_SHORT,
            DataType.UINT16, GltfConstants.GL_UNSIGNED_SHORT,
            DataType.INT32, GltfConstants.GL_INT,
            DataType.UINT32, GltfConstants.GL_UNSIGNED_INT,
            DataType.FLOAT32, GltfConstants.GL_FLOAT);

    private DracoDecoder() {}

    /** {@code elements} is what {@link DracoHeader} found. */
    static Geometry decode(byte[] stream, long elements, Progress progress) throws FileException {
        FutureTask<Geometry> task = new FutureTask<>(() -> geometry(stream, elements));
        Thread thread = new Thread(task, "Draco decoder");
        thread.setDaemon(true);
        thread.start();
        try {
            for (long turn = 0; turn < FREE_TURNS + elements / ELEMENTS_PER_TURN; turn++) {
                progress.checkCancelled();
                try {
                    return task.get(TURN_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillAtWork) {
                    // On to the next turn.
                }
            }
            throw new FileException("it is damaged, so that decoding does not end");
        } catch (ExecutionException e) {
            throw new FileException(
                    e.getCause() instanceof OutOfMemoryError
                            ? "it is damaged, or there is " + FileException.explain(e.getCause())
                            : "it is damaged",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            if (!task.isDone()) {
                stop(thread);
            }
        }
    }

    /** Stopping is safe here, since the thread holds no lock and shares no data. */
    @SuppressWarnings({"deprecation", "removal"})
    private static void stop(Thread thread) {
        try {
            thread.stop();
        } catch (UnsupportedOperationException sinceJava20) {
            // It runs on, but as a daemon it does not keep the program alive.
        }
    }

    private static Geometry geometry(byte[] stream, long elements) throws DrakoException, FileException {
        DracoPointCloud cloud = Parts.required(Draco.decode(stream), "the geometry");
        int points = cloud.getNumPoints();
        if (points < 0 || points > elements) {
            throw new FileException("it has more points than it declares");
        }
        int[] corners = new int[0];
        if (cloud instanceof DracoMesh mesh) {
            corners = new int[3 * mesh.getNumFaces()];
            for (int corner = 0; corner < corners.length; corner++) {
                corners[corner] = mesh.readCorner(corner);
            }
        }
        Map<Integer, Values> attributes = new HashMap<>();
        Set<Integer> unreadable = new HashSet<>();
        for (int a = 0; a < cloud.getNumAttributes(); a++) {
            PointAttribute attribute = cloud.attribute(a);
            Integer type = COMPONENT_TYPES.get(attribute.getDataType());
            int id = Short.toUnsignedInt(attribute.getUniqueId());
            // From a k-d tree, Drako 1.4.5 gives wrong numbers for all but a first attribute of four-byte components.
            if (type == null
                    || (DracoHeader.isKdTree(stream) && (a > 0 || AccessorReader.bytes(type) != Float.BYTES))) {
                unreadable.add(id);
            } else {
                attributes.put(id, values(attribute, type, points));
            }
        }
        return new Geometry(points, corners, attributes, unreadable);
    }

    /** Draco stores each distinct value once, and glTF has a row for each point. */
    private static Values values(PointAttribute attribute, int type, int points) {
        int rowBytes = attribute.getComponentsCount() * AccessorReader.bytes(type);
        byte[] distinct = attribute.getBuffer().getBuffer();
        ByteBuffer rows =
                ByteBuffer.allocate(Math.multiplyExact(points, rowBytes)).order(ByteOrder.LITTLE_ENDIAN);
        for (int point = 0; point < points; point++) {
            rows.put(distinct, attribute.getBytePos(attribute.mappedIndex(point)), rowBytes);
        }
        return new Values(rows.rewind(), points, attribute.getComponentsCount(), type, attribute.getNormalized());
    }
}
