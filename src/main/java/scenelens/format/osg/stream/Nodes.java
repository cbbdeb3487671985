package scenelens.format.osg.stream;

import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Value;
import scenelens.scene.graph.AssetNode;

/** What the fields of a node mean: its transform, and the children that it shows. */
public final class Nodes {
    /** The oldest Switch's field: the number of the child that is on, or a word for all or none. */
    static final String ONLY_CHILD = "value";

    /** The kind of the node that holds one of a Billboard's drawables at its position. */
    public static final String BILLBOARD_POSITION = "Position";

    /** The value of a property that names something which is not interpreted. */
    public static final String NOT_INTERPRETED = "not interpreted";

    private static final double[] IDENTITY = new Matrix4d().get(new double[16]);

    private Nodes() {}

    /** The field that lists the files of a PagedLOD or ProxyNode. */
    public static String fileField(OsgObject node) {
        return node.is("ProxyNode") ? "FileNames" : "RangeDataList";
    }

    /** Stored rows for row vectors are the columns for column vectors. */
    public static Matrix4d matrix(Value stored) {
        return new Matrix4d().set(stored.numbers(IDENTITY));
    }

    public static Value stored(Matrix4dc matrix) {
        return Value.of(matrix.get(new double[16]));
    }

    public static Matrix4dc transform(OsgObject node) {
        Matrix4d matrix;
        if (node.is("PositionAttitudeTransform") || node.is("AutoTransform")) {
            double[] q =
                    node.get(node.is("AutoTransform") ? "Rotation" : "Attitude").numbers(0, 0, 0, 1);
            Quaterniond turn = new Quaterniond(q[0], q[1], q[2], q[3]);
            matrix = new Matrix4d()
                    .translate(vector(node, "Position", 0))
                    .rotate(turn.lengthSquared() > 0 ? turn.normalize() : turn.identity())
                    .scale(vector(node, "Scale", 1))
                    .translate(vector(node, "PivotPoint", 0).negate());
        } else if (node.is("osgSim::DOFTransform")) {
            matrix = articulated(node);
        } else if (node.is("Transform")) {
            matrix = matrix(node.get("Matrix"));
        } else {
            return AssetNode.IDENTITY;
        }
        return matrix.equals(AssetNode.IDENTITY, 0) ? AssetNode.IDENTITY : matrix;
    }

    /** OpenFlight's joint: heading about Z, pitch about X and roll about Y, in a frame that the put matrix leads to. */
    private static Matrix4d articulated(OsgObject node) {
        Matrix4d put = matrix(node.get("PutMatrix"));
        Vector3d angles = vector(node, "CurrentHPR", 0);
        Matrix4d matrix = put.invert(new Matrix4d()).translate(vector(node, "CurrentTranslate", 0));
        String order = node.get("HPRMultOrder").text();
        (order.length() == 3 ? order : "PRH").chars().forEach(axis -> {
            switch (axis) {
                case 'H' -> matrix.rotateZ(angles.x);
                case 'P' -> matrix.rotateX(angles.y);
                default -> matrix.rotateY(angles.z);
            }
        });
        return matrix.scale(vector(node, "CurrentScale", 1)).mul(put);
    }

    private static Vector3d vector(OsgObject node, String field, double fallback) {
        return new Vector3d(node.get(field).numbers(fallback, fallback, fallback));
    }

    public static boolean chooses(OsgObject node) {
        return node.is("Switch")
                || node.is("osgSim::MultiSwitch")
                || node.is("Sequence")
                || node.type().field("RangeList") != null;
    }

    /** Of a node that {@link #chooses}: a switch's choice, a sequence's first frame, or the finest level of detail. */
    public static BitSet shown(OsgObject node, int children) {
        BitSet shown = new BitSet();
        if (node.is("Sequence")) {
            int begin = (int) node.get("Begin").number(0);
            shown.set(begin < 0 || begin >= children ? Math.max(0, children - 1) : begin);
        } else if (node.type().field("RangeList") != null) {
            finest(node, children, shown);
        } else if (node.has(ONLY_CHILD)) {
            String only = node.get(ONLY_CHILD).text();
            IntStream.range(0, children)
                    .filter(i -> only.equals("ALL_CHILDREN_ON") || only.equals(Integer.toString(i)))
                    .forEach(shown::set);
        } else {
            List<Value> sets = node.get("Values").rows();
            int active = (int) node.get("ActiveSwitchSet").number(0);
            List<Value> flags = (active >= 0 && active < sets.size() ? sets.get(active) : node.get("ValueList")).rows();
            for (int i = 0; i < children; i++) {
                shown.set(i, (i < flags.size() ? flags.get(i) : node.get("NewChildDefaultValue")).number(1) != 0);
            }
        }
        return shown.get(0, children);
    }

    /** Whether a level of detail is chosen by its size on the screen, and not by its distance. */
    public static boolean rangesArePixels(OsgObject node) {
        return node.get("RangeMode").text().equals("PIXEL_SIZE_ON_SCREEN");
    }

    private static void finest(OsgObject node, int children, BitSet shown) {
        List<double[]> ranges = node.get("RangeList").rows().stream()
                .limit(children)
                .map(row -> row.numbers(0, 0))
                .toList();
        DoubleSummaryStatistics starts =
                ranges.stream().mapToDouble(range -> range[0]).summaryStatistics();
        double probe = rangesArePixels(node) ? starts.getMax() : starts.getMin();
        for (int i = 0; i < ranges.size(); i++) {
            shown.set(i, ranges.get(i)[0] == probe || (ranges.get(i)[0] < probe && probe < ranges.get(i)[1]));
        }
        if (shown.isEmpty()) {
            shown.set(0);
        }
    }
}
