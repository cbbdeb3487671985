package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.check.Placements;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.util.IntList;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Checks that arrays and primitive sets fit each other. */
@AutoService(Analysis.class)
public final class ArrayAnalysis implements Analysis {
    private static final Fault UNUSED = new Fault(
            MeshRules.UNUSED_VERTEX,
            "position is used by no primitive",
            "positions are used by no primitive",
            "Remove them, unless a blend shape relies on the numbering.");
    private static final Fault SHORT = new Fault(
            MeshRules.SHORT_ARRAY,
            "array is too short for its binding",
            "arrays are too short for their bindings",
            "Change the binding or fill the array, then export again.");
    private static final Fault MISFIT = new Fault(
            MeshRules.PRIMITIVE_COUNT,
            "run of vertices does not fit its primitive mode",
            "runs of vertices do not fit their primitive modes",
            "What is left over is not drawn; check the count in the exporter.");

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        for (Instance instance : Placements.ofMeshes(asset)) {
            progress.checkCancelled();
            findShortArrays(instance, hits);
            findMisfits(instance, hits);
        }
        Map<DataArray, BitSet> used = usedPositions(asset);
        for (int index = 0; index < asset.arrays().size(); index++) {
            DataArray array = asset.arrays().get(index);
            BitSet rows = used.get(array);
            if (rows != null && rows.cardinality() < array.rows()) {
                int[] unused = IntStream.range(0, array.rows())
                        .filter(row -> !rows.get(row))
                        .toArray();
                hits.add(UNUSED.hit(
                        unused.length,
                        Reference.rows(index, unused),
                        () -> "row " + unused[0] + " of " + Words.quoted(array.name())));
            }
        }
        return Fault.fold(hits);
    }

    /** For each array of positions, the rows that any primitive set names. */
    static Map<DataArray, BitSet> usedPositions(Asset asset) {
        Map<DataArray, BitSet> used = new LinkedHashMap<>();
        for (Shape shape : asset.shapes()) {
            if (shape instanceof Mesh mesh) {
                BitSet rows = used.computeIfAbsent(mesh.positions().array(), unused -> new BitSet());
                for (PrimitiveSet set : mesh.sets()) {
                    for (int offset = 0; offset < set.length(); offset++) {
                        int row = mesh.positions().row(set.vertex(offset));
                        FaceFaults.mark(rows, row, row >= 0);
                    }
                }
            }
        }
        return used;
    }

    private static void findShortArrays(Instance instance, List<Fault.Hit> hits) {
        Mesh mesh = (Mesh) instance.shape();
        int vertices = vertexCount(mesh);
        for (int index = 0; index < mesh.attributes().size(); index++) {
            Attribute attribute = mesh.attributes().get(index);
            int needed =
                    switch (attribute.binding()) {
                        case OFF -> 0;
                        case OVERALL -> 1;
                        case PER_PRIMITIVE_SET -> mesh.sets().size();
                        case PER_PRIMITIVE -> mesh.primitiveCount();
                        case PER_VERTEX -> vertices;
                    };
            if (attribute.length() < needed) {
                hits.add(SHORT.hit(
                        1,
                        new Reference.ToAttribute(instance.path(), index),
                        () -> attribute.label() + " of " + Placements.name(instance) + ", with "
                                + Words.grouped(attribute.length()) + " entries where " + attribute.binding()
                                + " needs " + Words.grouped(needed)));
            }
        }
    }

    /** One more than the highest vertex that is drawn and has a position. */
    private static int vertexCount(Mesh mesh) {
        int count = 0;
        for (PrimitiveSet set : mesh.sets()) {
            for (int offset = 0; offset < set.length(); offset++) {
                int vertex = set.vertex(offset);
                count = vertex < mesh.positions().length() ? Math.max(count, vertex + 1) : count;
            }
        }
        return count;
    }

    private static void findMisfits(Instance instance, List<Fault.Hit> hits) {
        List<PrimitiveSet> sets = ((Mesh) instance.shape()).sets();
        IntList misfitSets = new IntList();
        IntList lengths = new IntList();
        for (int index = 0; index < sets.size(); index++) {
            PrimitiveSet set = sets.get(index);
            int before = lengths.size();
            for (int run = 0; run < set.runCount(); run++) {
                if (!fits(set.mode(), set.runLength(run))) {
                    lengths.add(set.runLength(run));
                }
            }
            if (lengths.size() > before) {
                misfitSets.add(index);
            }
        }
        if (!lengths.isEmpty()) {
            hits.add(MISFIT.hit(
                    lengths.size(),
                    Reference.parts(instance.path(), Reference.Domain.PRIMITIVE_SET, misfitSets.toArray()),
                    () -> Words.count(lengths.get(0), "vertex", "vertices") + " as "
                            + sets.get(misfitSets.get(0)).mode() + " in set " + misfitSets.get(0) + " of "
                            + Placements.name(instance)));
        }
    }

    private static boolean fits(Mode mode, int length) {
        int multiple = mode == Mode.QUAD_STRIP ? 2 : Math.max(1, mode.listSize());
        return length == 0 || (length % multiple == 0 && mode.elements(length) > 0);
    }
}
