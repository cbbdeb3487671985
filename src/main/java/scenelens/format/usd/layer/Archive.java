package scenelens.format.usd.layer;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Words;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * The members of a {@code .usdz}. Like OpenUSD, this follows the zip's local headers and not its directory, so a
 * package that is cut short still gives its first members.
 */
public final class Archive {
    static final int SIGNATURE = 0x04034B50;
    private static final int DESCRIPTOR = 0x08074B50;
    private static final int DIRECTORY = 0x02014B50;
    private static final int HEADER_BYTES = 30;
    private static final int ENCRYPTED = 1;
    private static final int SIZES_FOLLOW = 8;
    private static final int DEFLATED = 8;
    private static final int ZIP64 = 1;
    private static final long SEE_ZIP64 = 0xFFFFFFFFL;

    /**
     * One file.
     *
     * @param offset of its data in the package
     * @param size unpacked
     */
    public record Member(String name, long offset, long size, long storedSize, boolean compressed) {}

    private final Stored stored;
    private final Limits limits;
    private final Map<String, Member> members = new LinkedHashMap<>();
    private final Map<String, Member> inAnyCase = new HashMap<>();
    private long inflated;

    Archive(UsdFile file, Stored stored, ReadContext context) throws IOException {
        this.stored = stored;
        this.limits = context.limits();
        try (ByteSource source = stored.open()) {
            ByteCursor in = new ByteCursor(source, ByteOrder.LITTLE_ENDIAN, new Unreported(context.progress()))
                    .readingAhead(512);
            int signature = in.readInt();
            for (; signature == SIGNATURE; signature = in.readInt()) {
                readMember(in);
            }
            if (signature != DIRECTORY) {
                throw in.damaged("no file of a zip package begins here");
            }
        } catch (FileException e) {
            if (members.isEmpty()) {
                throw e;
            }
            String message = "The package " + file.name() + " is read only as far as its first "
                    + Words.count(members.size(), "file") + ": " + e.getMessage() + ".";
            context.findings()
                    .add(
                            file.toString(),
                            Finding.of(FileRules.DAMAGED, 1, message).at(Location.atOffset(file.path(), 0)));
        }
        Limits.check("the unpacked size of " + file.name(), inflated, limits.inflatedBytes());
    }

    /** In the package's order, without folders. The first is the root layer. */
    public List<Member> members() {
        return List.copyOf(members.values());
    }

    @Nullable
    Member member(String name) {
        return members.get(name);
    }

    @Nullable
    Member memberInAnyCase(String name) {
        return inAnyCase.get(name.toLowerCase(Locale.ROOT));
    }

    Stored open(Member member) throws IOException {
        if (!member.compressed) {
            return stored.slice(member.offset, member.size);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ByteSource source = stored.open()) {
            inflate(
                    new ByteCursor(source, ByteOrder.LITTLE_ENDIAN, Progress.NONE).seek(member.offset),
                    out,
                    member.size);
        }
        return Stored.of(out.toByteArray());
    }

    private void readMember(ByteCursor in) throws IOException {
        ByteBuffer header =
                ByteBuffer.wrap(in.readBytes(HEADER_BYTES - Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        int flags = header.getShort(2);
        int method = header.getShort(4);
        long storedSize = Integer.toUnsignedLong(header.getInt(14));
        long size = Integer.toUnsignedLong(header.getInt(18));
        String name = new String(in.readBytes(header.getChar(22)), StandardCharsets.UTF_8).replace('\\', '/');
        ByteBuffer extra = ByteBuffer.wrap(in.readBytes(header.getChar(24))).order(ByteOrder.LITTLE_ENDIAN);
        boolean wide = false;
        // Some packers pad with a field of this id, so it counts only where the header's own sizes give way.
        boolean givesWay = size == SEE_ZIP64 || storedSize == SEE_ZIP64 || (flags & SIZES_FOLLOW) != 0;
        for (int at = 0; givesWay && at + 20 <= extra.limit(); at += 4 + extra.getChar(at + 2)) {
            if (extra.getChar(at) == ZIP64) {
                wide = true;
                size = extra.getLong(at + 4);
                storedSize = extra.getLong(at + 12);
            }
        }
        if ((flags & ENCRYPTED) != 0 || (method != 0 && method != DEFLATED)) {
            throw in.damaged(Words.quoted(name) + " is encrypted, or compressed by another method than Deflate");
        } else if (size < 0 || storedSize < 0) {
            throw in.damaged("the size of " + Words.quoted(name) + " is negative");
        }
        long offset = in.position();
        if ((flags & SIZES_FOLLOW) != 0 && method == DEFLATED) {
            size = inflate(in, OutputStream.nullOutputStream(), limits.inflatedBytes() - inflated);
            storedSize = in.position() - offset;
        } else {
            in.skip(storedSize);
        }
        if ((flags & SIZES_FOLLOW) != 0) {
            in.skip((in.readInt() == DESCRIPTOR ? 4 : 0) + (wide ? 16 : 8));
        }
        if (!name.endsWith("/")) {
            Member member = new Member(
                    name.startsWith("./") ? name.substring(2) : name,
                    offset,
                    method == 0 ? storedSize : size,
                    storedSize,
                    method != 0);
            inflated += member.compressed ? Math.min(size, limits.inflatedBytes() + 1) : 0;
            members.putIfAbsent(member.name, member);
            inAnyCase.putIfAbsent(member.name.toLowerCase(Locale.ROOT), member);
        }
    }

    /** Moves the cursor past one Deflate stream, and gives its unpacked size. */
    private static long inflate(ByteCursor in, OutputStream out, long most) throws IOException {
        Inflater inflater = new Inflater(true);
        byte[] part = new byte[16 << 10];
        long start = in.position();
        try {
            while (!inflater.finished()) {
                if (inflater.needsInput()) {
                    inflater.setInput(in.readBytes((int) Math.max(1, Math.min(part.length, in.remaining()))));
                }
                out.write(part, 0, inflater.inflate(part));
                Limits.check("the unpacked size of a file in the package", inflater.getBytesWritten(), most);
            }
            in.seek(start + inflater.getBytesRead());
            return inflater.getBytesWritten();
        } catch (DataFormatException e) {
            throw new FileException("byte " + start + ": a compressed file is damaged", e);
        } finally {
            inflater.end();
        }
    }
}
