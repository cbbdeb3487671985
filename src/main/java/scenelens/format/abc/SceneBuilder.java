package scenelens.format.abc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import scenelens.format.ListingBuilder;
import scenelens.format.io.FileStamp;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.scene.ColorSpace;
import scenelens.scene.Conventions;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;

/** Turns an archive into an asset: a node for each object, at its first samples. */
final class SceneBuilder {
    private final Archive archive;
    private final Samples samples;
    private final ReadContext context;
    private final Map<String, AbcObject> byPath = new HashMap<>();
    private final Map<AbcObject, Meaning> meanings = new HashMap<>();
    private final Map<AbcObject, Optional<AbcObject>> sources = new HashMap<>();
    private final Map<AbcObject, Long> sizes = new HashMap<>();
    private final Map<String, Integer> materials = new LinkedHashMap<>();
    private final Map<NodeKey, Boolean> shown = new HashMap<>();

    /** Each object's first node; for an instance, the node that stands for its source. */
    private final Map<AbcObject, AssetNode> nodes = new HashMap<>();

    SceneBuilder(Archive archive, Samples samples, ReadContext context) {
        this.archive = archive;
        this.samples = samples;
        this.context = context;
    }

    Asset build(FileStamp stamp) throws IOException {
        index(archive.top(), "");
        size(archive.top(), new HashSet<>());
        Place top = new Place("", archive.top(), Meaning.NONE, null);
        addChildren(top, archive.top());
        top.addShown(Sampled.START, true, shown);
        AssetNode root = withChildren(AssetNode.builder("", AssetNode.WHOLE_FILE), top)
                .rig(new Rig(List.of(), CacheMotion.clips(top, stamp), 0, false))
                .build();
        Asset asset = Asset.of(
                        context.file(),
                        "alembic",
                        root,
                        materials.keySet().stream()
                                .map(name -> Material.of(name, Surface.PLAIN))
                                .toList(),
                        new Conventions(UpAxis.Y, null, 0, Conventions.UvOrigin.BOTTOM_LEFT, false, false))
                .withStated(stated());
        AbcListing listing = new AbcListing(archive, nodes, stamp);
        return asset.withSource(ListingBuilder.source(asset, listing::addTo));
    }

    private Stated stated() {
        int version = archive.libraryVersion();
        List<Property> properties = new ArrayList<>(
                List.of(new Property("Alembic", version / 10000 + "." + version / 100 % 100 + "." + version % 100)));
        archive.metadata().forEach((key, value) -> properties.add(new Property(key.replace("_ai_", ""), value)));
        return Stated.of(properties);
    }

    private void index(AbcObject object, String path) {
        byPath.putIfAbsent(path, object);
        object.children.forEach(child -> index(child, path + "/" + child.name));
    }

    /** Resolves the instances, and counts the places from an object down before any is made. */
    private long size(AbcObject object, Set<AbcObject> above) throws IOException {
        Long known = sizes.get(object);
        if (known != null) {
            return known;
        }
        above.add(object);
        Limits.check("the nesting of objects", above.size(), context.limits().nesting());
        long size = 1;
        for (AbcObject child : object.children) {
            Optional<AbcObject> source = source(child, above);
            sources.put(child, source);
            size += source.isEmpty() ? 0 : size(source.get(), above);
            Limits.check("the number of placed objects", size, context.limits().placements());
        }
        above.remove(object);
        sizes.put(object, size);
        return size;
    }

    /** The object itself, or what it is an instance of. None for a face set, which is a part of its mesh. */
    private Optional<AbcObject> source(AbcObject object, Set<AbcObject> above) throws IOException {
        Sampled path = object.properties.find(".instanceSource");
        try {
            AbcObject source = path == null ? object : byPath.get(samples.text(path));
            if (source == null || above.contains(source)) {
                throw new Ogawa.Malformed(
                        object.offset,
                        source == null
                                ? "it is an instance of an object that the file lacks"
                                : "it is an instance of something that holds it");
            }
            return source.kind.equals("FaceSet") ? Optional.empty() : Optional.of(source);
        } catch (Ogawa.Malformed fault) {
            ArchiveParser.report(fault, object.name, context);
            return Optional.empty();
        }
    }

    private void addChildren(Place parent, AbcObject content) throws IOException {
        int depth = 0;
        for (Place up = parent; up != null; up = up.parent) {
            depth++;
        }
        Limits.check("the nesting of objects", depth, context.limits().nesting());
        for (AbcObject child : content.children) {
            AbcObject source = sources.getOrDefault(child, Optional.empty()).orElse(null);
            if (source != null) {
                Place place = new Place(source.kind, child, meaning(source), parent);
                parent.children.add(place);
                addChildren(place, source);
            }
        }
    }

    private Meaning meaning(AbcObject object) throws IOException {
        context.progress().step(meanings.size(), sizes.size());
        Meaning meaning = meanings.get(object);
        if (meaning == null) {
            // Blender writes its colours' bytes as they are; other programs write linear values.
            ColorSpace space = archive.application().startsWith("Blender") ? ColorSpace.SRGB : ColorSpace.LINEAR;
            try {
                meaning = Meaning.of(
                        object,
                        samples,
                        space,
                        name -> materials.computeIfAbsent(name, unused -> materials.size()),
                        context);
            } catch (Ogawa.Malformed fault) {
                ArchiveParser.report(fault, object.name, context);
                meaning = Meaning.NONE;
            }
            meanings.put(object, meaning);
        }
        return meaning;
    }

    private AssetNode node(Place place) {
        Matrix4dc local = place.local(Sampled.START);
        AssetNode node = withChildren(
                        AssetNode.builder(place.object.name, place.kind.isEmpty() ? "Object" : place.kind), place)
                .transform(local.equals(AssetNode.IDENTITY, 0) ? AssetNode.IDENTITY : local)
                .shapes(Stream.ofNullable(place.meaning.shape()).toList())
                .stated(place.meaning.stated())
                .rigging(new NodeRig(place.key, null, false, null, List.of(), place.meaning.lens(), null))
                .build();
        nodes.putIfAbsent(place.object, node);
        return node;
    }

    private AssetNode.Builder withChildren(AssetNode.Builder builder, Place place) {
        List<AssetNode> children = new ArrayList<>();
        BitSet open = new BitSet();
        for (Place child : place.children) {
            open.set(children.size(), shown.getOrDefault(child.key, true));
            children.add(node(child));
        }
        return builder.children(children).shownChildren(open.cardinality() == children.size() ? null : open);
    }
}
