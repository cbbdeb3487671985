package scenelens.format.usd.stage;

import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.UsdPath;

/**
 * One step of the way from the stage into a layer stack. It serves the prim that it is introduced at and everything
 * below that prim. Compared by identity.
 */
public final class Arc {
    /**
     * What an arc is made from.
     *
     * @param map takes the target's paths to those of the prim that has the arc
     * @param offset does the same for time codes
     * @param number its place in the list that names it
     * @param stated the prim that has that list; null for a variant
     * @param origin for a class that is implied in a stronger layer stack, the arc that implies it
     */
    record Statement(
            ArcKind kind,
            LayerStack stack,
            UsdPath target,
            PathMap map,
            LayerOffset offset,
            int number,
            @Nullable Site stated,
            @Nullable Arc origin) {}

    final ArcKind kind;
    final LayerStack stack;
    final UsdPath target;
    final PathMap map;
    final int number;
    final @Nullable Site stated;
    final @Nullable Arc origin;
    final @Nullable Arc parent;
    /** All the way to the stage. */
    final LayerOffset offset;
    /** Arcs between this and the stage. */
    final short level;
    /** Names in the path of the prim that has the arc, in that prim's own layer stack. */
    final short ownerDepth;
    /** Names in the path of the stage's prim for which it was first needed. */
    final short stageDepth;

    Arc(Statement statement, @Nullable Arc parent, int ownerDepth, int stageDepth) {
        kind = statement.kind;
        stack = statement.stack;
        target = statement.target;
        map = statement.map;
        number = statement.number;
        stated = statement.stated;
        origin = statement.origin;
        this.parent = parent;
        offset = parent == null
                ? statement.offset
                : statement.offset.isIdentity() ? parent.offset : parent.offset.after(statement.offset);
        level = (short) (parent == null ? 0 : parent.level + 1);
        this.ownerDepth = (short) ownerDepth;
        this.stageDepth = (short) stageDepth;
    }

    /** The start of every way. */
    static Arc local(LayerStack stack) {
        return new Arc(
                new Statement(
                        ArcKind.LOCAL, stack, UsdPath.ROOT, PathMap.IDENTITY, LayerOffset.IDENTITY, 0, null, null),
                null,
                0,
                0);
    }

    public ArcKind kind() {
        return kind;
    }

    /** Null for {@link ArcKind#LOCAL}. */
    public @Nullable Arc parent() {
        return parent;
    }

    /** The first layer of the stack that it leads into. */
    public Layer layer() {
        return stack.root();
    }

    public UsdPath target() {
        return target;
    }

    /** Whether it is a class that only a weaker layer stack names. */
    public boolean isImplied() {
        return origin != null;
    }

    /** The variant that a variant arc selects: a prefix of its target. */
    public UsdPath variant() {
        UsdPath path = target;
        while (path.kind() != UsdPath.Kind.VARIANT && !path.isRoot()) {
            path = path.parent();
        }
        return path;
    }

    /** Null for a path that lies outside what the arcs bring in. */
    public @Nullable UsdPath toStage(UsdPath path) {
        UsdPath mapped = path.withoutVariants();
        for (Arc arc = this; arc != null && mapped != null; arc = arc.parent) {
            mapped = arc.map.toTarget(mapped);
        }
        return mapped;
    }

    /** This arc's ancestor at a level, or itself. */
    Arc atLevel(int wanted) {
        Arc arc = this;
        while (arc.level > wanted && arc.parent != null) {
            arc = arc.parent;
        }
        return arc;
    }
}
