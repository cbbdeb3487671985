package scenelens.scene.material;

import java.util.List;
import java.util.stream.Stream;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.util.Words;

/** What a shape states if its colours were taken from several materials, which are thereby still in use. */
public record ColoredByMaterials(Stated own, List<Material> materials) implements Stated {
    public static List<Material> of(Stated stated) {
        return stated instanceof ColoredByMaterials colored ? colored.materials : List.of();
    }

    @Override
    public List<Property> properties() {
        String names = Words.list(materials.stream().map(Material::name).toList());
        return Stream.concat(own.properties().stream(), Stream.of(new Property("Materials of the lines", names)))
                .toList();
    }

    @Override
    public List<String> beyondModel() {
        return own.beyondModel();
    }
}
