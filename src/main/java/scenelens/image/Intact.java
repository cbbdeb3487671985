package scenelens.image;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Tells from its structure, without decoding it, that an image file is whole. */
final class Intact {
    private static final int PNG_SIGNATURE_BYTES = 8;
    private static final int PNG_DATA = 0x49444154;
    private static final int PNG_END = 0x49454E44;
    private static final char JPEG_SCAN = 0xFFDA;
    private static final char JPEG_END = 0xFFD9;

    private Intact() {}

    /** False where only decoding can tell. */
    static boolean is(ImageKind kind, byte[] file) {
        return kind == ImageKind.PNG
                ? png(ByteBuffer.wrap(file))
                : kind == ImageKind.JPEG && jpeg(ByteBuffer.wrap(file));
    }

    /** Every chunk up to the last has its checksum. */
    private static boolean png(ByteBuffer file) {
        boolean hasData = false;
        for (int at = PNG_SIGNATURE_BYTES; file.limit() - at >= 12; at += 12 + file.getInt(at)) {
            int length = file.getInt(at);
            if (length < 0 || length > file.limit() - at - 12) {
                return false;
            }
            CRC32 sum = new CRC32();
            sum.update(file.slice(at + 4, 4 + length));
            if ((int) sum.getValue() != file.getInt(at + 8 + length)) {
                return false;
            } else if (file.getInt(at + 4) == PNG_END) {
                return hasData;
            }
            hasData |= file.getInt(at + 4) == PNG_DATA;
        }
        return false;
    }

    /** The segments lead to a scan, and the file ends in its end marker. JPEG has no checksum. */
    private static boolean jpeg(ByteBuffer file) {
        for (long at = 2;
                at + 4 <= file.limit() && file.get((int) at) == (byte) 0xFF;
                at += 2 + file.getChar((int) at + 2)) {
            if (file.getChar((int) at) == JPEG_SCAN) {
                return file.getChar(file.limit() - 2) == JPEG_END;
            }
        }
        return false;
    }
}
