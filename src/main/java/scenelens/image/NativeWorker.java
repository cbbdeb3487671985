package scenelens.image;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.system.Configuration;
import scenelens.scene.ColorSpace;

/**
 * The program that {@link NativeProcess} starts, and the only one to load native code. A request is a kind, a space and
 * a file's bytes; a reply is one of the codes here, and after {@link #PIXELS} their count and the pixels.
 */
final class NativeWorker {
    static final int READY = 1;
    static final int PIXELS = 2;
    static final int DAMAGED = 3;
    static final int UNSUPPORTED = 4;
    static final int NO_LIBRARY = 5;
    static final int NO_MEMORY = 6;

    static final int PIECE_PIXELS = 16 << 10;

    private NativeWorker() {}

    public static void main(String[] args) throws IOException, URISyntaxException {
        findLibraries();
        DataInputStream in = new DataInputStream(System.in);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setOut(System.err);
        out.write(READY);
        try {
            while (true) {
                out.flush();
                serve(in, out);
            }
        } catch (EOFException e) {
            // The process that asked has ended.
        }
    }

    /** The application has them unpacked beside LWJGL's jar. A program that uses the library has them in jars. */
    private static void findLibraries() throws URISyntaxException {
        Path folder = Path.of(Configuration.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolveSibling("natives");
        if (Files.isDirectory(folder)) {
            Configuration.LIBRARY_PATH.set(folder.toString());
        }
    }

    private static void serve(DataInputStream in, DataOutputStream out) throws IOException {
        ImageKind kind = ImageKind.valueOf(in.readUTF());
        ColorSpace space = ColorSpace.valueOf(in.readUTF());
        byte[] file = new byte[in.readInt()];
        in.readFully(file);
        try {
            send(
                    kind == ImageKind.KTX2
                            ? KtxCodec.decodeNatively(file, space)
                            : ExrCodec.decodeNatively(file, space),
                    out);
        } catch (ImageException e) {
            out.write(e.isUnsupported() ? UNSUPPORTED : DAMAGED);
        } catch (LinkageError e) {
            out.write(NO_LIBRARY);
        } catch (OutOfMemoryError e) {
            out.write(NO_MEMORY);
        }
    }

    private static void send(int[] argb, DataOutputStream out) throws IOException {
        out.write(PIXELS);
        out.writeInt(argb.length);
        ByteBuffer piece = ByteBuffer.allocate(Integer.BYTES * PIECE_PIXELS);
        for (int done = 0, part; done < argb.length; done += part) {
            part = Math.min(argb.length - done, PIECE_PIXELS);
            piece.asIntBuffer().put(argb, done, part);
            out.write(piece.array(), 0, Integer.BYTES * part);
        }
    }
}
