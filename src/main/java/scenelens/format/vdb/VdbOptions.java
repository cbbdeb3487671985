package scenelens.format.vdb;

import java.util.List;
import scenelens.option.Option;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** The settings of a written {@code .vdb}, beside the grids to keep and their precision. */
public final class VdbOptions {
    /** A grid's name in the input and in the output. */
    public record Renaming(String from, String to) {}

    public static final Option<List<String>> DROP = new Option<>(
            "drop-grid",
            "Drop grids",
            "Grids to leave out of a .vdb.",
            new ValueType.Many<>(new ValueType.Text()),
            List.of());

    public static final Option<List<Renaming>> RENAME = new Option<>(
            "rename-grid",
            "Rename grids",
            "New names for the grids of a .vdb, such as flame=fire.",
            new ValueType.Many<>(new RenamingType()),
            List.of());

    public static final Option<Double> PRUNE = Option.number(
            "prune",
            "Prune within",
            "Drops a .vdb's voxels that lie within this of the background, and stores even regions as tiles; 0 changes no value.",
            0,
            Double.MAX_VALUE,
            null);

    public static final Option<VdbCompression> COMPRESSION = new Option<>(
            "vdb-compression",
            "Compression",
            "How a .vdb's values are packed. By default as in the input.",
            new ValueType.Choice<>(VdbCompression.class),
            null);

    private VdbOptions() {}

    private record RenamingType() implements ValueType<Renaming> {
        @Override
        public Renaming parse(String text) {
            int sign = text.lastIndexOf('=');
            String to = text.substring(sign + 1).strip();
            if (sign < 0 || to.isEmpty() || to.chars().anyMatch(Character::isISOControl)) {
                throw new UsageException(Words.quoted(text) + " is not an old and a new name, as in flame=fire");
            }
            return new Renaming(text.substring(0, sign).strip(), to);
        }

        @Override
        public String format(Renaming value) {
            return value.from + "=" + value.to;
        }

        @Override
        public String hint() {
            return "OLD=NEW";
        }
    }
}
