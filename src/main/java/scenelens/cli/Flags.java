package scenelens.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import scenelens.option.Option;
import scenelens.option.ValueType;
import scenelens.volume.DomainPose;

/** Declares a command's flags and parameters to picocli. */
final class Flags {
    static final Option<Boolean> JSON = Option.flag("json", "JSON", "Prints JSON, one object per line.");
    static final Option<String> ENCODING = Option.text(
            "encoding",
            "Encoding",
            "How text files without a byte order mark are encoded, such as windows-1252.",
            "UTF-8");

    static final String ADD = "--add";

    private Flags() {}

    static void add(CommandSpec spec, List<? extends Option<?>> options) {
        for (Option<?> option : options) {
            add(spec, option);
        }
    }

    /** Adds {@code --name}, after any short names such as {@code -o}. */
    static <T> void add(CommandSpec spec, Option<T> option, String... shortNames) {
        String[] names = Arrays.copyOf(shortNames, shortNames.length + 1);
        names[shortNames.length] = "--" + option.name();
        OptionSpec.Builder flag =
                OptionSpec.builder(names).paramLabel(option.type().hint());
        T fallback = option.fallback();
        String shown =
                fallback == null || fallback.equals(false) ? "" : option.type().format(fallback);
        flag.description((option.help() + (shown.isEmpty() ? "" : " Default: " + shown + ".")).replace("%", "%%"));
        if (option.type() instanceof ValueType.Flag) {
            flag.type(boolean.class).paramLabel("");
        } else if (option.type() instanceof ValueType.Many<?>) {
            flag.type(List.class).auxiliaryTypes(String.class);
        } else {
            flag.type(String.class);
        }
        if (option.type() instanceof ValueType.Choice<?>) {
            flag.completionCandidates(List.of(option.type().hint().split("\\|")));
        }
        spec.addOption(flag.userObject(option).build());
    }

    /** Adds {@code --add FILE} and the pose of volumes, which {@link Invocation#readScene} follows. */
    static void addFurtherFiles(CommandSpec spec) {
        spec.addOption(OptionSpec.builder(ADD)
                .paramLabel("FILE")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description("Adds another file to the scene; may be repeated.")
                .build());
        add(spec, DomainPose.OPTIONS);
    }

    /** Adds one required path, after those added before. */
    static void addPath(CommandSpec spec, String label, String help) {
        spec.addPositional(PositionalParamSpec.builder()
                .index(String.valueOf(spec.positionalParameters().size()))
                .arity("1")
                .required(true)
                .paramLabel(label)
                .type(Path.class)
                .description(help)
                .build());
    }

    /** Adds a list of at least {@code least} paths as the only parameter. */
    static void addPaths(CommandSpec spec, int least, String label, String help) {
        spec.addPositional(PositionalParamSpec.builder()
                .index("0..*")
                .arity(least + "..*")
                .required(least > 0)
                .paramLabel(label)
                .type(List.class)
                .auxiliaryTypes(Path.class)
                .description(help)
                .build());
    }
}
