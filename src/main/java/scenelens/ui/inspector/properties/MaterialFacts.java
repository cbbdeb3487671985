package scenelens.ui.inspector.properties;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.image.Images;
import scenelens.scene.ColorSpace;
import scenelens.scene.Location;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.Section;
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
                .add("Defined", material.defined() ? place(material.location()) : "nowhere");
        Section maps = new Section("Maps");
        for (int i = 0; i < material.maps().size(); i++) {
            progress.checkCancelled();
            TextureMap map = material.maps().get(i);
            maps.add(picture(map.label(), map.image(), new Reference.ToMap(index, i)));
        }
        return List.of(
                own, new Section("Stated").addAll(material.stated().properties()), maps, surface(material.surface()));
    }

    static List<Section> map(Asset asset, Reference.ToMap reference) {
        TextureMap map = asset.materials().get(reference.material()).maps().get(reference.map());
        Section own = new Section(map.label() + " map")
                .add(picture("Image", map.image(), null))
                .add("Pixels", pixels(map.image()))
                .add(
                        "UV set",
                        map.use().uvSet() == TextureUse.NO_UVS
                                ? "none"
                                : Integer.toString(map.use().uvSet()))
                .add("Colour space", map.use().space() == ColorSpace.SRGB ? "sRGB" : "linear")
                .add(
                        "Wrap",
                        (map.use().sampler().wrapU() + ", "
                                        + map.use().sampler().wrapV())
                                .toLowerCase(Locale.ROOT))
                .add("Switched", map.enabled() ? "" : "off")
                .add("Defined", place(map.location()));
        addLink(own, "Material", asset, reference.material());
        return List.of(own, storage(map.image()), new Section("Options").addAll(map.stated()));
    }

    /** Adds the material with a swatch, unless the index is -1. */
    static void addLink(Section section, String name, Asset asset, int material) {
        if (material >= 0) {
            Surface surface = asset.materials().get(material).surface();
            Rgb swatch = surface.states(Channel.BASE_COLOR)
                    ? surface.color(Channel.BASE_COLOR).srgb()
                    : null;
            section.add(new Section.Row(
                    name, Names.material(asset, material), swatch, null, new Reference.ToMaterial(material)));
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
        String written = image.label();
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
        return location == null ? "" : location.brief();
    }

    /** What the statements come to, with the format's defaults. Colours are in linear light. */
    private static Section surface(Surface surface) {
        Section section = new Section("As drawn");
        surface.inputs().forEach((channel, input) -> {
            String factor = channel.isColor()
                    ? Arrays.stream(input.factor().toArray())
                                    .mapToObj(Words::rough)
                                    .collect(Collectors.joining(", ")) + " linear"
                    : Words.number(input.value());
            section.add(new Section.Row(
                    Words.capitalised(channel.word()),
                    factor + (input.texture() == null ? "" : " × texture"),
                    channel.isColor() ? input.factor().srgb() : null,
                    null,
                    null));
        });
        return section.add(
                        "Alpha",
                        switch (surface.alpha().mode()) {
                            case OPAQUE -> "opaque";
                            case MASK ->
                                "cut out below " + Words.number(surface.alpha().cutoff());
                            case BLEND -> "blended";
                            case IMPLICIT -> "blended where below 1";
                        })
                .add("Sides", surface.twoSided() ? "both" : "front")
                .add("Lighting", surface.lit() ? "" : "off")
                .add(
                        "Vertex colours",
                        switch (surface.vertexColors()) {
                            case IGNORE -> "ignored";
                            case MULTIPLY -> "multiply the base colour";
                            case REPLACE -> "replace the base colour";
                        });
    }
}
