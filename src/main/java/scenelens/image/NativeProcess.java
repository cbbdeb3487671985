package scenelens.image;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;

/**
 * Has a {@link NativeWorker} decode an image in a second Java process. One wrong byte can make the native decoders
 * crash, and no check of the header rules that out; this way it costs one image and not the user's work. The process
 * starts on first use, takes one image at a time, and ends when it has been idle or when this one ends.
 */
final class NativeProcess {
    private static final int IDLE_SECONDS = 20;
    private static final int MOST_SECONDS = 120;

    private static @Nullable NativeProcess running;

    private final Process process;
    private final DataInputStream in;
    private final DataOutputStream out;

    /** Completing it calls off the end that was last set for the process. */
    private CompletableFuture<Boolean> deadline = new CompletableFuture<>();

    private NativeProcess(Process process) {
        this.process = process;
        this.in = new DataInputStream(new BufferedInputStream(process.getInputStream()));
        this.out = new DataOutputStream(process.getOutputStream());
    }

    /** As {@link Codec#decode}, for an image of that many pixels. */
    static synchronized int[] decode(ImageKind kind, byte[] file, int pixelCount, ColorSpace space)
            throws ImageException {
        int[] argb = new int[pixelCount];
        NativeProcess worker = running;
        running = null;
        if (worker == null || !worker.process.isAlive() || !worker.endIn(MOST_SECONDS)) {
            worker = start(kind);
        }
        try {
            int reply = worker.exchange(kind, file, space, argb);
            if (reply == NativeWorker.PIXELS) {
                running = worker;
                return argb;
            }
            throw switch (reply) {
                case NativeWorker.NO_LIBRARY -> lacking(kind);
                case NativeWorker.UNSUPPORTED -> ImageException.unsupported("this kind of " + kind.title);
                case NativeWorker.NO_MEMORY -> ImageException.tooLarge();
                default -> ImageException.damaged();
            };
        } finally {
            // After a failure its memory may be corrupt, so the next image gets a new process.
            worker.endIn(running == null ? 0 : IDLE_SECONDS);
        }
    }

    private static NativeProcess start(ImageKind kind) throws ImageException {
        String classPath = System.getProperty("java.class.path", "")
                + File.pathSeparator
                + System.getProperty("jdk.module.path", "");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:MaxRAMPercentage=50",
                        "-XX:-UsePerfData",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        "-Xlog:disable",
                        NativeWorker.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // An empty entry would stand for the working folder, which may be a downloaded model's.
        builder.environment()
                .put(
                        "CLASSPATH",
                        Arrays.stream(classPath.split(File.pathSeparator))
                                .filter(entry -> !entry.isEmpty())
                                .collect(Collectors.joining(File.pathSeparator)));
        // These can make a JVM print on the stream that carries the replies.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            NativeProcess worker = new NativeProcess(builder.start());
            worker.endIn(MOST_SECONDS);
            if (worker.in.read() == NativeWorker.READY) {
                return worker;
            }
            worker.endIn(0);
        } catch (IOException e) {
            throw lacking(kind).causedBy(e);
        }
        throw lacking(kind);
    }

    private static ImageException lacking(ImageKind kind) {
        return ImageException.unsupported(kind.title + " on this platform");
    }

    /** Gives the worker's reply, and fills {@code argb} if that is {@link NativeWorker#PIXELS}. */
    private int exchange(ImageKind kind, byte[] file, ColorSpace space, int[] argb) {
        try {
            out.writeUTF(kind.name());
            out.writeUTF(space.name());
            out.writeInt(file.length);
            out.write(file);
            out.flush();
            int reply = in.read();
            if (reply != NativeWorker.PIXELS) {
                return reply;
            } else if (in.readInt() != argb.length) {
                return NativeWorker.DAMAGED;
            }
            ByteBuffer piece = ByteBuffer.allocate(Integer.BYTES * NativeWorker.PIECE_PIXELS);
            for (int done = 0, part; done < argb.length; done += part) {
                part = Math.min(argb.length - done, NativeWorker.PIECE_PIXELS);
                in.readFully(piece.array(), 0, Integer.BYTES * part);
                piece.asIntBuffer().get(argb, done, part);
            }
            return reply;
        } catch (IOException e) {
            // The process has crashed, or was ended for taking too long.
            return NativeWorker.DAMAGED;
        }
    }

    /** Moves the process's end; false if that has already come. */
    private boolean endIn(int seconds) {
        boolean inTime = deadline.complete(false);
        deadline = new CompletableFuture<Boolean>().completeOnTimeout(true, seconds, TimeUnit.SECONDS);
        var unused = deadline.thenAccept(due -> {
            if (due) {
                process.destroyForcibly();
            }
        });
        return inTime;
    }
}
