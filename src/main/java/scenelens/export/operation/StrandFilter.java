package scenelens.export.operation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.geometry.hair.Strands;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;

/** {@code --strands}: the strands that an export takes. */
public final class StrandFilter {
    public static final Option<List<Term>> STRANDS = new Option<>(
            "strands",
            "Strands",
            "Takes only these strands: numbers from 0, or ranges such as 10..19, length=0.2..0.3 or segments=4..8. After a"
                    + " path such as /0:0 they count for that groom alone.",
            new ValueType.Many<>(new TermType()),
            List.of());

    private static final int MOST_DIGITS = 17;

    private final Map<String, List<Range>> byGroom = new HashMap<>();
    private final List<Range> forAll = new ArrayList<>();

    /** An entry of the list. */
    public sealed interface Term {}

    private record Groom(String path) implements Term {}

    /** Both ends belong to it. */
    private record Range(Measure measure, double low, double high) implements Term {}

    private enum Measure {
        NUMBER(""),
        SEGMENTS("segments="),
        LENGTH("length=");

        final String prefix;

        Measure(String prefix) {
            this.prefix = prefix;
        }

        double of(Hair hair, int strand) {
            return switch (this) {
                case NUMBER -> strand;
                case SEGMENTS -> hair.size(strand) - 1;
                case LENGTH -> Strands.length(hair, strand);
            };
        }
    }

    StrandFilter(Settings settings) {
        List<Range> current = forAll;
        for (Term term : settings.get(STRANDS)) {
            if (term instanceof Groom groom) {
                current = byGroom.computeIfAbsent(groom.path, unused -> new ArrayList<>());
            } else {
                current.add((Range) term);
            }
        }
    }

    /** The term after which others count for this groom alone. */
    public static Term within(Instance groom) {
        return new Groom(ShapePatterns.text(groom));
    }

    /**
     * Terms that take just these strands, which must ascend: one range of lengths or segment counts where that says it.
     *
     * @param steady whether the strands keep their lengths over time
     */
    public static List<Term> naming(Hair hair, int[] strands, boolean steady) {
        List<Term> runs = new ArrayList<>();
        for (int first = 0, last = 0; first < strands.length; first = ++last) {
            while (last + 1 < strands.length && strands[last + 1] == strands[last] + 1) {
                last++;
            }
            runs.add(new Range(Measure.NUMBER, strands[first], strands[last]));
        }
        return runs.size() < 3 || !steady
                ? runs
                : Stream.of(Measure.SEGMENTS, Measure.LENGTH)
                        .flatMap(measure -> around(hair, strands, measure).stream())
                        .findFirst()
                        .map(List::<Term>of)
                        .orElse(runs);
    }

    /** With as few digits as keep the other strands out. */
    private static Optional<Range> around(Hair hair, int[] strands, Measure measure) {
        double[] values = IntStream.range(0, hair.strandCount())
                .mapToDouble(strand -> measure.of(hair, strand))
                .toArray();
        DoubleSummaryStatistics own =
                Arrays.stream(strands).mapToDouble(strand -> values[strand]).summaryStatistics();
        return IntStream.rangeClosed(3, MOST_DIGITS)
                .mapToObj(digits -> new Range(
                        measure,
                        new BigDecimal(own.getMin())
                                .round(new MathContext(digits, RoundingMode.FLOOR))
                                .doubleValue(),
                        new BigDecimal(own.getMax())
                                .round(new MathContext(digits, RoundingMode.CEILING))
                                .doubleValue()))
                .filter(range -> Arrays.stream(values)
                                .filter(value -> value >= range.low && value <= range.high)
                                .count()
                        == strands.length)
                .findFirst();
    }

    void requireGrooms(Asset asset) {
        Set<String> unfound = new TreeSet<>(byGroom.keySet());
        asset.instances().stream()
                .filter(placed -> placed.shape() instanceof Hair)
                .forEach(groom -> unfound.remove(ShapePatterns.text(groom)));
        if (!unfound.isEmpty()) {
            throw new UsageException("--strands: " + asset.name() + " has no groom at "
                    + unfound.iterator().next());
        }
    }

    /** The chosen strands of a placement's {@code hair}; all of them where no term counts for it. */
    Hair filter(Instance groom, Hair hair) {
        List<Range> ranges = new ArrayList<>(forAll);
        ranges.addAll(byGroom.isEmpty() ? List.of() : byGroom.getOrDefault(ShapePatterns.text(groom), List.of()));
        BitSet kept = new BitSet();
        for (Range range : ranges) {
            boolean numbered = range.measure == Measure.NUMBER;
            int end = numbered ? (int) Math.min(range.high + 1, hair.strandCount()) : hair.strandCount();
            for (int strand = numbered ? (int) range.low : 0; strand < end; strand++) {
                double value = range.measure.of(hair, strand);
                if (value >= range.low && value <= range.high) {
                    kept.set(strand);
                }
            }
        }
        return ranges.isEmpty() ? hair : Strands.keepStrands(hair, kept::get);
    }

    private record TermType() implements ValueType<Term> {
        @Override
        public Term parse(String typed) {
            String text = typed.strip();
            if (text.startsWith("/")) {
                return new Groom(text);
            }
            Measure measure = Stream.of(Measure.SEGMENTS, Measure.LENGTH)
                    .filter(named -> text.startsWith(named.prefix))
                    .findFirst()
                    .orElse(Measure.NUMBER);
            String[] ends = text.substring(measure.prefix.length()).split("\\.\\.", 2);
            Range range = new Range(measure, end(ends[0], measure), end(ends[ends.length - 1], measure));
            if (range.low > range.high) {
                throw new UsageException(Words.quoted(text) + " ends before it begins");
            }
            return range;
        }

        private static double end(String text, Measure measure) {
            if (measure == Measure.LENGTH) {
                return new ValueType.Real(0, Double.MAX_VALUE).parse(text);
            }
            return new ValueType.Whole(0, Integer.MAX_VALUE).parse(text);
        }

        @Override
        public String format(Term term) {
            return term instanceof Range range
                    ? range.measure.prefix
                            + Words.exact(range.low)
                            + (range.high > range.low ? ".." + Words.exact(range.high) : "")
                    : ((Groom) term).path;
        }

        @Override
        public String hint() {
            return "N..M";
        }
    }
}
