package scenelens.ui.inspector;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.FileException;
import scenelens.format.Images;
import scenelens.scene.Asset;
import scenelens.scene.Location;
import scenelens.scene.Material;
import scenelens.scene.Reference;
import scenelens.scene.Rgb;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The properties of materials and their maps. */
final class MaterialFacts {
    /** In pixels; twice the size on screen, so that it is sharp at double scale. */
    static final int THUMBNAIL_SIDE = 256;

    private MaterialFacts() {}

    static List<Section> material(Asset asset, int index, Progress progress) {
        Material material = asset.materials().get(index);
        Section own = new Section("Material")
                .add("Name", material.name())
                .add("Id", Integer.toString(index))
                .add("Defined", material.defined() ? place(material.location()) : "nowhere")
                .add("Priority", priority(material.priority()));
        Section values = new Section("Values");
        material.colors().forEach((slot, colour) -> values.add(Names.sentence(slot), colour));
        material.numbers()
                .forEach((slot, number) -> values.add(
                        slot == Material.NumberSlot.IOR ? "IOR" : Names.sentence(slot), Words.number(number)));
        Section maps = new Section("Maps");
        for (int i = 0; i < material.maps().size(); i++) {
            progress.checkCancelled();
            TextureMap map = material.maps().get(i);
            maps.add(picture(Names.sentence(map.slot()), map.image(), new Reference.ToMap(index, i)));
        }
        return List.of(own, values.addAll(material.properties()), maps);
    }

    static List<Section> map(Asset asset, Reference.ToMap reference) {
        TextureMap map = asset.materials().get(reference.material()).maps().get(reference.map());
        Section own = new Section(Names.sentence(map.slot()) + " map")
                .add(picture("Image", map.image(), null))
                .add("Pixels", pixels(map.image()))
                .add("UV set", Integer.toString(map.uvSet()))
                .add("Switched", map.enabled() ? "" : "off")
                .add("Priority", priority(map.priority()))
                .add("Defined", place(map.location()));
        addLink(own, "Material", asset, reference.material());
        return List.of(own, storage(map.image()), new Section("Options").addAll(map.options()));
    }

    /** Adds the material with a swatch, unless the index is -1. */
    static void addLink(Section section, String name, Asset asset, int material) {
        if (material >= 0) {
            Rgb diffuse = asset.materials().get(material).colors().get(Material.ColorSlot.DIFFUSE);
            section.add(new Section.Row(
                    name, Names.material(asset, material), diffuse, null, new Reference.ToMaterial(material)));
        }
    }

    private static Section storage(TextureImage image) {
        Section section = new Section("Storage");
        if (!(image instanceof TextureImage.External external)) {
            return section.add("Place", "inside the file")
                    .add(
                            "Size",
                            image instanceof TextureImage.Encoded encoded ? Words.bytes(encoded.bytes().length) : "");
        }
        Path path = external.path();
        if (path == null) {
            external.tried().forEach(tried -> section.add("Tried", tried));
            return section;
        }
        return section.add("File", path.toAbsolutePath().normalize().toString()).add("Size", Facts.size(path));
    }

    private static Section.Row picture(String name, TextureImage image, @Nullable Reference link) {
        String written = image.name().isEmpty() ? "inline image" : image.name();
        try {
            return image.isAvailable()
                    ? new Section.Row(name, written, null, Images.read(image, THUMBNAIL_SIDE), link)
                    : new Section.Row(name, written + " (missing)", null, null, link);
        } catch (IOException e) {
            return new Section.Row(name, written + " (" + FileException.explain(e) + ")", null, null, link);
        }
    }

    /** Empty for an image that cannot be read, whose row says why. */
    private static String pixels(TextureImage image) {
        try {
            Images.Size size = Images.size(image);
            return size.width() + " × " + size.height();
        } catch (IOException e) {
            return "";
        }
    }

    private static String place(@Nullable Location location) {
        return location == null
                ? ""
                : new Location(
                                Path.of(String.valueOf(location.file().getFileName())),
                                location.line(),
                                location.offset())
                        .toString();
    }

    private static String priority(Material.Priority priority) {
        return ((priority.overrides() ? "OVERRIDE " : "") + (priority.isProtected() ? "PROTECTED" : "")).strip();
    }
}
