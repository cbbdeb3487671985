package scenelens.util;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Numbers and counts as people read them, the same in every locale. */
public final class Words {
    private Words() {}

    /** {@code 12408} as "12,408". */
    public static String grouped(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** "1 face", "2 faces". */
    public static String count(long count, String singular) {
        return count(count, singular, singular + "s");
    }

    public static String count(long count, String singular, String plural) {
        return grouped(count) + " " + (count == 1 ? singular : plural);
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(Collection<String> items) {
        List<String> all = List.copyOf(items);
        return all.size() < 2
                ? String.join("", all)
                : String.join(", ", all.subList(0, all.size() - 1)) + " and " + all.get(all.size() - 1);
    }

    /** The text with a capital first letter. */
    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** At most seven significant digits, with an exponent only for the very large and very small. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        return plain(new BigDecimal(value).round(new MathContext(7)));
    }

    /** At most four significant digits, for legends and sliders. */
    public static String rough(double value) {
        if (value != 0 && Math.abs(value) < 1e-3) {
            return new DecimalFormat("0.##E0", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
        }
        return Double.isFinite(value) ? plain(new BigDecimal(value).round(new MathContext(4))) : number(value);
    }

    /** Digits that read back as the same float, without a needless ".0". */
    public static String exact(float value) {
        return Float.isFinite(value) ? plain(new BigDecimal(Float.toString(value))) : Float.toString(value);
    }

    /** Digits that read back as the same double, without a needless ".0". */
    public static String exact(double value) {
        return Double.isFinite(value) ? plain(BigDecimal.valueOf(value)) : Double.toString(value);
    }

    /** Each value as by {@link #number}, separated by ", ". */
    public static String numbers(double... values) {
        return Arrays.stream(values).mapToObj(Words::number).collect(Collectors.joining(", "));
    }

    /** "512 B", "3.4 kB", "558 MB". */
    public static String bytes(long bytes) {
        String[] units = {"B", "kB", "MB", "GB", "TB", "PB", "EB"};
        int unit = 0;
        double size = (double) bytes;
        for (; size >= 999.5; size /= 1000) {
            unit++;
        }
        return plain(new BigDecimal(size).round(new MathContext(size < 10 ? 2 : 3))) + " " + units[unit];
    }

    /** Text from a file, made fit for one line of a message: cut short, with control characters replaced. */
    public static String quoted(String text) {
        return "\"" + printable(text.length() > 200 ? text.substring(0, 200) + "..." : text) + "\"";
    }

    /** The text with its control characters replaced, so that it cannot steer a terminal or break a line. */
    public static String printable(String text) {
        StringBuilder result = new StringBuilder();
        text.codePoints().forEach(c -> result.appendCodePoint(isPrintable(c) ? c : 0xFFFD));
        return result.toString();
    }

    /** The text as XML or HTML shows it, between tags or in double quotes. */
    public static String markup(String text) {
        return printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static boolean isPrintable(int c) {
        return !Character.isISOControl(c) && c != 0xFFFE && c != 0xFFFF && Character.getType(c) != Character.SURROGATE;
    }

    private static String plain(BigDecimal value) {
        BigDecimal shortest = value.stripTrailingZeros();
        int exponent = shortest.precision() - shortest.scale();
        return exponent > 15 || exponent < -6 ? shortest.toString() : shortest.toPlainString();
    }
}
