package scenelens.format.abc;

import static scenelens.format.abc.Archives.compound;
import static scenelens.format.abc.Archives.floats;
import static scenelens.format.abc.Archives.geometry;
import static scenelens.format.abc.Archives.ints;
import static scenelens.format.abc.Archives.row;

import java.io.IOException;
import java.nio.file.Path;

/** A groom with known measures. */
public final class Scalps {
    private Scalps() {}

    /**
     * A triangle at y = 0, and upright strands of radius 0.5 at x = 0, 1 and 2. They are 1, 4 and 2 long, and the last floats
     * 3 above it. Their clumps are 7, 8 and 7, and their wetness is 0.5, 0 and 0.25. An empty node moves.
     */
    public static Path write(Path file) throws IOException {
        return Archives.write(
                file,
                Archives.xform("mover", true, row(1), row(0, 0, 0), row(1, 0, 0)),
                geometry(
                        "scalp",
                        "PolyMesh",
                        floats("P", 3, row(-9, 0, -9, 9, 0, -9, 0, 0, 9)),
                        ints(".faceCounts", row(3)),
                        ints(".faceIndices", row(0, 1, 2))),
                geometry(
                        "groom",
                        "Curve",
                        floats("P", 3, row(0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0, 1, 4, 0, 2, 3, 0, 2, 5, 0)),
                        ints("nVertices", row(2, 3, 2)),
                        Archives.values("curveBasisAndType", Pod.UINT8, 4, row(1, 0, 0, 0)),
                        floats("width", 1, row(1)).with("geoScope=con"),
                        compound(
                                ".arbGeomParams",
                                ints("clump", row(7, 8, 7)).with("geoScope=uni"),
                                floats("wetness", 1, row(0.5, 0, 0.25)).with("geoScope=uni"))));
    }
}
