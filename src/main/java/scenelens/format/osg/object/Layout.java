package scenelens.format.osg.object;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/**
 * How a field's value is stored, as a sequence of parts. {@link Schema} spells it with the words given here.
 *
 * @param word the label, or the name of the {@link Constants}
 * @param parts what a bracketed kind holds
 */
public record Layout(Kind kind, String word, List<Layout> parts) {
    public enum Kind {
        /** {@code b}: one byte, or TRUE and FALSE. */
        FLAG,
        /** {@code i}: 32 bits. */
        INTEGER,
        /** {@code x}: the same, hexadecimal in a text. */
        MASK,
        /** {@code f}. */
        FLOAT,
        /** {@code d}. */
        DOUBLE,
        /** {@code s}: quoted in a text. */
        STRING,
        /** {@code e} or {@code e:TABLE}: 32 bits, or a word. */
        CONSTANT,
        /** A capitalised word, which only a text has. */
        LABEL,
        /** {@code block( )}: braces, or a size in a binary file that has sizes. */
        BLOCK,
        /** {@code braces( )}: braces, which only a text has. */
        BRACES,
        /** {@code if( )}: a flag, and the parts if it is set. */
        IF,
        /** {@code list( )}: a count, and a block of that many rows. */
        LIST,
        /** {@code list0( )}: the same, with no block if the count is 0. */
        LIST0,
        /** {@code vec( )}: the same, with no block at all in a binary file. */
        VEC,
        /** {@code object}. {@code obj} is short for {@code if( braces( object ) )}. */
        OBJECT,
        IMAGE,
        /** An array before version 112, which is no object. */
        ARRAY,
        /** The elements of an array object. */
        VECTOR,
        /** A geometry's primitive sets. */
        SETS
    }

    /** Reads words up to the end or the closing bracket. */
    static List<Layout> parse(Iterator<String> words) {
        List<Layout> parts = new ArrayList<>();
        while (words.hasNext()) {
            String word = words.next();
            if (word.equals(")")) {
                break;
            } else if (word.endsWith("(")) {
                parts.add(new Layout(kind(word.substring(0, word.length() - 1)), "", parse(words)));
            } else if (word.equals("obj")) {
                parts.addAll(parse(List.of("if(", "braces(", "object").iterator()));
            } else if (Character.isDigit(word.charAt(0))) {
                Layout repeated = new Layout(kind(word.substring(word.length() - 1)), "", List.of());
                parts.addAll(Collections.nCopies(Integer.parseInt(word.substring(0, word.length() - 1)), repeated));
            } else if (word.equals("e") || word.startsWith("e:")) {
                parts.add(new Layout(Kind.CONSTANT, word.equals("e") ? "UNNAMED" : word.substring(2), List.of()));
            } else {
                parts.add(new Layout(Character.isUpperCase(word.charAt(0)) ? Kind.LABEL : kind(word), word, List.of()));
            }
        }
        return parts;
    }

    private static Kind kind(String word) {
        return switch (word) {
            case "b" -> Kind.FLAG;
            case "i" -> Kind.INTEGER;
            case "x" -> Kind.MASK;
            case "f" -> Kind.FLOAT;
            case "d" -> Kind.DOUBLE;
            case "s" -> Kind.STRING;
            default -> Kind.valueOf(word.toUpperCase(Locale.ROOT));
        };
    }

    public Constants constants() {
        return Constants.valueOf(word);
    }

    boolean isList() {
        return kind == Kind.LIST || kind == Kind.LIST0 || kind == Kind.VEC;
    }
}
