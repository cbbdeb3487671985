package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.ui.workbench.Launcher;

/** {@code scenelens [FILE...]}. */
@AutoService(Subcommand.class)
public final class OpenCommand implements Subcommand {
    @Override
    public String name() {
        return Main.WORKBENCH;
    }

    @Override
    public String summary() {
        return "Opens the workbench, with the files together in one tree and one view.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.addPaths(spec, 0, "FILE", "The files to open, or a folder to check.");
        Flags.add(spec, Launcher.OPTIONS);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<Path> files = call.arguments().stream().map(Path::of).toList();
        boolean allRead = Launcher.run(
                files, call.encoding(), call.settings(), problem -> call.err().println("scenelens: " + problem));
        return allRead ? Exit.DONE : Exit.FILE;
    }
}
