package scenelens.util;

/** What things are called, one and several. */
public record Noun(String singular, String plural) {
    public static Noun of(String singular) {
        return new Noun(singular, singular + "s");
    }

    /** "1 animation", "2 animations". */
    public String count(long count) {
        return Words.count(count, singular, plural);
    }
}
