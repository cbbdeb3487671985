package scenelens.cli;

import com.google.auto.service.AutoService;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.work.Services;

/** {@code scenelens completion}. */
@AutoService(Subcommand.class)
public final class CompletionCommand implements Subcommand {
    @Override
    public String name() {
        return "completion";
    }

    @Override
    public String summary() {
        return "Prints tab completion for bash and zsh: source <(scenelens completion)";
    }

    @Override
    public void declare(CommandSpec spec) {}

    @Override
    public int run(Invocation call) {
        List<Subcommand> commands = Services.load(Subcommand.class);
        CommandLine all = Main.parser(Main.find(commands, Main.WORKBENCH).orElseThrow(), "scenelens");
        commands.forEach(command -> all.addSubcommand(command.name(), Main.parser(command, command.name())));
        call.out().print(AutoComplete.bash("scenelens", all));
        return Exit.DONE;
    }
}
