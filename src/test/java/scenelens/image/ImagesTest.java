package scenelens.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.api.SceneFile;
import scenelens.format.Formats;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;

class ImagesTest {
    @TempDir
    Path folder;

    static Stream<Named<TextureImage.Encoded>> sound() throws IOException {
        return Fixtures.all("(color|grey|alpha).*").stream().map(image -> Named.of(image.name(), image));
    }

    @ParameterizedTest
    @MethodSource("sound")
    void anImageShowsTheLevelsThatWentIntoIt(TextureImage.Encoded image) throws IOException {
        String name = image.name();
        int[] expected =
                name.startsWith("grey") ? Fixtures.GREY : name.startsWith("alpha") ? Fixtures.ALPHA : Fixtures.COLOR;
        int[] found = Fixtures.quarters(Images.read(image, 64));
        assertThat(Fixtures.difference(found, expected))
                .as(Arrays.stream(found).mapToObj(Integer::toHexString).toList().toString())
                .isLessThanOrEqualTo(
                        name.contains("etc1s") ? 8 : name.matches(".*(jpg|lossy.*|bc.*|uastc.*|hdr|b44.*)") ? 3 : 0);
        assertThat(Images.isTranslucent(image)).isEqualTo(name.startsWith("alpha"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bc1", "bc3", "bc5", "bc7"})
    void randomBlocksDecodeAsInPillow(String form) throws IOException {
        assertThat(Images.read(Fixtures.named("random-" + form + ".dds"), 100).argb())
                .isEqualTo(Images.read(Fixtures.named("random-" + form + ".png"), 100)
                        .argb());
    }

    @Test
    void bc4IsGreyAndBc5AsDataIsANormalMap() throws IOException {
        byte[] dds = Arrays.copyOf(Fixtures.named("random-bc5.dds").bytes(), 148 + 16);
        // One pixel whose red is 204, or 0.6, and whose green is about 0; so blue is 0.8, or 229.5.
        ByteBuffer.wrap(dds)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(12, 1)
                .putInt(16, 1)
                .putLong(148, 204)
                .putLong(156, 128);
        assertThat(Images.read(new TextureImage.Encoded("", dds), 1, ColorSpace.LINEAR)
                        .argb())
                .containsExactly(0xFFCC80E5);
        dds[128] = 80;
        assertThat(Images.read(new TextureImage.Encoded("", dds), 1).argb()).containsExactly(0xFFCCCCCC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"color-zip.exr", "color.hdr"})
    void linearLightIsEncodedAsAColourAndNotAsData(String name) throws IOException {
        TextureUse color = TextureUse.of(Fixtures.named(name));
        // Level 200 of sRGB is 0.578 of linear light. A mantissa may be 1/256 short of it, and a level 1/510.
        assertThat(Texels.of(color, 16).at(0.25, 0.75) >> 16 & 0xFF).isCloseTo(200, within(1));
        assertThat(Texels.of(color.reading(TextureUse.Components.RED, ColorSpace.LINEAR), 16)
                        .valueAt(0.25, 0.75))
                .isCloseTo(0.578, within(1 / 256.0 + 1 / 510.0));
    }

    @ParameterizedTest
    @CsvSource({
        // 16 bits with one of alpha, right to left: opaque red, then clear blue.
        "000002 0000000000 00000000 02000100 1011 00FC 1F00, 000000FF FFFF0000",
        // 15 bits, where the spare one means nothing.
        "000002 0000000000 00000000 02000100 0F00 E003 1F80, FF00FF00 FF0000FF",
        // Grey with alpha.
        "000003 0000000000 00000000 01000100 1008 6480, 80646464",
        // After an id, a 16-bit palette that starts at entry 5, and a run that goes on into the upper row.
        "010109 0500020010 00000000 02000200 0800 41 007C 1F00 8206 0005, FF0000FF FFFF0000 FF0000FF FF0000FF"
    })
    void tgaVariants(String file, String pixels) throws IOException {
        assertThat(Images.read(new TextureImage.Encoded("", HexFormat.of().parseHex(file.replace(" ", ""))), 2)
                        .argb())
                .containsExactly(Arrays.stream(pixels.split(" "))
                        .mapToInt(HexFormat::fromHexDigits)
                        .toArray());
    }

    @Test
    void aGltfExportEncodesLinearLightOnceForEachSpace() throws IOException {
        Files.write(folder.resolve("a.exr"), Fixtures.named("color-zip.exr").bytes());
        Files.writeString(folder.resolve("a.mtl"), "newmtl a\nKd 1 1 1\nmap_Kd a.exr\nnorm a.exr\n");
        Path obj = Files.writeString(
                folder.resolve("a.obj"), "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n");
        SceneFile.read(obj).convert(folder.resolve("b.glb"), Map.of());
        Surface surface =
                Formats.read(folder.resolve("b.glb")).materials().get(0).surface();
        assertThat(Texels.of(surface.texture(Channel.BASE_COLOR), 16).pixels().argb()[0])
                .isEqualTo(0xFFC82828);
        // Levels 200 and 40 of sRGB are 147.3 and 5.4 in 255 of linear light.
        assertThat(Texels.of(surface.texture(Channel.NORMAL), 16).pixels().argb()[0])
                .isEqualTo(0xFF930505);
    }

    @Test
    void thinningAveragesLightAndLeavesHiddenColoursOut() throws IOException {
        TextureImage stripes = new TextureImage.Pixels("", 2, 1, new int[] {0xFF000000, 0xFFFFFFFF});
        // Half of the light is level 188 of sRGB.
        assertThat(Images.read(stripes, 1).argb()).containsExactly(0xFFBCBCBC);
        assertThat(Images.read(stripes, 1, ColorSpace.LINEAR).argb()).containsExactly(0xFF808080);
        assertThat(Images.read(new TextureImage.Pixels("", 3, 1, new int[] {0x0000FF00, 0, 0xFFC82828}), 2)
                        .argb())
                .containsExactly(0x55C82828);
        assertThat(Images.read(new TextureImage.Pixels("", 2, 1, new int[] {0xC82828, 0xC82828}), 1)
                        .argb())
                .containsExactly(0xC82828);
    }

    @ParameterizedTest
    @CsvSource({
        "unsupported.avif, AVIF, avif",
        "unsupported.psd, Photoshop PSD, psd",
        "unsupported.jp2, JPEG 2000, jp2",
        "unsupported.ppm, Netpbm, pnm",
        "unsupported-bc6h.dds, DDS with BC6H, dds",
        "unsupported-dwaa.exr, OpenEXR with DWAA compression, exr"
    })
    void aKindThatIsNotDecodedIsNamed(String name, String kind, String extension) throws IOException {
        TextureImage image = Fixtures.named(name);
        assertThat(Images.extension(image)).isEqualTo(extension);
        assertThatThrownBy(() -> Images.read(image, 16))
                .isInstanceOfSatisfying(
                        ImageException.class, e -> assertThat(e.isUnsupported()).isTrue())
                .hasMessage(kind + " is not supported");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "BMW parts list, second edition",
                "P1 is the first point",
                "<html><svg ",
                "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
            })
    void aFileThatIsNoImageIsSaidToBeNone(String text) {
        TextureImage image = new TextureImage.Encoded("a.png", text.getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(() -> Images.extension(image))
                .isInstanceOf(ImageException.class)
                .hasMessageEndingWith("not an image");
    }

    @Test
    void anImageThatFailsInNativeCodeCostsOnlyItself() throws IOException {
        TextureImage.Encoded sound = Fixtures.all("alpha-etc1s.*").get(0);
        ByteBuffer ktx = ByteBuffer.wrap(sound.bytes().clone()).order(ByteOrder.LITTLE_ENDIAN);
        // The global data begins with its numbers of endpoints and selectors, and the lengths of their tables.
        ktx.putInt((int) ktx.getLong(64) + 4, Integer.MIN_VALUE).putInt((int) ktx.getLong(64) + 8, Integer.MIN_VALUE);
        assertThatThrownBy(() -> Images.read(new TextureImage.Encoded("", ktx.array()), 16))
                .hasMessage("the image is damaged");
        assertThat(Fixtures.difference(Fixtures.quarters(Images.read(sound, 16)), Fixtures.ALPHA))
                .isLessThan(9);
    }

    /** The offsets are those of the width and the height, which become 16,191 or more. */
    @ParameterizedTest
    @CsvSource({"color-24.tga, 12, 14", "color-top-rle.tga, 12, 14", "color-bc1.dds, 12, 16", "color-16.png, 18, 22"})
    void aSizeThatTheFileCannotHoldIsRefusedByItsHeader(String name, int first, int second) throws IOException {
        TextureImage.Encoded image = Fixtures.named(name);
        ByteBuffer.wrap(image.bytes()).putShort(first, (short) 0x3F3F).putShort(second, (short) 0x3F3F);
        assertThatThrownBy(() -> Images.size(image)).hasMessageContaining("too short for the size");
    }

    @ParameterizedTest
    @MethodSource("sound")
    void damageGivesPixelsOrAReason(TextureImage.Encoded image) throws IOException {
        SplittableRandom random = new SplittableRandom(image.name().hashCode());
        for (int round = 0; round < (image.name().matches(".*(exr|ktx2)") ? 8 : 40); round++) {
            byte[] bytes = Arrays.copyOf(
                    image.bytes(), round % 4 == 0 ? 1 + random.nextInt(image.bytes().length) : image.bytes().length);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                TextureImage.Pixels pixels = Images.read(new TextureImage.Encoded("", bytes), 64);
                assertThat(pixels.argb()).hasSize(pixels.width() * pixels.height());
            } catch (ImageException e) {
                assertThat(e).hasMessageMatching("(?s).*(damaged|not supported|not an image|limit|too large).*");
            }
        }
    }

    @Test
    void anSgiImageKeepsItsValuesWhateverRangeItsHeaderStates() throws IOException {
        // Two pixels of three planes, not compressed; the lowest value is 7 and the highest 168.
        ByteBuffer sgi =
                ByteBuffer.allocate(518).put(HexFormat.of().parseHex("01DA0001000300020001000300000007000000A8"));
        sgi.position(512).put(HexFormat.of().parseHex("A85307301023"));
        Path file = Files.write(folder.resolve("a.rgb"), sgi.array());
        for (TextureImage image :
                List.of(new TextureImage.Encoded("", sgi.array()), new TextureImage.External("", file, List.of()))) {
            assertThat(Images.read(image, 2).argb()).containsExactly(0xFFA80710, 0xFF533023);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"color-16.png", "color-cmyk.jpg"})
    void aWholeFileIsKnownWithoutDecodingAndOneCutShortIsNot(String name) throws IOException {
        byte[] whole = Fixtures.named(name).bytes();
        ImageKind kind = ImageKind.of(new ImageFile.InMemory(whole));

        assertThat(Intact.is(kind, whole)).isTrue();
        assertThat(IntStream.range(0, whole.length).filter(length -> Intact.is(kind, Arrays.copyOf(whole, length))))
                .isEmpty();
        assertThat(Images.verified(Fixtures.named(name)).bytes()).isEqualTo(whole);
    }

    @Test
    void aPngWithSpoiltPixelsIsNotPassedOn() throws IOException {
        byte[] png = Fixtures.named("color-16.png").bytes().clone();
        int pixels = new String(png, StandardCharsets.ISO_8859_1).indexOf("IDAT") + 4;
        Arrays.fill(png, pixels, pixels + 8, (byte) -1);

        assertThatThrownBy(() -> Images.verified(new TextureImage.Encoded("", png)))
                .hasMessageContaining("damaged");
    }
}
