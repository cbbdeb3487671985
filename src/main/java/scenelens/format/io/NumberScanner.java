package scenelens.format.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Reads numbers from the bytes of a text, exactly as the JDK would round them. Takes exponents, a leading plus,
 * {@code .5}, {@code 5.}, a decimal comma, and the C runtimes' spellings of NaN and infinity. A number ends at any byte
 * up to the space, at {@code #} or at a backslash, and the buffer must hold such a byte after it. For one thread at a time.
 */
public final class NumberScanner {
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final int[] WHOLE_POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};
    private static final int MAX_LENGTH = 2000;
    /** The bits of a double below a float's last place, when it lies midway between two floats. */
    private static final long MIDWAY = 1L << 28;

    private int end;
    private int failures;
    private int decimalCommas;

    /** Where the word that was last read ends. */
    public int end() {
        return end;
    }

    /** How many words so far were no numbers. Each gave NaN. */
    public int failures() {
        return failures;
    }

    public int decimalCommas() {
        return decimalCommas;
    }

    /** Reads the word that starts at {@code from}. */
    public float parseFloat(byte[] text, int from) {
        double value = shortDecimal(text, from);
        // Rounding twice goes wrong only from the very middle between two floats.
        if (Double.isNaN(value) || (Double.doubleToRawLongBits(value) & (2 * MIDWAY - 1)) == MIDWAY) {
            return (float) anyNumber(text, from, true);
        }
        return (float) value;
    }

    /** Reads the word that starts at {@code from}. */
    public double parseDouble(byte[] text, int from) {
        double value = shortDecimal(text, from);
        return Double.isNaN(value) ? anyNumber(text, from, false) : value;
    }

    /** Up to 15 digits and a point are two exact doubles, so one division rounds right (Clinger, 1990). Else NaN. */
    private double shortDecimal(byte[] text, int from) {
        // The sign is as good as random, so it is computed rather than branched on.
        int negative = ((text[from] & 0xFF ^ '-') - 1) >>> 31;
        int first = from + negative;
        int at = first;
        long digits = 0;
        int c;
        while ((c = text[at] - '0') >= 0 && c <= 9) {
            digits = digits * 10 + c;
            at++;
        }
        int count = at - first;
        int decimals = 0;
        if (text[at] == '.') {
            int point = ++at;
            if (at + Long.BYTES <= text.length) {
                long word = Digits.load(text, at);
                int run = Digits.count(word);
                digits = run == 0 ? digits : digits * WHOLE_POWERS[run] + Digits.value(word, run);
                at += run;
            }
            while ((c = text[at] - '0') >= 0 && c <= 9) {
                digits = digits * 10 + c;
                at++;
            }
            decimals = at - point;
            count += decimals;
        }
        if (count == 0 || count > 15 || (text[at] & 0xFF) > ' ') {
            return Double.NaN;
        }
        end = at;
        return digits / POWERS_OF_TEN[decimals] * (1 - 2 * negative);
    }

    private double anyNumber(byte[] text, int from, boolean asFloat) {
        end = from;
        boolean plain = true;
        // Microsoft's runtime writes 1.#INF, so a # after the point does not start a comment.
        while (!endsWord(text[end])
                || (text[end] == '#' && end > from && isPoint(text[end - 1]) && isSpecial(text[end + 1]))) {
            byte c = text[end++];
            plain &= (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
        }
        if (end > from && end - from <= MAX_LENGTH) {
            try {
                return plain ? exact(text, from, end - from, asFloat) : unusual(text, from, asFloat);
            } catch (NumberFormatException e) {
                // Counted below, like every other word that is no number.
            }
        }
        // A word that is no number is still passed over, so that the caller moves on.
        end = Math.max(end, from + (text[from] == '\\' ? 1 : 0));
        failures++;
        return Double.NaN;
    }

    private double unusual(byte[] text, int from, boolean asFloat) {
        String word = new String(text, from, end - from, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
        if (Spellings.NAN.matcher(word).matches()) {
            return Double.NaN;
        } else if (Spellings.INFINITY.matcher(word).matches()) {
            return word.charAt(0) == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        } else if (!Spellings.DECIMAL_COMMA.matcher(word).matches()) {
            throw new NumberFormatException(word);
        }
        decimalCommas++;
        return exact(word.replace(',', '.').getBytes(StandardCharsets.ISO_8859_1), 0, word.length(), asFloat);
    }

    private static double exact(byte[] text, int from, int length, boolean asFloat) {
        return asFloat
                ? JavaFloatParser.parseFloat(text, from, length)
                : JavaDoubleParser.parseDouble(text, from, length);
    }

    private static boolean endsWord(byte c) {
        return (c & 0xFF) <= ' ' || c == '#' || c == '\\';
    }

    private static boolean isPoint(byte c) {
        return c == '.' || c == ',';
    }

    private static boolean isSpecial(byte c) {
        return "IJQSiqs".indexOf(c) >= 0;
    }

    /** Compiled only once a file needs them. */
    private static final class Spellings {
        static final Pattern NAN = Pattern.compile(
                "[+-]?([qs]?nan[qs]?(\\(\\w*\\)|0x\\w+)?|1[.,]#(qnan|snan|ind|qna?|sna?|q[or]|io)[\\de+-]*)");
        static final Pattern INFINITY = Pattern.compile("[+-]?(inf|infinity|1[.,]#(inf|j)[\\de+-]*)");
        static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d*,\\d+(e[+-]?\\d+)?");
    }

    /** A whole word as a number; NaN if it is none. */
    public static double parse(String word) {
        NumberScanner scanner = new NumberScanner();
        double value = scanner.parseDouble((word + " ").getBytes(StandardCharsets.UTF_8), 0);
        return scanner.end() == word.length() ? value : Double.NaN;
    }
}
