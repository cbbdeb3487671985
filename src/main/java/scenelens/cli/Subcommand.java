package scenelens.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/**
 * A word after {@code scenelens}. Mark an implementation {@code @AutoService(Subcommand.class)}. Flags are built in
 * code, for the running command alone, because picocli's annotation scan would slow every start.
 */
public interface Subcommand {
    String name();

    /** One sentence for the help. */
    String summary();

    /** Adds flags and parameters; {@link Flags} has helpers. */
    void declare(CommandSpec spec);

    /** Does the work and returns an {@link Exit} status. Failures that are thrown become a message and a status. */
    int run(Invocation call) throws IOException;
}
