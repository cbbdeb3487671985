package scenelens.format.vdb;

import java.util.List;
import java.util.stream.Stream;
import scenelens.scene.Property;
import scenelens.scene.Stated;

/** What a file states before its grids. */
record StatedFile(List<Property> header, Metadata metadata) implements Stated {
    @Override
    public List<Property> properties() {
        return Stream.concat(header.stream(), metadata.properties().stream()).toList();
    }
}
