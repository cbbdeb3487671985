package scenelens.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.option.UsageException;
import scenelens.util.Words;
import scenelens.work.Services;

/** The entry point: picks the command, parses its flags, and turns any failure into one line and an exit status. */
public final class Main {
    /** The name of the command that runs when the first word names no other. */
    static final String WORKBENCH = "open";

    private Main() {}

    public static void main(String[] arguments) {
        new Warmup().start();
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        System.exit(run(List.of(arguments), out, err));
    }

    /** Runs a command line and returns its exit status. */
    public static int run(List<String> arguments, PrintWriter out, PrintWriter err) {
        int status = dispatch(arguments, out, err);
        if (out.checkError()) {
            err.println("scenelens: the result could not be written to standard output");
            err.flush();
            return Exit.FILE;
        }
        return status;
    }

    private static int dispatch(List<String> arguments, PrintWriter out, PrintWriter err) {
        List<Subcommand> commands = Services.load(Subcommand.class);
        Optional<Subcommand> named = arguments.isEmpty() ? Optional.empty() : find(commands, arguments.get(0));
        String title = named.map(command -> "scenelens " + command.name()).orElse("scenelens");
        try {
            Subcommand command =
                    named.or(() -> find(commands, WORKBENCH)).orElseThrow(() -> new UsageException("name a command"));
            CommandLine parser = parser(command, title);
            ParseResult parsed = parser.parseArgs(
                    arguments.stream().skip(named.isPresent() ? 1 : 0).toArray(String[]::new));
            if (parsed.isUsageHelpRequested()) {
                parser.usage(out);
                if (named.isEmpty()) {
                    listCommands(commands, out);
                }
                return Exit.DONE;
            } else if (parsed.isVersionHelpRequested()) {
                out.println("Scenelens "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(development build)"));
                return Exit.DONE;
            }
            return command.run(new Invocation(parsed, out, err));
        } catch (ParameterException | UsageException | InvalidPathException e) {
            err.println("scenelens: " + Words.printable(String.valueOf(e.getMessage())));
            err.println("Try '" + title + " --help'.");
            return Exit.USAGE;
        } catch (CancellationException e) {
            return Exit.FILE;
        } catch (IOException | RuntimeException | Error e) {
            err.println("scenelens: " + FileException.explain(e));
            return Exit.FILE;
        } finally {
            out.flush();
            err.flush();
        }
    }

    static CommandLine parser(Subcommand command, String title) {
        CommandSpec spec = CommandSpec.create().name(title);
        spec.usageMessage()
                .description(command.summary())
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(30);
        command.declare(spec);
        Flags.add(spec, Flags.ENCODING);
        Flags.add(spec, Formats.readOptions());
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Shows this help.")
                .build());
        spec.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Prints the version.")
                .build());
        return new CommandLine(spec).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    static Optional<Subcommand> find(List<Subcommand> commands, String name) {
        return commands.stream().filter(command -> command.name().equals(name)).findFirst();
    }

    private static void listCommands(List<Subcommand> commands, PrintWriter out) {
        out.println();
        out.println("Commands, each with a --help of its own:");
        for (Subcommand command : commands) {
            out.printf(Locale.ROOT, "  %-12s%s%n", command.name(), command.summary());
        }
    }
}
