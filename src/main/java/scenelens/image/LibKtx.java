package scenelens.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.Function;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;

/** The calls into Khronos's libktx, which inflates levels and transcodes Basis Universal to RGBA. */
final class LibKtx {
    private LibKtx() {}

    /** Hands the first image's bytes to {@code reader}, which must not keep them. */
    static int[] unpack(byte[] file, Function<ByteBuffer, int[]> reader) throws ImageException {
        ByteBuffer copy = MemoryUtil.memAlloc(file.length).put(0, file);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            check(KTX.ktxTexture2_CreateFromMemory(
                    copy, KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT | KTX.KTX_TEXTURE_CREATE_SKIP_KVDATA_BIT, result));
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            try {
                if (KTX.ktxTexture2_NeedsTranscoding(texture)) {
                    check(KTX.ktxTexture2_TranscodeBasis(texture, KTX.KTX_TTF_RGBA32, 0));
                }
                check(KTX.ktxTexture2_GetImageOffset(texture, 0, 0, 0, result));
                return reader.apply(Objects.requireNonNull(texture.pData())
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .position(Math.toIntExact(result.get(0))));
            } finally {
                KTX.ktxTexture2_Destroy(texture);
            }
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    private static void check(int status) throws ImageException {
        if (status != KTX.KTX_SUCCESS) {
            throw ImageException.damaged();
        }
    }
}
