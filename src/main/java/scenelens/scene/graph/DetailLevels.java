package scenelens.scene.graph;

import java.util.List;
import scenelens.scene.Stated;
import scenelens.util.Words;

/** What a node states if it shows its children by how far away, or how large, it is. */
public interface DetailLevels extends Stated {
    /** One for each child, and then one for each of the node's external files; none in any other node. */
    List<Range> ranges();

    /** Where a level shows: at these distances from the eye, or at these sizes on screen. */
    record Range(double from, double to, boolean inPixels) {
        /** Files say "without end" by the largest float, or by something like it. */
        private static final double ENDLESS = 1e30;

        /** "0 to 500 away", or "from 80 px". */
        public String text() {
            return (to >= ENDLESS ? "from " + Words.rough(from) : Words.rough(from) + " to " + Words.rough(to))
                    + (inPixels ? " px" : " away");
        }
    }

    /** The text of the range of a node's child, or of an external file counted on from there; empty for none. */
    static String of(AssetNode node, int level) {
        List<Range> ranges = node.stated() instanceof DetailLevels levels ? levels.ranges() : List.of();
        return level >= 0 && level < ranges.size() ? ranges.get(level).text() : "";
    }
}
