package scenelens.format.fbx.mesh;

import java.io.IOException;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.scene.Property;
import scenelens.scene.shape.IntRuns;

/** One of a geometry's {@code LayerElement...} records: an array, and what its values belong to. */
record LayerElement(FbxRecord record) {
    static final String PREFIX = "LayerElement";

    enum Mapping {
        CORNER,
        CONTROL_POINT,
        POLYGON,
        EDGE,
        ALL,
        UNKNOWN
    }

    /** Such as {@code Normal}. */
    String kind() {
        return record.name().substring(PREFIX.length());
    }

    /** The artist's name for a set; may be empty. */
    String name() {
        return record.child("Name").text();
    }

    Mapping mapping() {
        return switch (record.child("MappingInformationType").text()) {
            case "ByPolygonVertex" -> Mapping.CORNER;
            case "ByVertice", "ByVertex", "ByControlPoint" -> Mapping.CONTROL_POINT;
            case "ByPolygon" -> Mapping.POLYGON;
            case "ByEdge" -> Mapping.EDGE;
            case "AllSame" -> Mapping.ALL;
            default -> Mapping.UNKNOWN;
        };
    }

    /** Whether it has an index array, which exporters also announce without writing one. */
    boolean isIndexed(String indices) {
        return record.child(indices).exists()
                && !record.child("ReferenceInformationType").text().equals("Direct");
    }

    /** Such as "ByPolygonVertex, IndexToDirect". */
    String storage() {
        return record.child("MappingInformationType").text() + ", "
                + record.child("ReferenceInformationType").text();
    }

    Property shown() {
        return new Property(
                record.name() + " " + (long) record.number(0), (name().isEmpty() ? "" : name() + ": ") + storage());
    }

    /** For an element of one integer per polygon, or of one for all. */
    IntRuns perPolygon(String array) throws IOException {
        int[] values = record.child(array).numbers().ints();
        IntRuns.Builder runs = new IntRuns.Builder(values.length > 0 ? values[0] : 0);
        int stated = mapping() == Mapping.POLYGON ? values.length : 0;
        for (int polygon = 1; polygon < stated; polygon++) {
            if (values[polygon] != values[polygon - 1]) {
                runs.set(polygon, values[polygon]);
            }
        }
        return runs.build();
    }
}
