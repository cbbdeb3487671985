package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import scenelens.format.io.FileException;
import scenelens.option.Option;
import scenelens.volume.FieldSampler;
import scenelens.volume.GridField;
import scenelens.volume.VolumeOptions;

/** {@code scenelens sample FILE --grid NAME --at X,Y,Z...}. */
@AutoService(Subcommand.class)
public final class SampleCommand implements Subcommand {
    private static final Option<Vector3dc> AT =
            Option.vector("at", "Position", "A world position. Repeat it for more.", null);

    private @Nullable OptionSpec positions;

    @Override
    public String name() {
        return "sample";
    }

    @Override
    public String summary() {
        return "Prints a grid's value at each world position.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.addPath(spec, "FILE", "The volume to read.");
        // Not through Flags, which would run the repeats together and so lose which numbers make one position.
        positions = OptionSpec.builder("--" + AT.name())
                .paramLabel(AT.type().hint())
                .description(AT.help())
                .type(List.class)
                .auxiliaryTypes(String.class)
                .required(true)
                .build();
        spec.addOption(positions);
        Flags.add(spec, List.of(VolumeOptions.GRID, VolumeOptions.INTERPOLATION));
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<Vector3dc> points = Objects.requireNonNull(positions).stringValues().stream()
                .map(AT::parse)
                .toList();
        String file = call.arguments().get(0);
        GridField field = VolumeOptions.field(VolumeOptions.volumeOf(call.read(file)), call.settings());
        FieldSampler sampler;
        try (TerminalProgress progress = call.progress("Decoding")) {
            sampler = FieldSampler.inWorld(field, call.settings().get(VolumeOptions.INTERPOLATION), progress);
        } catch (UncheckedIOException e) {
            throw new FileException(file + ": " + FileException.explain(e), e);
        }
        for (Vector3dc point : points) {
            call.out().print(field.format(sampler.at(point)) + "\n");
        }
        return Exit.DONE;
    }
}
