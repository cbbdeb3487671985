package scenelens.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;
import scenelens.scene.material.TextureImage;

/** The images that {@code images/make.py} made, and KTX2 files that libktx encodes. */
final class Fixtures {
    static final Path FOLDER = Path.of("src/test/resources/images");

    /** The quarters of the images whose names begin with "color", "grey" and "alpha", in reading order. */
    static final int[] COLOR = {0xFFC82828, 0xFF28A03C, 0xFF3246C8, 0xFFDCC83C};

    static final int[] GREY = {0xFF0A0A0A, 0xFF646464, 0xFFB4B4B4, 0xFFFAFAFA};
    static final int[] ALPHA = {0xFFC82828, 0xCC28A03C, 0x883246C8, 0x44DCC83C};

    private static final int R8G8B8A8_SRGB = 43;

    private Fixtures() {}

    static TextureImage.Encoded named(String name) throws IOException {
        return new TextureImage.Encoded(name, Files.readAllBytes(FOLDER.resolve(name)));
    }

    /** Those whose names match. */
    static List<TextureImage.Encoded> all(String pattern) throws IOException {
        List<TextureImage.Encoded> images = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.sorted().toList()) {
                images.add(named(file.getFileName().toString()));
            }
        }
        for (String form : List.of("plain", "zstd", "etc1s", "uastc", "uastc-zstd")) {
            images.add(new TextureImage.Encoded("alpha-" + form + ".ktx2", ktx(form)));
        }
        return images.stream().filter(image -> image.name().matches(pattern)).toList();
    }

    /** With a second level of another colour, which a file stores first. */
    private static byte[] ktx(String form) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            ktxTextureCreateInfo info = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(R8G8B8A8_SRGB)
                    .baseWidth(16)
                    .baseHeight(16)
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(2)
                    .numLayers(1)
                    .numFaces(1);
            assertThat(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, result))
                    .isZero();
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            ktxTexture base = ktxTexture.create(texture.address());
            ByteBuffer pixels = stack.malloc(16 * 16 * 4);
            for (int i = 0; i < 16 * 16; i++) {
                int argb = ALPHA[i / 128 * 2 + i % 16 / 8];
                pixels.put((byte) (argb >> 16))
                        .put((byte) (argb >> 8))
                        .put((byte) argb)
                        .put((byte) (argb >> 24));
            }
            assertThat(KTX.ktxTexture_SetImageFromMemory(base, 0, 0, 0, pixels.flip()))
                    .isZero();
            assertThat(KTX.ktxTexture_SetImageFromMemory(base, 1, 0, 0, stack.calloc(8 * 8 * 4)))
                    .isZero();
            if (form.startsWith("uastc")) {
                ktxBasisParams params = ktxBasisParams
                        .calloc(stack)
                        .structSize(ktxBasisParams.SIZEOF)
                        .threadCount(1)
                        .codec(KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4);
                assertThat(KTX.ktxTexture2_CompressBasisEx(texture, params)).isZero();
            } else if (form.equals("etc1s")) {
                assertThat(KTX.ktxTexture2_CompressBasis(texture, 255)).isZero();
            }
            if (form.endsWith("zstd")) {
                assertThat(KTX.ktxTexture2_DeflateZstd(texture, 3)).isZero();
            }
            PointerBuffer size = stack.mallocPointer(1);
            assertThat(KTX.ktxTexture_WriteToMemory(base, result, size)).isZero();
            byte[] file = new byte[(int) size.get(0)];
            MemoryUtil.memByteBuffer(result.get(0), file.length).get(file);
            KTX.ktxTexture2_Destroy(texture);
            return file;
        }
    }

    /** The middle of each quarter, in reading order. */
    static int[] quarters(TextureImage.Pixels pixels) {
        int[] found = new int[4];
        Arrays.setAll(found, i -> pixels.argb()[
                (1 + i / 2 * 2) * pixels.height() / 4 * pixels.width() + (1 + i % 2 * 2) * pixels.width() / 4]);
        return found;
    }

    /** The largest difference in any component. */
    static int difference(int[] first, int[] second) {
        assertThat(first).hasSameSizeAs(second);
        int most = 0;
        for (int i = 0; i < first.length; i++) {
            for (int shift = 0; shift < 32; shift += 8) {
                most = Math.max(most, Math.abs((first[i] >> shift & 0xFF) - (second[i] >> shift & 0xFF)));
            }
        }
        return most;
    }
}
