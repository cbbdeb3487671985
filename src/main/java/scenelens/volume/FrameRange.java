package scenelens.volume;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** Every {@code step}th frame number from the first to the last, both included. */
public record FrameRange(long first, long last, long step) {
    public static final FrameRange ALL = new FrameRange(0, Long.MAX_VALUE, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,18})(?:\\s*-\\s*(\\d{1,18})(?:x([1-9]\\d{0,8}))?)?");

    static final ValueType<FrameRange> TYPE = new ValueType<>() {
        @Override
        public FrameRange parse(String text) {
            Matcher parts = FORM.matcher(text.strip());
            if (text.strip().equalsIgnoreCase("all")) {
                return ALL;
            } else if (!parts.matches()) {
                throw new UsageException(Words.quoted(text) + " is not all or a range of frames, as in 1-48 or 1-96x2");
            }
            long first = Long.parseLong(parts.group(1));
            long last = parts.group(2) == null ? first : Long.parseLong(parts.group(2));
            if (last < first) {
                throw new UsageException(Words.quoted(text) + " ends before its start");
            }
            return new FrameRange(first, last, parts.group(3) == null ? 1 : Long.parseLong(parts.group(3)));
        }

        @Override
        public String format(FrameRange range) {
            return range.equals(ALL)
                    ? "all"
                    : range.first + "-" + range.last + (range.step > 1 ? "x" + range.step : "");
        }

        @Override
        public String hint() {
            return "all|FIRST-LAST[xSTEP]";
        }
    };

    public boolean contains(BigInteger number) {
        return equals(ALL)
                || (number.bitLength() < Long.SIZE
                        && number.longValue() >= first
                        && number.longValue() <= last
                        && (number.longValue() - first) % step == 0);
    }

    public long count() {
        return (last - first) / step + 1;
    }
}
