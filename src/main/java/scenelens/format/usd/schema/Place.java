package scenelens.format.usd.schema;

import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;

/**
 * A prim where a walk from the root meets it. Below an instance, one prim has many places.
 *
 * @param path on the stage, which below an instance is not the prim's own
 * @param skinned whether it is a SkelRoot or lies below one
 */
record Place(
        @Nullable Place parent,
        Prim prim,
        PrimType type,
        UsdPath path,
        Xform xform,
        boolean skinned,
        Inherited inherited) {
    /** What a prim takes from itself or its ancestors. Instances for which this is equal look alike. */
    record Inherited(
            Purpose purpose,
            Bindings bindings,
            @Nullable Primvar color,
            @Nullable Primvar opacity) {}

    static Place root(Stage stage) {
        return new Place(
                null,
                stage.root(),
                PrimType.DATA,
                UsdPath.ROOT,
                Xform.NONE,
                false,
                new Inherited(Purpose.DEFAULT, Bindings.NONE, null, null));
    }

    Place down(Prim child, Stage stage, FindingLog findings) {
        Values values = new Values(child, stage.startTimeCode());
        PrimType childType = PrimType.of(child);
        UsdPath childPath = path.child(child.name());
        return new Place(
                this,
                child,
                childType,
                childPath,
                childType.isXformable() ? Xform.of(values) : Xform.NONE,
                skinned || childType == PrimType.SKEL_ROOT,
                new Inherited(
                        childType.isImageable() && values.states("purpose")
                                ? Purpose.named(values.text("purpose", ""))
                                : inherited.purpose,
                        inherited.bindings.down(values, stage, new Report(findings, child, childPath)),
                        nearest(child, Primvar.DISPLAY_COLOR, inherited.color),
                        nearest(child, Primvar.DISPLAY_OPACITY, inherited.opacity)));
    }

    /** Only a constant primvar is inherited. */
    private static @Nullable Primvar nearest(Prim prim, String name, @Nullable Primvar above) {
        Primvar own = Primvar.of(prim, name);
        return own != null ? own : above != null && above.scope() == Primvar.Scope.CONSTANT ? above : null;
    }

    /** This place or the nearest one above that meets a condition. */
    @Nullable
    Place nearest(Predicate<Prim> condition) {
        Place place = this;
        while (place != null && !condition.test(place.prim)) {
            place = place.parent;
        }
        return place;
    }

    /** One of the prim's targets, moved from below the instance that was composed to below this one. */
    UsdPath onStage(UsdPath target) {
        UsdPath own = prim.path();
        UsdPath here = path;
        while (!target.startsWith(own) && !here.isRoot()) {
            own = own.parent();
            here = here.parent();
        }
        return target.startsWith(own) ? target.replacePrefix(own, here) : target;
    }

    /** From the prim's space to its parent's, which for a prim that resets the stack undoes all above. */
    Matrix4dc local(double time) {
        Matrix4dc own = xform.at(time);
        if (!xform.resets() || parent == null) {
            return own;
        }
        Matrix4d local = parent.world(time).invert().mul(own);
        return local.isFinite() ? local : own;
    }

    private Matrix4d world(double time) {
        return (xform.resets() || parent == null ? new Matrix4d() : parent.world(time)).mul(xform.at(time));
    }
}
