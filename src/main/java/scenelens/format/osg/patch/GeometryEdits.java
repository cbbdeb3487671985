package scenelens.format.osg.patch;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import scenelens.format.Formats;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.SetList;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;

/** Works out the edits that put an asset's edited meshes into the Geometry objects of its file. */
public final class GeometryEdits {
    private GeometryEdits() {}

    /** {@code located} is the file read once more, with its {@code places}. A mesh that is gone leaves a Geometry that draws nothing. */
    public static void collect(Revision revision, Asset located, Places places, Edits edits, WriteContext context)
            throws IOException {
        if (revision.transform() != AssetNode.IDENTITY) {
            throw new NotPatchableException("the scene needs a transform above its root");
        } else if (Formats.unreadPart(revision.before()).isPresent()) {
            throw new NotPatchableException("it is damaged");
        }
        ArrayEdits arrays = new ArrayEdits(places, edits);
        SetEdits sets = new SetEdits(places, edits);
        Set<String> mayHoldIndices = new TreeSet<>();
        List<Mesh> asRead = revision.before().meshes();
        List<Mesh> readAgain = located.meshes();
        for (int m = 0; m < asRead.size(); m++) {
            context.progress().step(m, asRead.size());
            Mesh old = asRead.get(m);
            Mesh now = revision.now(old);
            OsgObject geometry = Objects.requireNonNull(places.geometries().get(readAgain.get(m)));
            SetList list = geometry.get("PrimitiveSetList").first(SetList.class);
            if (now != old && list != null) {
                sets.apply(list, now == null ? List.of() : now.sets());
            }
            if (now == null) {
                continue;
            } else if (now.attributes().size() > old.attributes().size()) {
                throw new NotPatchableException("a geometry would need another array");
            }
            for (int a = 0; a < old.attributes().size(); a++) {
                Attribute before = old.attributes().get(a);
                arrays.attribute(readAgain.get(m).attributes().get(a), before, successor(before, now));
            }
            if (!geometry.type().shortName().equals("Geometry") && renumbers(old.positions(), now.positions())) {
                mayHoldIndices.add("the " + geometry.type().shortName());
            }
        }
        Saver.beforeRenumbering(mayHoldIndices, context);
        arrays.apply();
    }

    /** What an attribute has become. One value for all needs no array of copies, and one that is switched off stays. */
    private static Attribute successor(Attribute old, Mesh now) throws NotPatchableException {
        Attribute found = now.attribute(old.semantic(), old.unit());
        if (found == null || old.binding() == Attribute.Binding.OFF) {
            return old;
        } else if (found.binding() == old.binding()) {
            return found;
        } else if (old.binding() == Attribute.Binding.OVERALL
                && old.row(0) >= 0
                && IntStream.range(0, found.array().rows())
                        .allMatch(row -> found.array().sameRow(row, old.array(), old.row(0)))) {
            return old;
        }
        throw new NotPatchableException("an array would need another binding");
    }

    private static boolean renumbers(Attribute old, Attribute now) {
        return old.length() != now.length()
                || IntStream.range(0, now.length())
                        .anyMatch(k -> now.row(k) >= 0 && now.array().rowIn(old.array(), now.row(k)) != old.row(k));
    }
}
