package scenelens.format.abc;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import scenelens.scene.Property;
import scenelens.scene.Stated;

/** What the file says of an object or a shape. */
record AbcStated(List<Property> properties, List<String> beyondModel) implements Stated {
    /** With the values that an artist has added to the schema. */
    static AbcStated of(List<Property> own, List<String> lost, Compound added, Samples samples) throws IOException {
        List<Property> custom = samples.shown(added);
        return new AbcStated(
                Stream.concat(own.stream(), custom.stream()).toList(),
                Stream.concat(lost.stream(), custom.stream().limit(1).map(any -> "custom properties"))
                        .toList());
    }
}
