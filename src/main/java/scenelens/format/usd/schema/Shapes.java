package scenelens.format.usd.schema;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.util.Noun;

/** Gives the nodes of meshes, curves, points and volumes their shapes and materials. */
final class Shapes {
    private static final String SKELETON = "skel:skeleton";

    private final Stage stage;
    private final ReadContext context;
    private final Materials materials;
    private final StageMotion motion;
    private final Function<UsdPath, @Nullable Skeleton> skeletons;
    private final SharedArrays arrays = new SharedArrays();
    private final Set<Path> files = new LinkedHashSet<>();
    private final Map<Look, Made> made = new HashMap<>();

    /** Instances have one shape even where they inherit different materials, as long as this is equal. */
    private record Look(
            Prim prim,
            @Nullable Primvar color,
            @Nullable Primvar opacity,
            MeshSource.Dress dress,
            @Nullable Skinning skinning) {}

    /** {@code source} is null for a shape that does not change. */
    private record Made(Shape shape, @Nullable ShapeSource source) {}

    Shapes(
            Stage stage,
            ReadContext context,
            Materials materials,
            StageMotion motion,
            Function<UsdPath, @Nullable Skeleton> skeletons) {
        this.stage = stage;
        this.context = context;
        this.materials = materials;
        this.motion = motion;
        this.skeletons = skeletons;
    }

    /** The volume files that the shapes at the start were read from. */
    List<Path> files() {
        return List.copyOf(files);
    }

    /** Whether there is a shape to add. */
    boolean addTo(AssetNode.Builder node, NodeKey key, Place place, Values values, Report report) {
        PrimType type = place.type();
        boolean needsPoints = type != PrimType.IMPLICIT && type != PrimType.VOLUME;
        if (needsPoints
                && !values.varies("points")
                && values.array("points", NumberType.FLOAT3).size() == 0) {
            return false;
        }
        Map<String, Primvar> primvars = type == PrimType.VOLUME ? Map.of() : Primvar.allOf(place, "normals", "widths");
        MeshSource.Dress dress = dress(node, place, values, MeshSource.uvSets(primvars), report);
        Skinning skinning = skinning(place, report);
        Made shape = made.computeIfAbsent(
                new Look(
                        place.prim(),
                        place.inherited().color(),
                        place.inherited().opacity(),
                        dress,
                        skinning),
                look -> make(look, type, values, primvars, report));
        ShapeSource source = shape.source;
        if (source == null
                && shape.shape instanceof Volume volume
                && volume.grids().isEmpty()) {
            return false;
        }
        node.shapes(List.of(shape.shape));
        if (source != null) {
            Report silent = report.silent();
            List<Attribute> varying = source.varying();
            motion.add(varying, List.of(key), (frame, time) -> frame.shapes()
                    .put(key, () -> List.of(source.at(time, new SharedArrays(), silent))));
            varying.forEach(attribute -> motion.list(key, attribute));
        }
        if (skinning != null && shape.shape instanceof Mesh mesh) {
            node.rigging(skinning.rigging(key, mesh, motion));
        } else if (skinning != null) {
            report.skipped(
                    new Noun("skin of curves", "skins of curves"),
                    "",
                    " is bound to a skeleton, but only meshes and points follow one here. It stays as it is stored.");
        }
        return true;
    }

    private Made make(Look look, PrimType type, Values values, Map<String, Primvar> primvars, Report report) {
        ShapeSource source =
                switch (type) {
                    case VOLUME -> new VolumeSource(values, stage, context.limits(), report);
                    case CURVES -> new CurveSource(values, primvars, look.dress.color());
                    default -> new MeshSource(values, type, primvars, look.dress, look.skinning);
                };
        Shape shape = source.at(values.time(), arrays, report);
        if (source instanceof VolumeSource volume) {
            files.addAll(volume.files());
        } else if (look.skinning == null) {
            Extent.check(
                    values,
                    shape instanceof Hair hair
                            ? hair.points()
                            : ((Mesh) shape).positions().array(),
                    type == PrimType.IMPLICIT || (type == PrimType.MESH && !values.varies("points")),
                    report);
        }
        return new Made(shape, source.varying().isEmpty() ? null : source);
    }

    /** Gives the node its material, and finds those of the subsets. */
    private MeshSource.Dress dress(
            AssetNode.Builder node, Place place, Values values, List<String> uvSets, Report report) {
        if (place.type() == PrimType.VOLUME) {
            return new MeshSource.Dress(List.of(), Materials.DISPLAY_COLOR, -1);
        }
        boolean twoSided =
                values.flag("doubleSided", place.prim().typeName().equals("Plane")) || place.type() == PrimType.CURVES;
        Prim bound = place.inherited().bindings().material();
        node.material(materials.entry(bound, twoSided, uvSets, report));
        String color = bound == null ? null : materials.color(bound);
        List<MeshSource.Subset> subsets = new ArrayList<>();
        for (Prim child : place.type() == PrimType.MESH ? place.prim().children() : List.<Prim>of()) {
            Values subset = new Values(child, values.time());
            if (child.typeName().equals("GeomSubset")
                    && subset.text("elementType", "face").equals("face")) {
                Prim own = place.inherited()
                        .bindings()
                        .down(subset, stage, report.on(child).silent())
                        .material();
                if (own != null && !own.equals(bound)) {
                    subsets.add(new MeshSource.Subset(child, materials.entry(own, twoSided, uvSets, report)));
                    color = color == null ? materials.color(own) : color;
                }
            }
        }
        return new MeshSource.Dress(
                subsets,
                Objects.requireNonNullElse(color, Materials.DISPLAY_COLOR),
                MeshSource.hasHoles(values) ? materials.hole() : -1);
    }

    /** Bindings act only below a SkelRoot. */
    private @Nullable Skinning skinning(Place place, Report report) {
        Place binder = place.skinned()
                ? place.nearest(prim -> Optional.ofNullable(prim.relationship(SKELETON))
                        .map(stated -> stated.metadata(Fields.TARGET_PATHS))
                        .isPresent())
                : null;
        List<UsdPath> targets = binder == null ? List.of() : binder.prim().targets(SKELETON);
        if (binder == null
                || targets.isEmpty()
                || new Report(context.findings(), binder.prim(), binder.path())
                                .target(
                                        stage,
                                        SKELETON,
                                        targets.get(0),
                                        "Skeleton",
                                        "What it would move stays as it is stored.")
                        == null) {
            return null;
        }
        Skeleton skeleton = skeletons.apply(binder.onStage(targets.get(0)));
        Skinning skinning = skeleton == null ? null : new Skinning(place, skeleton, stage, context.limits(), report);
        return skinning == null || skinning.isEmpty() ? null : skinning;
    }
}
