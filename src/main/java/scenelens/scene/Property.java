package scenelens.scene;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import scenelens.util.Words;

/** One thing that a file states, in the file's own words. */
public record Property(String name, Value value) {
    /** What a property holds. */
    public sealed interface Value {
        /** For people; nothing parses it. */
        String text();
    }

    public record Text(String text) implements Value {}

    public record Numbers(List<Double> numbers) implements Value {
        @Override
        public String text() {
            return numbers.stream().map(Words::number).collect(Collectors.joining(", "));
        }
    }

    /** The numbers as the file has them, and the colour that they stand for. */
    public record Color(Numbers stated, Rgb shown) implements Value {
        @Override
        public String text() {
            return stated.text();
        }
    }

    public record Group(List<Property> members) implements Value {
        @Override
        public String text() {
            return members.isEmpty()
                    ? "default"
                    : members.stream()
                            .map(member -> member.name + " " + member.text())
                            .collect(Collectors.joining(", "));
        }
    }

    public Property(String name, String text) {
        this(name, new Text(text));
    }

    public static Property numbers(String name, double... numbers) {
        return new Property(name, listed(numbers));
    }

    public static Property color(String name, Rgb shown, double... stated) {
        return new Property(name, new Color(listed(stated), shown));
    }

    public static Property group(String name, List<Property> members) {
        return new Property(name, new Group(List.copyOf(members)));
    }

    public String text() {
        return value.text();
    }

    private static Numbers listed(double[] numbers) {
        return new Numbers(Arrays.stream(numbers).boxed().toList());
    }
}
