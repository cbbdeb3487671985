package scenelens.export.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.geometry.topology.Attributes;
import scenelens.geometry.topology.OwnCorners;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.FloatList;

/** Changes a mesh's colours and UVs as its fitted materials need. Arrays that were shared and fare alike stay shared. */
final class MeshBaker {
    private final Capabilities target;
    private final Map<Changed<Fit.Recoloring>, DataArray> recolored = new HashMap<>();
    private final Map<Changed<Matrix3x2dc>, DataArray> remapped = new HashMap<>();

    private record Changed<T>(DataArray array, T change) {}

    MeshBaker(Capabilities target) {
        this.target = target;
    }

    /** {@code fits} are by the index of the material that the primitives name. */
    Mesh bake(Mesh given, Map<Integer, Fit> fits) {
        boolean colorsDiffer = given.attribute(Attribute.Semantic.COLOR, 0) != null
                && fits.values().stream().map(Fit::colors).distinct().count() > 1;
        boolean uvsDiffer = !given.uvSets().isEmpty()
                && fits.values().stream().map(this::effectOnUvs).distinct().count() > 1;
        // A vertex that two materials share may need two values.
        Mesh mesh = colorsDiffer || uvsDiffer ? OwnCorners.of(given) : given;
        Fit any = fits.values().iterator().next();
        List<Fit> byVertex = mesh == given ? List.of() : byVertex(mesh, fits);
        List<Attribute> attributes = new ArrayList<>();
        Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
        boolean setAside = keepsIgnoredColors(target)
                && fits.values().stream().anyMatch(fit -> !fit.colors().ownColor());
        for (Attribute attribute : mesh.attributes()) {
            if (attribute.binding() == Attribute.Binding.OFF) {
                attributes.add(attribute);
            } else if (attribute.semantic() == Attribute.Semantic.COLOR && attribute.unit() > 0) {
                attributes.add(with(attribute, recolored(attribute.array(), asStored(attribute.array()))));
            } else if (attribute.semantic() == Attribute.Semantic.COLOR && colorsDiffer) {
                attributes.add(recolored(attribute, byVertex));
            } else if (attribute.semantic() == Attribute.Semantic.COLOR) {
                if (any.colors().ownColor() || setAside) {
                    attributes.add(with(attribute, recolored(attribute.array(), any.colors())));
                }
            } else if (attribute.semantic() != Attribute.Semantic.TEXCOORD) {
                attributes.add(attribute);
            } else if (target.has(Feature.FURTHER_UV_SETS)
                    || attribute.unit() == any.uvs().uvSet()) {
                attributes.add(uvsDiffer ? remapped(mesh, attribute, byVertex) : remapped(attribute, any.uvs()));
            }
        }
        if (setAside && colors != null && colors.binding() != Attribute.Binding.OFF) {
            int last = attributes.stream()
                    .filter(attribute -> attribute.semantic() == Attribute.Semantic.COLOR)
                    .mapToInt(Attribute::unit)
                    .reduce(0, Math::max);
            DataArray stored = recolored(colors.array(), asStored(colors.array()));
            attributes.add(new Attribute(colors.semantic(), last + 1, stored, colors.binding(), colors.indices()));
        }
        return attributes.equals(mesh.attributes()) ? mesh : mesh.withAttributes(attributes);
    }

    /** Colours that a material does not show, such as a shader's masks, can be the last set, after a white first one. */
    static boolean keepsIgnoredColors(Capabilities target) {
        return target.has(Feature.FURTHER_COLOR_SETS) && target.has(Feature.TINTED_VERTEX_COLORS);
    }

    private Optional<Fit.Remapping> effectOnUvs(Fit fit) {
        return Optional.of(fit.uvs())
                .filter(uvs -> !target.has(Feature.FURTHER_UV_SETS) || uvs.transform() != TextureUse.UNMOVED);
    }

    /** Of a mesh whose corners are its vertices, in order. */
    private static List<Fit> byVertex(Mesh mesh, Map<Integer, Fit> fits) {
        List<Fit> found = new ArrayList<>();
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            for (int e = 0; e < elements.count(); e++) {
                found.addAll(Collections.nCopies(
                        elements.size(e), fits.get(mesh.materials().get(elements.primitive(e)))));
            }
        }
        return found;
    }

    private static Attribute with(Attribute old, DataArray array) {
        return array == old.array() ? old : Attributes.with(old, array, old.indices());
    }

    private static Fit.Recoloring asStored(DataArray colors) {
        return new Fit.Recoloring(true, LinearRgb.WHITE, colors.components() > 3, 1);
    }

    private DataArray recolored(DataArray colors, Fit.Recoloring change) {
        boolean same = change.equals(asStored(colors))
                || (change.ownColor()
                        && change.tint().equals(LinearRgb.WHITE)
                        && !change.hasAlpha()
                        && target.has(Feature.VERTEX_ALPHA)
                        && IntStream.range(0, colors.rows()).allMatch(row -> colors.alpha(row) >= 1));
        return recolored.computeIfAbsent(
                new Changed<>(colors, change),
                unused -> same
                        ? colors.convertedTo(target.colorSpace())
                        : recolored(colors, colors.rows(), row -> row, row -> change, change.hasAlpha()));
    }

    private Attribute recolored(Attribute colors, List<Fit> byVertex) {
        boolean withAlpha = byVertex.stream().anyMatch(fit -> fit.colors().hasAlpha());
        return Attributes.with(
                colors,
                recolored(
                        colors.array(),
                        byVertex.size(),
                        colors::row,
                        vertex -> byVertex.get(vertex).colors(),
                        withAlpha),
                null);
    }

    private DataArray recolored(
            DataArray old, int count, IntUnaryOperator rows, IntFunction<Fit.Recoloring> changes, boolean withAlpha) {
        FloatList values = new FloatList();
        ColorSpace space = target.colorSpace();
        for (int i = 0; i < count; i++) {
            int row = rows.applyAsInt(i);
            Fit.Recoloring change = changes.apply(i);
            LinearRgb color = change.ownColor() && row >= 0 ? old.color(row).times(change.tint()) : change.tint();
            for (double component : color.toArray()) {
                values.add((float) space.fromLinear(component));
            }
            if (withAlpha) {
                values.add((float) (change.alpha() * (change.ownAlpha() && row >= 0 ? old.alpha(row) : 1)));
            }
        }
        return DataArray.of(old.name(), withAlpha ? 4 : 3, values.toArray()).inSpace(space);
    }

    private Attribute remapped(Attribute uvs, Fit.Remapping change) {
        DataArray old = uvs.array();
        DataArray array = uvs.unit() != change.uvSet() || change.transform() == TextureUse.UNMOVED
                ? old
                : remapped.computeIfAbsent(new Changed<>(old, change.transform()), unused -> {
                    FloatList values = new FloatList();
                    IntStream.range(0, old.rows()).forEach(row -> add(old, row, change.transform(), values));
                    return DataArray.of(old.name(), 2, values.toArray());
                });
        int unit = target.has(Feature.FURTHER_UV_SETS) ? uvs.unit() : 0;
        return new Attribute(uvs.semantic(), unit, array, uvs.binding(), uvs.indices());
    }

    private Attribute remapped(Mesh mesh, Attribute uvs, List<Fit> byVertex) {
        boolean sets = target.has(Feature.FURTHER_UV_SETS);
        FloatList values = new FloatList();
        int[] rows = new int[byVertex.size()];
        for (int vertex = 0; vertex < rows.length; vertex++) {
            Fit.Remapping change = byVertex.get(vertex).uvs();
            Attribute source = sets ? uvs : Objects.requireNonNull(mesh.attribute(uvs.semantic(), change.uvSet()));
            int row = source.row(vertex);
            rows[vertex] = row < 0 ? Attribute.ABSENT : values.size() / 2;
            if (row >= 0) {
                add(
                        source.array(),
                        row,
                        source.unit() == change.uvSet() ? change.transform() : TextureUse.UNMOVED,
                        values);
            }
        }
        DataArray array = DataArray.of(uvs.array().name(), 2, values.toArray());
        return new Attribute(uvs.semantic(), sets ? uvs.unit() : 0, array, Attribute.Binding.PER_VERTEX, rows);
    }

    private static void add(DataArray uvs, int row, Matrix3x2dc transform, FloatList into) {
        Vector2d moved = transform.transformPosition(new Vector2d(uvs.get(row, 0), uvs.get(row, 1)));
        into.add((float) moved.x);
        into.add((float) moved.y);
    }
}
