package scenelens.check.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.scene.Property;
import scenelens.util.Words;

/** Says in words how two lists of properties differ. Their order does not count, except among those of one name. */
final class PropertyDiff {
    private static final int MOST_SHOWN_NUMBERS = 4;

    private final boolean exact;
    private final List<String> found = new ArrayList<>();

    private PropertyDiff(boolean exact) {
        this.exact = exact;
    }

    /** One phrase for each difference. Unless {@code exact}, numbers may differ by their rounding. */
    static List<String> between(List<Property> before, List<Property> after, boolean exact) {
        PropertyDiff diff = new PropertyDiff(exact);
        diff.compare("", before, after);
        return diff.found;
    }

    private void compare(String path, List<Property> before, List<Property> after) {
        Pairing<Property> pairing = new Pairing<>(before, after)
                .by(PropertyDiff::isText, PropertyDiff::isText, text -> text)
                .by(Property::name);
        pairing.removed().forEach(gone -> found.add(path + brief(gone) + " removed"));
        pairing.added().forEach(come -> found.add(path + brief(come) + " added"));
        pairing.forEachPair((old, now) -> {
            String name = path + Words.printable(now.name());
            if (old.value() instanceof Property.Group a && now.value() instanceof Property.Group b) {
                compare(name + ": ", a.members(), b.members());
            } else if (old.value() instanceof Property.Numbers a && now.value() instanceof Property.Numbers b) {
                compareNumbers(name, a.numbers(), b.numbers());
            } else if (!old.value().equals(now.value())) {
                found.add(name + " from " + text(old.value()) + " to " + text(now.value()));
            }
        });
    }

    private void compareNumbers(String name, List<Double> old, List<Double> now) {
        long changed = IntStream.range(0, Math.min(old.size(), now.size()))
                .filter(i -> exact
                        ? Double.compare(old.get(i) + 0.0, now.get(i) + 0.0) != 0
                        : !Rounding.explains(old.get(i), now.get(i)))
                .count();
        if (changed == 0 && old.size() == now.size()) {
            return;
        }
        if (Math.max(old.size(), now.size()) <= MOST_SHOWN_NUMBERS) {
            found.add(name + " from " + numbers(old) + " to " + numbers(now));
        } else if (old.size() != now.size()) {
            found.add(name + " from " + Words.count(old.size(), "number") + " to " + Words.grouped(now.size()));
        } else {
            found.add(name + ": " + Words.grouped(changed) + " of " + Words.count(now.size(), "number") + " changed");
        }
    }

    private static boolean isText(Property property) {
        return property.value() instanceof Property.Text;
    }

    private static String brief(Property property) {
        return Words.printable(property.name())
                + (isText(property) && !property.text().isEmpty() ? " " + Words.quoted(property.text()) : "");
    }

    private String text(Property.Value value) {
        if (value instanceof Property.Numbers listed) {
            return listed.numbers().size() <= MOST_SHOWN_NUMBERS
                    ? numbers(listed.numbers())
                    : Words.count(listed.numbers().size(), "number");
        }
        return value instanceof Property.Group group
                ? Words.count(group.members().size(), "value")
                : Words.quoted(value.text());
    }

    private String numbers(List<Double> values) {
        String all = values.stream()
                .map(value -> exact ? Words.exact(value) : Words.number(value))
                .collect(Collectors.joining(", "));
        return values.size() == 1 ? all : "(" + all + ")";
    }
}
