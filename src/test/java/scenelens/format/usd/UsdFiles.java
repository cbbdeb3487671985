package scenelens.format.usd;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;

/** Writes small layers and packages for tests. */
public final class UsdFiles {
    private static final int LOCAL_HEADER_BYTES = 30;

    private UsdFiles() {}

    public static Path layer(Path file, String body) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, text(body));
    }

    public static byte[] text(String body) {
        return ("#usda 1.0\n" + body + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** A package as the format wants it: nothing compressed, and each member at a multiple of 64 bytes. */
    public static Path pack(Path file, List<Map.Entry<String, byte[]>> members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> member : members) {
                CRC32 sum = new CRC32();
                sum.update(member.getValue());
                ZipEntry entry = new ZipEntry(member.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(member.getValue().length);
                entry.setCrc(sum.getValue());
                int padding = Math.floorMod(
                        -(bytes.size() + LOCAL_HEADER_BYTES + member.getKey().length() + 4), 64);
                entry.setExtra(ByteBuffer.allocate(4 + padding)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putShort((short) 0x1986)
                        .putShort((short) padding)
                        .array());
                zip.putNextEntry(entry);
                zip.write(member.getValue());
            }
        }
        return Files.write(file, bytes.toByteArray());
    }

    /** A zip as an everyday tool makes it. */
    public static Path zip(Path file, String name, byte[] content) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }
        return file;
    }

    /** Copies the market sample into a folder, and gives its root layer. */
    public static Path market(Path folder) throws IOException {
        FileUtils.copyDirectory(
                Path.of("samples/market").toFile(), folder.resolve("market").toFile());
        return Files.copy(Path.of("samples/market.usda"), folder.resolve("market.usda"));
    }
}
