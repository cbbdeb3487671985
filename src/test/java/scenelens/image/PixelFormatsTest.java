package scenelens.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.TextureImage;

/** One pixel in each uncompressed layout, with its bytes as the DXGI, Direct3D 9 and Vulkan tables define them. */
class PixelFormatsTest {
    @ParameterizedTest
    @CsvSource({
        "DX10, 2, 0000803f 0000803e 00000000 0000403f, bfff4000",
        "DX10, 6, 0000803f 0000803e 00000000, ffff4000",
        "DX10, 10, 003c 0034 0000 003a, bfff4000",
        "DX10, 11, ffff 4040 0000 8080, 80ff4000",
        "DX10, 24, ff0300c0, ffff0000",
        "DX10, 24, 0000f07f, 550000ff",
        "DX10, 28, 10203040, 40102030",
        "DX10, 41, 0000803e, ff404040",
        "DX10, 54, 0034, ff404040",
        "DX10, 56, 4040, ff404040",
        "DX10, 61, 40, ff404040",
        "DX10, 85, e007, ff00ff00",
        "DX10, 86, 00fc, ffff0000",
        "DX10, 87, 10203040, 40302010",
        "DX10, 88, 10203040, ff302010",
        "DX10, 115, 2184, 88442211",
        "D3D9, 36, ffff 4040 0000 8080, 80ff4000",
        "D3D9, 111, 0034, ff404040",
        "D3D9, 113, 003c 0034 0000 003a, bfff4000",
        "D3D9, 114, 0000803e, ff404040",
        "D3D9, 116, 0000803f 0000803e 00000000 0000403f, bfff4000",
        "KTX2, 9, 40, ff404040",
        "KTX2, 23, 102030, ff102030",
        "KTX2, 30, 102030, ff302010",
        "KTX2, 44, 10203040, 40302010",
        "KTX2, 70, 4040, ff404040",
        "KTX2, 76, 0034, ff404040",
        "KTX2, 84, ffff 4040 0000, ffff4000",
        "KTX2, 90, 003c 0034 0000, ffff4000",
        "KTX2, 91, ffff 4040 0000 8080, 80ff4000",
        "KTX2, 97, 003c 0034 0000 003a, bfff4000",
        "KTX2, 100, 0000803e, ff404040",
        "KTX2, 106, 0000803f 0000803e 00000000, ffff4000",
        "KTX2, 109, 0000803f 0000803e 00000000 0000403f, bfff4000"
    })
    void aPixelHasItsChannelsInTheFormatsOrder(String header, int format, String bytes, String argb)
            throws IOException {
        byte[] pixel = HexFormat.of().parseHex(bytes.replace(" ", ""));
        ByteBuffer file = header.equals("KTX2") ? ktx(format, pixel.length) : dds(header.equals("DX10"), format);
        byte[] whole = new byte[file.put(pixel).position()];
        file.get(0, whole);

        TextureImage image = new TextureImage.Encoded("", whole);
        assertThat(HexFormat.of()
                        .toHexDigits(Images.read(image, 1, ColorSpace.LINEAR).argb()[0]))
                .isEqualTo(argb);
    }

    private static ByteBuffer dds(boolean dx10, int format) {
        ByteBuffer file =
                ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN).put("DDS ".getBytes(StandardCharsets.US_ASCII));
        file.putInt(124)
                .putInt(0)
                .putInt(1)
                .putInt(1)
                .putInt(76, 32)
                .putInt(80, 4)
                .putInt(84, format);
        return dx10
                ? file.put(84, "DX10".getBytes(StandardCharsets.US_ASCII))
                        .putInt(128, format)
                        .position(148)
                : file.position(128);
    }

    /** One level, after a descriptor that says nothing. */
    private static ByteBuffer ktx(int format, int length) {
        ByteBuffer file = ByteBuffer.allocate(200)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(HexFormat.of().parseHex("ab4b5458203230bb0d0a1a0a"));
        file.putInt(format)
                .putInt(1)
                .putInt(1)
                .putInt(1)
                .putInt(0)
                .putInt(0)
                .putInt(1)
                .putInt(1)
                .putInt(0);
        file.putInt(104).putInt(28).putInt(0).putInt(0).putLong(0).putLong(0);
        return file.putLong(144).putLong(length).putLong(length).position(144);
    }
}
