package scenelens.ui.workbench;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import scenelens.check.PolicyFile;
import scenelens.format.io.FileException;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.ui.compare.CompareFlag;
import scenelens.ui.model.Job;
import scenelens.ui.model.Theme;
import scenelens.ui.viewport.ViewFlags;

/** Starts the workbench. This class loads without JavaFX, so that it can say what is missing. */
public final class Launcher {
    static final Option<String> SCREENSHOT = Option.text(
            "screenshot",
            "Screenshot",
            "Saves the window as this PNG file once it shows every shape, and exits.",
            null);
    static final Option<Theme> THEME = new Option<>(
            "theme",
            "Theme",
            "The window's colours; as last used by default.",
            new ValueType.Choice<>(Theme.class),
            null);
    static final Option<WindowSize> WINDOW = new Option<>(
            "window", "Window", "The window's size; as last used by default.", new WindowSize.Type(), null);
    public static final List<Option<?>> OPTIONS = Stream.concat(
                    Stream.<Option<?>>of(SCREENSHOT, THEME, WINDOW, PolicyFile.CONFIG, CompareFlag.EARLIER),
                    ViewFlags.ALL.stream())
            .toList();

    private static final Pattern MISSING_LIBRARY =
            Pattern.compile("(lib[\\w.+-]+\\.so[\\d.]*): cannot open shared object");

    private Launcher() {}

    /**
     * Shows the window until it is closed.
     *
     * @param problems gets a line for each failure that a script should see
     * @return false if a screenshot was asked for and one of the files could not be read
     */
    public static boolean run(List<Path> files, Charset encoding, Settings flags, Consumer<String> problems)
            throws IOException {
        ViewFlags.check(flags);
        // A config that cannot be followed ends the run before there is a window, as it ends `check`.
        PolicyFile.read(flags);
        if (flags.has(ViewFlags.ALONE) && !flags.has(SCREENSHOT)) {
            throw new UsageException("--viewport needs --screenshot");
        }
        // Java 2D only paints into images here. Its own windowing toolkit would compete with JavaFX's.
        System.setProperty("java.awt.headless", "true");
        List<Path> scenes =
                files.stream().filter(path -> !Files.isDirectory(path)).toList();
        Job.Work<List<Reading>> reading = HeadStart.of(progress -> Reading.all(scenes, encoding, flags, progress));
        Session session;
        try {
            session = new Session(flags, encoding, problems);
            session.startToolkit();
        } catch (RuntimeException | LinkageError e) {
            throw new FileException(whatIsMissing(e), e);
        }
        return session.run(files, reading);
    }

    static String whatIsMissing(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            Matcher library = MISSING_LIBRARY.matcher(message);
            if (message.contains("DISPLAY")) {
                return "the workbench needs a display. Set DISPLAY, or install Xvfb and put xvfb-run before the command";
            } else if (library.find() || message.contains("GTK")) {
                return "the workbench cannot load " + (message.contains("GTK") ? "GTK 3" : library.group(1))
                        + ". On Debian or Ubuntu: apt install libgtk-3-0 libxtst6 libxxf86vm1 libgl1";
            } else if (cause instanceof NoClassDefFoundError && message.startsWith("javafx/")) {
                return "the workbench needs JavaFX. Start it with the scenelens launcher, or install OpenJFX 21";
            }
        }
        return "the window cannot start: " + FileException.explain(failure);
    }
}
