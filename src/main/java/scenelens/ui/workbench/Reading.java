package scenelens.ui.workbench;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.geometry.spatial.Extents;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Progress;

/** What came of reading one file. */
sealed interface Reading {
    /** The asset, and the state of its files when reading began. */
    record Done(Asset asset, DiskState disk) implements Reading {}

    record Failed(Path file, String cause) implements Reading {
        @Override
        public String toString() {
            return Words.printable(file.toString()) + ": " + cause;
        }
    }

    /** Reads the files in turn, going on past those that fail. */
    static List<Reading> all(List<Path> files, Charset encoding, Settings options, Progress progress) {
        List<Reading> readings = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            readings.add(of(
                    files.get(i),
                    encoding,
                    options,
                    progress.part((double) i / files.size(), (i + 1.0) / files.size())));
        }
        return readings;
    }

    static Reading of(Path file, Charset encoding, Settings options, Progress progress) {
        try {
            DiskState before = DiskState.of(List.of(file));
            Asset asset = Formats.read(Formats.context(file, encoding, options, progress.part(0, 0.9)));
            // Every panel asks for this, and the first file is read while the window is still being made.
            Extents.prepare(asset, progress.part(0.9, 1));
            return new Done(asset, DiskState.of(DiskState.filesOf(asset)).with(before));
        } catch (CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return new Failed(file, FileException.explain(e));
        }
    }
}
