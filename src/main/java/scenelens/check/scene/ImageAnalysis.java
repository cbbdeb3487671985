package scenelens.check.scene;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.image.Images;
import scenelens.image.NormalMaps;
import scenelens.scene.ColorSpace;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.util.Hashing;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Looks into the images of the materials that are in use. Those that cannot be read are {@link TextureAnalysis}'s. */
@AutoService(Analysis.class)
public final class ImageAnalysis implements Analysis {
    private static final Fault NOT_NORMALS = new Fault(
            MaterialRules.NOT_NORMAL_MAP,
            "normal map holds no tangent-space normals",
            "normal maps hold no tangent-space normals",
            "Bake it again in tangent space, and save it as linear data.");
    private static final Fault GREEN_DOWN = new Fault(
            MaterialRules.GREEN_INVERTED,
            "normal map seems to have green pointing down (DirectX)",
            "normal maps seem to have green pointing down (DirectX)",
            "Invert its green, unless your engine expects that.");
    private static final Fault TWO_SPACES = new Fault(
            MaterialRules.COLOR_AND_DATA,
            "image is read both as colour and as data",
            "images are read both as colour and as data",
            "Give the data an image of its own.");
    private static final Fault CONSTANT = new Fault(
            MaterialRules.CONSTANT_IMAGE,
            "image has one colour all over",
            "images have one colour all over",
            "Use a factor in its place.");
    private static final Fault DUPLICATE = new Fault(
            MaterialRules.DUPLICATE_IMAGE,
            "image is a copy of another",
            "images are copies of others",
            "Let the materials share one.");

    private static final List<Channel> COLORS = List.of(Channel.BASE_COLOR, Channel.EMISSION);
    private static final List<Channel> DATA =
            List.of(Channel.NORMAL, Channel.ROUGHNESS, Channel.METALLIC, Channel.OCCLUSION);

    private static final int SWATCH_PIXELS = 32 * 32;
    private static final long MOST_NORMAL_PIXELS = 4096 * 4096;

    /** A larger image is decoded only if its file is as small as one colour would make it. */
    private static final int PIXELS_PER_BYTE_IF_CONSTANT = 16;

    /** An image, its first use and the channels that read its colours. */
    private record Used(TextureImage image, Reference.ToMap subject, String name, Set<Channel> channels) {}

    /** Equal for images with the same pixels or, where those are not decoded, the same bytes. */
    private record Digest(Images.Size size, long hash) {}

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        Map<Digest, Used> known = new HashMap<>();
        for (Used used : used(asset)) {
            progress.checkCancelled();
            try {
                Used twin = known.putIfAbsent(checkPixels(used, hits), used);
                // A copy that is read in the other colour space is what texture.color-and-data asks for.
                if (twin != null && isColor(twin) == isColor(used)) {
                    hits.add(DUPLICATE.hit(1, used.subject, () -> used.name + ", which equals " + twin.name));
                }
                checkSpaces(used, hits);
            } catch (IOException e) {
                // Missing and unreadable images have rules of their own.
            }
        }
        return Fault.fold(hits);
    }

    private static Collection<Used> used(Asset asset) {
        Map<Object, Used> images = new LinkedHashMap<>();
        if (!asset.images().isEmpty()) {
            asset.usedMaterials().stream()
                    .forEach(index -> add(asset.materials().get(index), index, images));
        }
        return images.values();
    }

    private static void add(Material material, int index, Map<Object, Used> images) {
        for (int i = 0; i < material.maps().size(); i++) {
            TextureMap map = material.maps().get(i);
            if (map.enabled()) {
                String name = map.image().name().isEmpty()
                        ? "the " + map.label().toLowerCase(Locale.ROOT) + " image of "
                                + MaterialAnalysis.name(material, index)
                        : Words.quoted(map.image().name());
                images.putIfAbsent(
                        map.image().identity(),
                        new Used(map.image(), new Reference.ToMap(index, i), name, EnumSet.noneOf(Channel.class)));
            }
        }
        material.surface().inputs().forEach((channel, input) -> {
            TextureUse use = input.texture();
            Used used = use == null ? null : images.get(use.image().identity());
            if (use != null && used != null && !use.read().isAlpha()) {
                used.channels.add(channel);
            }
        });
    }

    private static boolean isColor(Used used) {
        return COLORS.stream().anyMatch(used.channels::contains);
    }

    private static void checkSpaces(Used used, List<Fault.Hit> hits) {
        if (isColor(used) && DATA.stream().anyMatch(used.channels::contains)) {
            hits.add(TWO_SPACES.hit(
                    1,
                    used.subject,
                    () -> used.name + ", as "
                            + Words.list(
                                    used.channels.stream().map(Channel::word).toList())));
        }
    }

    private static Digest checkPixels(Used used, List<Fault.Hit> hits) throws IOException {
        Images.Size size = Images.size(used.image);
        long area = (long) size.width() * size.height();
        boolean normals = used.channels.contains(Channel.NORMAL);
        if (area > (normals ? MOST_NORMAL_PIXELS : TextureAnalysis.MOST_DECODED_PIXELS)) {
            byte[] bytes = Images.encoded(used.image).bytes();
            if (area > MOST_NORMAL_PIXELS || bytes.length > area / PIXELS_PER_BYTE_IF_CONSTANT) {
                return new Digest(size, hash(IntStream.range(0, bytes.length).map(at -> bytes[at])));
            }
        }
        TextureImage.Pixels pixels =
                Images.read(used.image, Integer.MAX_VALUE, normals ? ColorSpace.LINEAR : ColorSpace.SRGB);
        int first = pixels.argb()[0];
        if (area > SWATCH_PIXELS && Arrays.stream(pixels.argb()).allMatch(pixel -> pixel == first)) {
            hits.add(CONSTANT.hit(1, used.subject, () -> used.name + ", at " + size.width() + " x " + size.height()));
        }
        if (normals) {
            checkNormals(used, pixels, hits);
        }
        return new Digest(size, hash(Arrays.stream(pixels.argb())));
    }

    private static long hash(IntStream values) {
        return values.asLongStream().reduce(1, (sum, value) -> Hashing.mix(sum + value));
    }

    private static void checkNormals(Used used, TextureImage.Pixels pixels, List<Fault.Hit> hits) {
        NormalMaps.Kind kind = NormalMaps.kind(pixels);
        String fault =
                switch (kind) {
                    case GREEN_UP, GREEN_DOWN -> "";
                    case GREY -> ", which is grey like a height map";
                    case OBJECT_SPACE -> ", whose normals point every way, as in object space";
                    case OFF_CENTRE -> ", whose flat parts are not near 128, 128, 255";
                    case OTHER -> ", whose colours are no unit vectors";
                };
        if (kind != NormalMaps.Kind.GREEN_UP) {
            hits.add((fault.isEmpty() ? GREEN_DOWN : NOT_NORMALS).hit(1, used.subject, () -> used.name + fault));
        }
    }
}
