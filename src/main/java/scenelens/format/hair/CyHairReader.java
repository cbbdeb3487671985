package scenelens.format.hair;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.ListingBuilder;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextDecoder;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.IntList;
import scenelens.util.Words;

/** Reads cyHair. Thickness becomes the radius, transparency the colours' alpha, and the default colour a material. */
final class CyHairReader {
    private final ByteCursor in;
    private final ReadContext context;
    private final long statedStrands;
    private final long statedPoints;
    private final int flags;
    private final long defaultSegments;
    private final float defaultThickness;
    private final float defaultTransparency;
    private final Rgb defaultColor;
    private final String info;
    private long position = CyHair.HEADER_BYTES;

    private CyHairReader(ByteSource source, ReadContext context) throws IOException {
        this.in = new ByteCursor(
                source, ByteOrder.LITTLE_ENDIAN, context.progress().part(0, 0.9));
        this.context = context;
        ByteBuffer header = in.next(CyHair.HEADER_BYTES).position(CyHair.MAGIC.length());
        statedStrands = Integer.toUnsignedLong(header.getInt());
        statedPoints = Integer.toUnsignedLong(header.getInt());
        flags = header.getInt();
        defaultSegments = Integer.toUnsignedLong(header.getInt());
        defaultThickness = header.getFloat();
        defaultTransparency = header.getFloat();
        defaultColor = new Rgb(header.getFloat(), header.getFloat(), header.getFloat());
        Location where = Location.atOffset(context.file(), in.position());
        byte[] text = in.readBytes(CyHair.HEADER_BYTES - header.position());
        info = TextDecoder.of(context).decodeTerminated(text, where).strip();
    }

    static Asset read(ByteSource source, ReadContext context) throws IOException {
        return new CyHairReader(source, context).read();
    }

    private Asset read() throws IOException {
        if (!has(CyHair.POINTS)) {
            throw FileException.at(
                    Location.atOffset(context.file(), 12), "the cyHair header says that the file has no points");
        }
        int[] starts = starts();
        int rows = starts[starts.length - 1];
        float[] points = in.seek(position).readFloats(3 * rows);
        position += 3L * Float.BYTES * statedPoints;
        float[] thickness = optional(CyHair.THICKNESS, "thickness", 1, rows);
        float[] transparency = optional(CyHair.TRANSPARENCY, "transparency", 1, rows);
        float[] colors = optional(CyHair.COLORS, "colour", 3, rows);
        Hair hair = HairAssets.hair(context, points, starts, radii(thickness, rows), colors(colors, transparency));
        Asset asset = HairAssets.asset(context, HairAssets.CYHAIR, hair, materials(), UpAxis.Z)
                .withStated(Stated.of(properties()));
        HairOutline.CyLayout layout = new HairOutline.CyLayout(flags, statedStrands, statedPoints);
        return asset.withSource(ListingBuilder.source(asset, out -> layout.list(asset, out)));
    }

    /** The strands, as far as the header's count and the file's length both allow. */
    private int[] starts() throws IOException {
        ByteBuffer segments = null;
        if (has(CyHair.SEGMENTS)) {
            if (2 * statedStrands > in.size() - position) {
                throw FileException.at(
                        Location.atOffset(context.file(), in.size()),
                        "the file ends within the segment counts of its " + Words.count(statedStrands, "strand"));
            }
            Limits.check(
                    "the number of strands", statedStrands, context.limits().arrayEntries() / 2);
            segments = ByteBuffer.wrap(in.readBytes((int) (2 * statedStrands))).order(ByteOrder.LITTLE_ENDIAN);
            position += 2 * statedStrands;
        }
        long present = Math.min(statedPoints, (in.size() - position) / (3 * Float.BYTES));
        Limits.check("the number of points", present, context.limits().arrayEntries() / 4);
        IntList starts = new IntList();
        long needed = 0;
        while (starts.size() < statedStrands && needed < present) {
            starts.add((int) needed);
            needed += 1 + (segments == null ? defaultSegments : Short.toUnsignedInt(segments.getShort()));
        }
        if (present < statedPoints) {
            HairAssets.damaged(
                    context,
                    in.size(),
                    "The file ends after " + Words.grouped(present) + " of its " + Words.count(statedPoints, "point")
                            + ". Export it again.");
        } else if (starts.size() < statedStrands || needed != statedPoints) {
            HairAssets.damaged(
                    context,
                    4,
                    "The segments of the " + Words.count(statedStrands, "strand") + " do not add up to the header's "
                            + Words.count(statedPoints, "point") + ". Export the file again.");
        }
        starts.add((int) Math.min(needed, present));
        return starts.toArray();
    }

    private float @Nullable [] optional(int flag, String name, int components, int rows) throws IOException {
        if (!has(flag)) {
            return null;
        }
        long start = position;
        position += (long) components * Float.BYTES * statedPoints;
        if (position > in.size()) {
            HairAssets.damaged(
                    context,
                    in.size(),
                    "The file ends before its " + name + " array does, which is left out. Export it again.");
            return null;
        }
        return in.seek(start).readFloats(components * rows);
    }

    private float @Nullable [] radii(float @Nullable [] thickness, int rows) {
        if (thickness == null && !(defaultThickness > 0)) {
            return null;
        }
        float[] radii = new float[rows];
        for (int row = 0; row < rows; row++) {
            radii[row] = (thickness == null ? defaultThickness : thickness[row]) / 2;
        }
        return radii;
    }

    private @Nullable DataArray colors(float @Nullable [] rgb, float @Nullable [] transparency) {
        if (transparency == null) {
            return rgb == null ? null : DataArray.of("colours", 3, rgb);
        }
        double[] fallback = defaultColor.toArray();
        float[] rgba = new float[4 * transparency.length];
        for (int row = 0; row < transparency.length; row++) {
            for (int c = 0; c < 3; c++) {
                rgba[4 * row + c] = rgb == null ? (float) fallback[c] : rgb[3 * row + c];
            }
            rgba[4 * row + 3] = 1 - transparency[row];
        }
        return DataArray.of("colours", 4, rgba);
    }

    /** Writers that have no colour to give leave the header's black or, as the reference library does, white. */
    private List<Material> materials() {
        boolean stated = !defaultColor.equals(Rgb.grey(0)) && !defaultColor.equals(Rgb.grey(1));
        return stated && !has(CyHair.COLORS)
                ? List.of(Material.of("hair", Surface.of(Map.of(Channel.BASE_COLOR, Input.of(defaultColor.linear())))))
                : List.of();
    }

    private List<Property> properties() {
        return List.of(
                new Property(CyHair.INFO, info),
                new Property("Default segments", Long.toString(defaultSegments)),
                new Property("Default thickness", Words.exact(defaultThickness)),
                Property.numbers(CyHair.DEFAULT_TRANSPARENCY, defaultTransparency),
                new Property("Default colour", Words.numbers(defaultColor.toArray())));
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
