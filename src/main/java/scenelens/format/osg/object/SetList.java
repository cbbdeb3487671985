package scenelens.format.osg.object;

import java.util.ArrayList;
import java.util.List;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/** A geometry's primitive sets, and the lines that they start on. A file can have millions, so they are no objects. */
public final class SetList {
    private final List<PrimitiveSet> sets = new ArrayList<>();
    private final IntList lines = new IntList(4);

    public static SetList of(List<PrimitiveSet> sets) {
        SetList list = new SetList();
        list.sets.addAll(sets);
        return list;
    }

    public void add(PrimitiveSet set, long line) {
        sets.add(set);
        if (line > 0) {
            lines.add((int) line);
        }
    }

    public List<PrimitiveSet> sets() {
        return sets;
    }

    /** Empty for a binary file. */
    public int[] lines() {
        return lines.toArray();
    }
}
