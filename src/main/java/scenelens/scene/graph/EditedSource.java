package scenelens.scene.graph;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

/** Leads between an edited asset and the lines of its file, by way of the asset as it was read. */
record EditedSource(Asset asRead, SourceIndex lines, Asset edited) implements SourceIndex {
    private static final Reference NOTHING = new Reference.ToMany(List.of());

    @Override
    public long line(Reference reference) {
        Reference was = reference.accept(new Translation(edited, asRead, false));
        return was.equals(NOTHING) ? 0 : lines.line(was);
    }

    @Override
    public @Nullable Location locate(Reference reference) {
        Reference was = reference.accept(new Translation(edited, asRead, false));
        return was.equals(NOTHING) ? null : lines.locate(was);
    }

    @Override
    public @Nullable Reference at(long line) {
        Reference was = lines.at(line);
        Reference now = was == null ? NOTHING : was.accept(new Translation(asRead, edited, true));
        return now.equals(NOTHING) ? null : now;
    }

    @Override
    public @Nullable Listing listing(Progress progress) {
        Listing listing = lines.listing(progress);
        return listing == null ? null : listing.withLinks(new EditedSource(asRead, listing.links(), edited));
    }

    /** Finds the first thing that a reference names in the other asset. */
    private record Translation(Asset from, Asset to, boolean forwards) implements Reference.Visitor<Reference> {
        @Override
        public Reference file(Reference.ToFile same) {
            return same;
        }

        @Override
        public Reference node(Reference.ToNode same) {
            return to.node(same.path()) == null ? NOTHING : same;
        }

        @Override
        public Reference shape(Reference.ToShape same) {
            return to.shape(same.path()) == null ? NOTHING : same;
        }

        @Override
        public Reference attribute(Reference.ToAttribute same) {
            return to.shape(same.path()) instanceof Mesh mesh
                            && same.attribute() < mesh.attributes().size()
                    ? same
                    : NOTHING;
        }

        @Override
        public Reference material(Reference.ToMaterial same) {
            return same.material() < to.materials().size() ? same : NOTHING;
        }

        @Override
        public Reference map(Reference.ToMap same) {
            return same.material() < to.materials().size() ? same : NOTHING;
        }

        @Override
        public Reference grid(Reference.ToGrid same) {
            return same;
        }

        @Override
        public Reference voxels(Reference.ToVoxels same) {
            return same;
        }

        @Override
        public Reference clip(Reference.ToClip same) {
            return same;
        }

        @Override
        public Reference track(Reference.ToTrack same) {
            return same;
        }

        @Override
        public Reference keys(Reference.ToKeys same) {
            return same;
        }

        @Override
        public Reference many(Reference.ToMany many) {
            return many.all().isEmpty() ? NOTHING : many.all().get(0).accept(this);
        }

        @Override
        public Reference array(Reference.ToArray array) {
            int other = counterpart(from.arrays().get(array.array()));
            return other < 0 ? NOTHING : new Reference.ToArray(other);
        }

        @Override
        public Reference rows(Reference.ToRows rows) {
            DataArray array = from.arrays().get(rows.array());
            int other = counterpart(array);
            int row = other < 0 || rows.rows().size() == 0
                    ? -1
                    : row(array, to.arrays().get(other), rows.rows().get(0));
            return row < 0 ? NOTHING : Reference.rows(other, row);
        }

        @Override
        public Reference parts(Reference.ToParts parts) {
            Shape own = from.shape(parts.path());
            Shape other = to.shape(parts.path());
            if (own == other || other == null || parts.indices().size() == 0) {
                return own == other ? parts : NOTHING;
            } else if (own instanceof Hair hair && other instanceof Hair strands) {
                int index = parts.indices().get(0);
                int row = row(
                        hair.points(),
                        strands.points(),
                        parts.domain() == Reference.Domain.STRAND ? hair.starts()[index] : index);
                return row < 0 ? NOTHING : Reference.parts(parts.path(), Reference.Domain.VERTEX, row);
            }
            return own instanceof Mesh mesh && other instanceof Mesh counterpart
                    ? primitive(parts, mesh, counterpart)
                    : NOTHING;
        }

        private Reference primitive(Reference.ToParts parts, Mesh own, Mesh other) {
            int first = parts.firstPrimitive(own);
            if (first < 0 || first >= own.primitiveCount()) {
                return NOTHING;
            }
            int primitive = !forwards
                    ? own.firstNumber(first)
                    : IntStream.range(0, other.primitiveCount())
                            .filter(p -> other.firstNumber(p) == first)
                            .findFirst()
                            .orElse(-1);
            if (primitive < 0) {
                return NOTHING;
            }
            Elements faces = other.faces();
            int face = faces.firstOfPrimitive(primitive);
            boolean isFace = face < faces.count() && faces.primitive(face) == primitive;
            return parts.domain() == Reference.Domain.PRIMITIVE_SET && isFace
                    ? Reference.parts(parts.path(), parts.domain(), faces.set(face))
                    : isFace
                            ? Reference.parts(parts.path(), Reference.Domain.FACE, face)
                            : Reference.parts(parts.path(), Reference.Domain.PRIMITIVE, primitive);
        }

        private int counterpart(DataArray array) {
            return IntStream.range(0, to.arrays().size())
                    .filter(a -> forwards
                            ? to.arrays().get(a).descendsFrom(array)
                            : array.descendsFrom(to.arrays().get(a)))
                    .findFirst()
                    .orElse(-1);
        }

        private int row(DataArray own, DataArray other, int row) {
            return !forwards
                    ? own.rowIn(other, row)
                    : IntStream.range(0, other.rows())
                            .filter(r -> other.rowIn(own, r) == row)
                            .findFirst()
                            .orElse(-1);
        }
    }
}
