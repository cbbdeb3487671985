package scenelens.format.usd.schema;

import java.util.HashMap;
import java.util.Map;
import scenelens.format.usd.stage.Prim;

/** The kinds of prim that differ in what becomes of them. */
enum PrimType {
    XFORM("Xform"),
    SCOPE("Scope"),
    MESH("Mesh"),
    POINTS("Points"),
    CURVES("BasisCurves NurbsCurves"),
    IMPLICIT("Cube Sphere Cylinder Cylinder_1 Cone Capsule Capsule_1 Plane"),
    VOLUME("Volume"),
    INSTANCER("PointInstancer"),
    CAMERA("Camera"),
    LIGHT("DistantLight SphereLight RectLight DiskLight CylinderLight"),
    SKEL_ROOT("SkelRoot"),
    SKELETON("Skeleton"),
    BLEND_SHAPE("BlendShape"),
    MATERIAL("Material"),
    FIELD("OpenVDBAsset Field3DAsset"),
    /** Has a place in the scene, but no counterpart in the model. */
    NOT_SHOWN("NurbsPatch HermiteCurves TetMesh DomeLight DomeLight_1 GeometryLight PortalLight PluginLight LightFilter"
            + " PluginLightFilter GenerativeProcedural SpatialAudio"),
    /** Serves other prims. The empty name before the first space is that of a prim without a type. */
    DATA(" Shader NodeGraph GeomSubset SkelAnimation Backdrop RenderSettings RenderProduct RenderVar RenderPass"),
    UNKNOWN("?");

    private static final Map<String, PrimType> NAMED = new HashMap<>();

    static {
        for (PrimType type : values()) {
            for (String name : type.names.split(" ", -1)) {
                NAMED.put(name, type);
            }
        }
    }

    private final String names;

    PrimType(String names) {
        this.names = names;
    }

    static PrimType of(Prim prim) {
        return NAMED.getOrDefault(prim.typeName(), UNKNOWN);
    }

    /** Whether its visibility and purpose count. */
    boolean isImageable() {
        return this != DATA && this != UNKNOWN && this != MATERIAL && this != BLEND_SHAPE;
    }

    /** Whether its transform counts. */
    boolean isXformable() {
        return isImageable() && this != SCOPE;
    }

    boolean isShape() {
        return this == MESH || this == POINTS || this == CURVES || this == IMPLICIT || this == VOLUME;
    }
}
