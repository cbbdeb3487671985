package scenelens.format.abc;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import scenelens.format.FormatReader;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;
import scenelens.format.io.ReadContext;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.rig.Clip;
import scenelens.work.Progress;

/** Reads Alembic. */
@AutoService(FormatReader.class)
public final class AbcReader implements FormatReader {
    private static final String HDF5 = "\u0089HDF";

    @Override
    public String title() {
        return "Alembic";
    }

    @Override
    public List<String> extensions() {
        return List.of("abc");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        return StandardCharsets.ISO_8859_1.decode(head).toString().startsWith(Ogawa.MAGIC);
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        FileStamp stamp = FileStamp.of(context.file());
        String head =
                StandardCharsets.ISO_8859_1.decode(stamp.header().duplicate()).toString();
        if (head.startsWith(HDF5)) {
            throw new FileException(
                    "this is Alembic in the old HDF5 container, and only Ogawa is read. Export it again as Ogawa, or run: abcconvert -toOgawa IN OUT");
        } else if (!head.startsWith(Ogawa.MAGIC)) {
            throw new FileException("not an Alembic file: it does not begin with \"Ogawa\"");
        }
        try (ByteSource bytes = ByteSource.of(context.file())) {
            Ogawa file = new Ogawa(bytes);
            return new SceneBuilder(new ArchiveParser(file, context).parse(), new Samples(file), context).build(stamp);
        } catch (Ogawa.Malformed fault) {
            throw new FileException(FileException.explain(fault) + ", so its table of contents cannot be read", fault);
        }
    }

    /** The file again, for its later samples. It is not held open, so that an exporter can replace it. */
    static ByteSource reopen(FileStamp stamp) throws IOException {
        stamp.requireUnchanged();
        return ByteSource.of(stamp.file());
    }

    @Override
    public String family() {
        return "abc";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        Map<String, Object> section = new LinkedHashMap<>();
        List<AssetNode> nodes = asset.root().distinctNodes();
        section.put(
                "objects",
                nodes.stream()
                        .skip(1)
                        .collect(Collectors.groupingBy(AssetNode::kind, TreeMap::new, Collectors.counting())));
        section.put("faceSets", asset.materials().stream().map(Material::name).toList());
        for (Clip clip : Moment.clips(asset)) {
            section.put("start", clip.start());
            section.put("end", clip.end());
            section.put("rate", Objects.requireNonNull(clip.motion()).rate());
        }
        return section;
    }
}
