package scenelens.ui.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;

/** Questions about a {@link Reference}. */
public final class References {
    private References() {}

    /** The entry of the asset's arrays that the reference names or lies in, or -1. */
    public static int arrayIndex(Reference reference) {
        return reference instanceof Reference.ToArray array
                ? array.array()
                : reference instanceof Reference.ToRows rows ? rows.array() : -1;
    }

    /** The entry of the asset's materials that the reference names or lies in, or -1. */
    public static int materialIndex(Reference reference) {
        return reference instanceof Reference.ToMaterial material
                ? material.material()
                : reference instanceof Reference.ToMap map ? map.material() : -1;
    }

    /** The entry of the file's clips that the reference names or lies in, or -1. */
    public static int clipIndex(Reference reference) {
        Reference.ToTrack track = track(reference);
        return track != null ? track.clip() : reference instanceof Reference.ToClip clip ? clip.clip() : -1;
    }

    /** The track that the reference names or lies in. */
    public static Reference.@Nullable ToTrack track(Reference reference) {
        return reference instanceof Reference.ToKeys keys
                ? keys.track()
                : reference instanceof Reference.ToTrack track ? track : null;
    }

    /** A track that the asset has. */
    public static Track trackIn(Asset asset, Reference.ToTrack track) {
        return Moment.clips(asset).get(track.clip()).tracks().get(track.track());
    }

    /** The part in a rig of the node that the reference names, if it names one. */
    public static @Nullable NodeRig rigging(Asset asset, Reference reference) {
        AssetNode node = reference instanceof Reference.ToNode to ? asset.node(to.path()) : null;
        return node == null ? null : node.rigging();
    }

    /** Whether {@link #placements} would find any. */
    public static boolean isPlaced(Reference reference) {
        return reference instanceof Reference.ToMany many
                ? many.all().stream().anyMatch(References::isPlaced)
                : !placements(reference).isEmpty();
    }

    /** The nodes and shapes that hiding or isolating the reference acts on; none for an array or a material. */
    public static List<Reference> placements(Reference reference) {
        if (reference instanceof Reference.ToMany many) {
            return many.all().stream().flatMap(one -> placements(one).stream()).toList();
        } else if (reference instanceof Reference.ToFile) {
            return List.of(new Reference.ToNode(NodePath.ROOT));
        } else if (reference instanceof Reference.ToNode) {
            return List.of(reference);
        }
        ShapePath path = Reference.shapePath(reference);
        return path == null ? List.of() : List.of(new Reference.ToShape(path));
    }

    /** The reference if the asset holds all that it names, or else the nearest thing above it that the asset has. */
    static Reference fitted(Reference reference, Asset asset) {
        if (fits(reference, asset)) {
            return reference;
        }
        ShapePath path = Reference.shapePath(reference);
        if (path != null && asset.shape(path) != null) {
            return new Reference.ToShape(path);
        }
        NodePath above = path != null ? path.node() : reference instanceof Reference.ToNode to ? to.path() : null;
        while (above != null && asset.node(above) == null) {
            above = above.parent();
        }
        return above == null || above.equals(NodePath.ROOT) ? new Reference.ToFile() : new Reference.ToNode(above);
    }

    /** Whether the asset holds all that the reference names. */
    public static boolean fits(Reference reference, Asset asset) {
        return reference.accept(new Fits(asset));
    }

    private record Fits(Asset asset) implements Reference.Visitor<Boolean> {
        @Override
        public Boolean file(Reference.ToFile to) {
            return true;
        }

        @Override
        public Boolean node(Reference.ToNode to) {
            return asset.node(to.path()) != null;
        }

        @Override
        public Boolean shape(Reference.ToShape to) {
            return asset.shape(to.path()) != null;
        }

        @Override
        public Boolean attribute(Reference.ToAttribute to) {
            return asset.shape(to.path()) instanceof Mesh mesh
                    && to.attribute() < mesh.attributes().size();
        }

        @Override
        public Boolean material(Reference.ToMaterial to) {
            return to.material() < asset.materials().size();
        }

        @Override
        public Boolean map(Reference.ToMap to) {
            return to.material() < asset.materials().size()
                    && to.map() < asset.materials().get(to.material()).maps().size();
        }

        @Override
        public Boolean array(Reference.ToArray to) {
            return to.array() < asset.arrays().size();
        }

        @Override
        public Boolean grid(Reference.ToGrid to) {
            return asset.shape(to.path()) instanceof Volume volume
                    && to.grid() < volume.grids().size();
        }

        @Override
        public Boolean clip(Reference.ToClip to) {
            return to.clip() < Moment.clips(asset).size();
        }

        @Override
        public Boolean track(Reference.ToTrack to) {
            return clip(new Reference.ToClip(to.clip()))
                    && to.track() < Moment.clips(asset).get(to.clip()).tracks().size();
        }

        @Override
        public Boolean keys(Reference.ToKeys to) {
            return track(to.track())
                    && below(to.keys(), trackIn(asset, to.track()).keys());
        }

        @Override
        public Boolean many(Reference.ToMany to) {
            return to.all().stream().allMatch(one -> one.accept(this));
        }

        @Override
        public Boolean rows(Reference.ToRows to) {
            return to.array() < asset.arrays().size()
                    && below(to.rows(), asset.arrays().get(to.array()).rows());
        }

        @Override
        public Boolean parts(Reference.ToParts to) {
            return below(to.indices(), count(asset.shape(to.path()), to.domain()));
        }

        @Override
        public Boolean voxels(Reference.ToVoxels to) {
            return grid(new Reference.ToGrid(to.path(), to.grid()));
        }
    }

    private static int count(@Nullable Shape shape, Reference.Domain domain) {
        if (shape instanceof Hair hair) {
            return domain == Reference.Domain.STRAND
                    ? hair.strandCount()
                    : hair.points().rows();
        } else if (shape instanceof Mesh mesh) {
            return switch (domain) {
                case PRIMITIVE_SET -> mesh.sets().size();
                case PRIMITIVE -> mesh.faces().firstPrimitiveOfSet(mesh.sets().size());
                case FACE -> mesh.faces().count();
                case SEGMENT -> mesh.segments().count();
                case POINT -> mesh.points().count();
                case VERTEX -> mesh.positions().length();
                case EDGE -> mesh.faces().cornerCount();
                case STRAND -> 0;
            };
        }
        return 0;
    }

    private static boolean below(Reference.Indices indices, int count) {
        return Arrays.stream(indices.values()).allMatch(index -> index < count);
    }
}
