package scenelens.cli;

import com.fasterxml.jackson.core.JsonFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.format.io.Digits;

/** Pays one-time costs of every command on a second core, which is idle while the flags are parsed. */
final class Warmup extends Thread {
    /** The results, so that none counts as unused. */
    final List<Object> made = new ArrayList<>();

    private record Sample(String name, int number) {}

    Warmup() {
        super("scenelens-warmup");
        setDaemon(true);
    }

    @Override
    public void run() {
        // JOML's classes are of too old a version for the class archive, and are verified at each start.
        made.add(new Matrix4d().get3x3(new Matrix3d()).transform(new Vector3d()));
        // The first record that is compared sets up the method handles of all.
        made.add(new HashSet<>(List.of(new Sample("", 0), new Sample("", 0))));
        made.add(Digits.load(new byte[Long.BYTES], 0));
        made.add(new JsonFactory());
    }
}
