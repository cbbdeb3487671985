package scenelens.format.io;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.work.Progress;

/** What a writer works with. Safe on several threads. */
public final class WriteContext {
    private final OutputFiles files;
    private final Settings settings;
    private final Progress progress;
    private final Set<String> losses = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<Path> linked = new HashSet<>();

    public WriteContext(OutputFiles files, Settings settings, Progress progress) {
        this.files = files;
        this.settings = settings;
        this.progress = progress;
    }

    /** The file that the user named. */
    public Path target() {
        return files.target();
    }

    public OutputFiles files() {
        return files;
    }

    public Settings settings() {
        return settings;
    }

    public Progress progress() {
        return progress;
    }

    /** Tells the user, in one sentence, of something that the output does not keep. Repeats are dropped. */
    public synchronized void lose(String sentence) {
        losses.add(sentence);
    }

    /** Tells the user, in one sentence, of something that was done. Repeats are dropped. */
    public synchronized void note(String sentence) {
        notes.add(sentence);
    }

    /** Stops unless the user has accepted a risk with that option. A preview goes on, and lists it among the losses. */
    public void require(Option<Boolean> consent, String risk) throws ConsentException {
        if (!settings.get(consent) && !files.isDryRun()) {
            throw new ConsentException(consent, risk);
        }
        lose(risk);
    }

    /** Tells that the output only names this file, and holds none of its content. */
    public synchronized void linked(Path file) {
        linked.add(file);
    }

    public synchronized boolean isLinked(Path file) {
        return linked.contains(file);
    }

    public synchronized List<String> losses() {
        return List.copyOf(losses);
    }

    public synchronized List<String> notes() {
        return List.copyOf(notes);
    }
}
