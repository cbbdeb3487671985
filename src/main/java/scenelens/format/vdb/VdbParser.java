package scenelens.format.vdb;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scenelens.format.Formats;
import scenelens.format.ListingBuilder;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.scene.Conventions;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.grid.Grid;
import scenelens.scene.reference.Id;
import scenelens.scene.shape.Volume;

/** Reads a file's header and makes an asset of its grids. */
final class VdbParser {
    static final long MAGIC = 0x56444220L;

    private static final int OLDEST_VERSION = 222;
    private static final int NEWEST_VERSION = 225;
    private static final int UUID_BYTES = 36;
    private static final int MOST_GRIDS = 100_000;

    private VdbParser() {}

    static Asset read(ReadContext context) throws IOException {
        FileStamp stamp = FileStamp.of(context.file());
        try (ByteSource source = ByteSource.of(context.file())) {
            ByteCursor in = Fields.cursor(source);
            List<Property> properties = new ArrayList<>();
            properties.add(new Property("File version", Long.toString(readVersion(in, context))));
            properties.add(new Property("Library version", in.readInt() + "." + in.readInt()));
            boolean hasOffsets = in.readByte() != 0;
            properties.add(new Property("UUID", Fields.text(in, UUID_BYTES)));
            List<Property> header = List.copyOf(properties);
            VdbOutline outline = new VdbOutline();
            outline.mark(VdbOutline.Part.FILE_METADATA, in.position(), -1);
            Metadata metadata = Metadata.read(in);
            long count = in.readUnsignedInt();
            Limits.check("the number of grids", count, MOST_GRIDS);
            List<Grid> grids = new GridReader(in, context, stamp, hasOffsets, outline).read((int) count);
            AssetNode root = AssetNode.builder("", AssetNode.WHOLE_FILE)
                    .shapes(Map.of(Id.SOLE, new Volume(Formats.baseName(context.file()), grids)))
                    .build();
            Asset asset = Asset.of(context.file(), "vdb", root, List.of(), Conventions.of(upAxis(metadata, grids)))
                    .withStated(new StatedFile(header, metadata));
            return asset.withSource(
                    ListingBuilder.source(asset, out -> outline.list(asset, header, metadata.properties(), out)));
        }
    }

    private static long readVersion(ByteCursor in, ReadContext context) throws IOException {
        if (in.size() < Long.BYTES || in.readLong() != MAGIC) {
            throw new FileException(
                    in.size() == 0 ? "the file is empty" : "this is not an OpenVDB file: it does not start like one");
        }
        long version = in.readUnsignedInt();
        if (version < OLDEST_VERSION) {
            throw new FileException("file version " + version + " is older than " + OLDEST_VERSION
                    + ", the oldest that Scenelens reads. Save the file again with a newer program");
        } else if (version > NEWEST_VERSION) {
            context.findings()
                    .add(Finding.of(
                                    FileRules.NEWER_VERSION,
                                    1,
                                    "File version " + version + " is newer than " + NEWEST_VERSION
                                            + ", and was read like it.")
                            .at(Location.atOffset(context.file(), Long.BYTES)));
        }
        return version;
    }

    /** The format has no up axis. Blender's caches, which are Z up, name their creator or their base resolution. */
    private static UpAxis upAxis(Metadata metadata, List<Grid> grids) {
        boolean blender = metadata.find("creator").startsWith("Blender")
                || grids.stream().anyMatch(grid -> !StatedGrid.of(grid)
                        .metadata()
                        .find("file_base_resolution")
                        .isEmpty());
        return blender ? UpAxis.Z : UpAxis.Y;
    }
}
