package scenelens.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.format.save.ChangedLines;
import scenelens.scene.finding.Severity;

/** Answers as a test tells it to, and records what was asked and told. Safe on any thread. */
public final class FakeDialogs implements Dialogs {
    private final Queue<Path> paths = new ConcurrentLinkedQueue<>();
    private final List<String> questions = new CopyOnWriteArrayList<>();
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private volatile boolean confirms = true;

    /** The answer of the next chooser. Without one, it is cancelled. */
    public void willChoose(Path path) {
        paths.add(path);
    }

    public void willConfirm(boolean answer) {
        confirms = answer;
    }

    /** Each as "question: detail". */
    public List<String> questions() {
        return questions;
    }

    /** Each as "severity: title: detail". */
    public List<String> notices() {
        return notices;
    }

    @Override
    public List<Path> chooseFiles(String title, List<FileType> types) {
        return Stream.ofNullable(paths.poll()).toList();
    }

    @Override
    public Optional<Path> chooseTarget(String title, Path suggestion, List<FileType> types) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path start) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public boolean confirm(String question, String detail, String action) {
        questions.add(question + ": " + detail);
        return confirms;
    }

    @Override
    public boolean confirmChanges(String question, String detail, List<ChangedLines> changes, String action) {
        return confirm(
                question,
                detail
                        + changes.stream()
                                .map(lines -> "\n" + lines.line() + " -" + lines.removed() + " +" + lines.added())
                                .collect(Collectors.joining()),
                action);
    }

    @Override
    public void notify(Severity severity, String title, String detail) {
        notices.add(severity.label() + ": " + title + ": " + detail);
    }
}
