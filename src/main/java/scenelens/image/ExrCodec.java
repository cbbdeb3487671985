package scenelens.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import scenelens.scene.ColorSpace;
import scenelens.util.Words;

/** OpenEXR: linear light, in scan lines or tiles. The header is read and checked here, before TinyEXR sees the file. */
final class ExrCodec implements Codec {
    private static final int MOST_HEADER_BYTES = 1 << 20;
    private static final int DEEP = 0x800;
    private static final int MULTIPART = 0x1000;
    private static final List<String> COMPRESSIONS =
            List.of("no", "RLE", "ZIPS", "ZIP", "PIZ", "PXR24", "B44", "B44A", "DWAA", "DWAB", "HTJ2K", "HTJ2K");
    private static final int LAST_DECODED = COMPRESSIONS.indexOf("B44A");

    /** Deflate packs at most 1,032 bytes into one, and a sample has at least two. */
    private static final int MOST_SAMPLES_PER_BYTE = 516;

    /** {@code tileArea} is 0 for scan lines. */
    private record Layout(int width, int height, List<String> channels, double tileArea) {
        /** The numbers of the channels to show as red, green, blue and alpha, with -1 for none. */
        int[] rgba() {
            String layer = Stream.concat(
                            Stream.of("R"),
                            Stream.concat(
                                    channels.stream().filter(name -> name.endsWith(".COMBINED.R")),
                                    channels.stream().filter(name -> name.endsWith(".R"))))
                    .filter(channels::contains)
                    .map(name -> name.substring(0, name.length() - 1))
                    .findFirst()
                    .orElse("");
            int[] found = Stream.of("R", "G", "B", "A")
                    .mapToInt(name -> channels.indexOf(layer + name))
                    .toArray();
            if (found[0] >= 0 || found[1] >= 0 || found[2] >= 0) {
                return found;
            }
            int grey = Math.max(0, channels.indexOf("Y"));
            return new int[] {grey, grey, grey, found[3] == grey ? -1 : found[3]};
        }
    }

    @Override
    public Header header(ImageFile file) throws IOException {
        Layout layout = layout(file.head(MOST_HEADER_BYTES));
        if ((double) layout.width * layout.height * layout.channels.size() / MOST_SAMPLES_PER_BYTE > file.size()) {
            throw ImageException.cutShort();
        }
        return new Header(layout.width, layout.height, layout.rgba()[3] >= 0, true);
    }

    @Override
    public int[] decode(ImageFile file, ColorSpace space) throws IOException {
        byte[] exr = file.copy();
        Layout layout = layout(ImageFile.littleEndian(exr));
        double area = Math.max((double) layout.width * layout.height, layout.tileArea);
        if (area * layout.channels.size() > 4 * Images.MOST_PIXELS) {
            throw new ImageException("the image's channels have more than the limit of "
                    + Words.grouped(4 * Images.MOST_PIXELS) + " values");
        }
        return NativeProcess.decode(ImageKind.EXR, exr, layout.width * layout.height, space);
    }

    /** For the {@link NativeWorker} alone. */
    static int[] decodeNatively(byte[] exr, ColorSpace space) throws ImageException {
        return TinyExr.decode(exr, layout(ImageFile.littleEndian(exr)).rgba(), space);
    }

    private static Layout layout(ByteBuffer exr) throws ImageException {
        if ((exr.getInt(4) & (DEEP | MULTIPART)) != 0) {
            throw ImageException.unsupported((exr.getInt(4) & DEEP) != 0 ? "deep OpenEXR" : "OpenEXR in several parts");
        }
        int width = 0;
        int height = 0;
        double tileArea = 0;
        List<String> channels = List.of();
        List<String> seen = new ArrayList<>();
        for (String name = name(exr.position(8)); !name.isEmpty(); name = name(exr)) {
            name(exr);
            int length = exr.getInt();
            ByteBuffer value = exr.slice(exr.position(), length).order(ByteOrder.LITTLE_ENDIAN);
            exr.position(exr.position() + length);
            if (seen.contains(name)) {
                throw ImageException.damaged("it states " + Words.quoted(name) + " twice");
            }
            switch (name) {
                case "channels" -> channels = channels(value);
                case "compression" -> checkCompression(value.get());
                case "tiles" -> tileArea = Math.abs((double) value.getInt() * value.getInt());
                case "dataWindow" -> {
                    width = Math.toIntExact(1L + value.getInt(8) - value.getInt(0));
                    height = Math.toIntExact(1L + value.getInt(12) - value.getInt(4));
                }
                default -> {
                    continue;
                }
            }
            seen.add(name);
        }
        if (channels.isEmpty()) {
            throw ImageException.damaged("it has no channels");
        }
        return new Layout(width, height, channels, tileArea);
    }

    private static void checkCompression(int number) throws ImageException {
        if (number < 0 || number >= COMPRESSIONS.size()) {
            throw ImageException.unsupported("OpenEXR with the compression " + (number & 0xFF));
        } else if (number > LAST_DECODED) {
            throw ImageException.unsupported("OpenEXR with " + COMPRESSIONS.get(number) + " compression");
        }
    }

    /** The names, in capitals. After each come its type, a hint, and its sampling across and down. */
    private static List<String> channels(ByteBuffer list) throws ImageException {
        List<String> names = new ArrayList<>();
        for (String name = name(list); !name.isEmpty(); name = name(list)) {
            names.add(name.toUpperCase(Locale.ROOT));
            list.getLong();
            int across = list.getInt();
            int down = list.getInt();
            if (across != 1 || down != 1) {
                throw ImageException.unsupported("OpenEXR with subsampled channels");
            }
        }
        return names;
    }

    private static String name(ByteBuffer data) {
        StringBuilder name = new StringBuilder();
        for (byte next = data.get(); next != 0; next = data.get()) {
            name.append((char) (next & 0xFF));
        }
        return name.toString();
    }
}
