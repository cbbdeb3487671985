package scenelens.format.fbx.look;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector3d;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.object.Properties;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.fbx.record.Value;
import scenelens.format.io.FileException;
import scenelens.format.io.PathSearch;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.util.Noun;

/** Finds the image behind a Texture: embedded in a Video, or a file. */
final class Textures {
    private static final int DEEPEST_GRAPH = 8;

    private final FbxDocument document;
    private final PathSearch search;

    /** By file name: only the first Video of a file holds it. */
    private final Map<String, TextureImage> embedded = new HashMap<>();

    private final Map<FbxObject, TextureImage> byVideo = new HashMap<>();
    private final Map<FbxObject, Optional<FbxObject>> files = new HashMap<>();

    /**
     * A texture on a material's property.
     *
     * @param file the Texture that has the image
     * @param throughNormalNode whether it passes through 3ds Max's Normal Bump, which makes a bump a normal map
     */
    record Connected(TextureUse use, FbxObject file, boolean throughNormalNode) {}

    Textures(FbxDocument document) {
        this.document = document;
        search = new PathSearch(document.context().file());
        for (FbxObject video : document.objects().all("Video")) {
            byte[] bytes = content(video.record().child("Content"));
            List<String> names = names(video.record());
            if (bytes.length > 0) {
                TextureImage image = new TextureImage.Encoded(
                        names.isEmpty() ? video.name() : PathSearch.bareName(names.get(0)), bytes);
                names.forEach(name -> embedded.putIfAbsent(name, image));
                byVideo.put(video, image);
            }
        }
    }

    private byte[] content(FbxRecord record) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            // A text's pieces are cut anywhere, or each is padded on its own.
            for (String piece : record.values().stream()
                    .map(Value::text)
                    .collect(Collectors.joining())
                    .split("=+")) {
                bytes.writeBytes(Base64.getMimeDecoder().decode(piece));
            }
            for (Value part : record.values()) {
                if (part instanceof Value.Bytes raw) {
                    bytes.writeBytes(raw.bytes());
                }
            }
        } catch (IllegalArgumentException e) {
            document.leftOut("An embedded image", new FileException("it is not Base64", e), record);
            bytes.reset();
        }
        return bytes.toByteArray();
    }

    /** The relative name, then the absolute one, as far as they are stated. */
    private static List<String> names(FbxRecord record) {
        return Stream.of("RelativeFilename", "RelativeFileName", "FileName", "Filename")
                .map(key -> record.child(key).text())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Empty for a texture without any image, such as a procedural one. */
    Optional<Connected> connect(FbxObject texture, List<String> uvSets, Reference subject) {
        Optional<FbxObject> file = fileBehind(texture, 0);
        boolean normalNode =
                texture.inputs().stream().anyMatch(link -> link.property().endsWith("normal_map"));
        long layers = texture.inputs("Texture").size();
        if (file.isEmpty()) {
            document.skipped(Noun.of("procedural texture"), "are not drawn", texture.record());
        } else if (file.get() != texture && !normalNode && layers != 1) {
            document.skipped(
                    new Noun("layered texture or texture graph", "layered textures and texture graphs"),
                    "show their first image alone",
                    texture.record());
        }
        return file.map(own -> {
            Properties stated = own.properties();
            TextureUse use = TextureUse.of(image(own, subject))
                    .with(new Sampler(wrap(stated, "WrapModeU"), wrap(stated, "WrapModeV"), false))
                    .mapped(Math.max(0, uvSets.indexOf(stated.text("UVSet"))), transform(stated));
            return new Connected(use, own, normalNode);
        });
    }

    private Optional<FbxObject> fileBehind(FbxObject texture, int depth) {
        if (!names(texture.record()).isEmpty()
                || texture.inputs("Video").stream()
                        .anyMatch(video -> byVideo.containsKey(video)
                                || !names(video.record()).isEmpty())) {
            return Optional.of(texture);
        } else if (depth < DEEPEST_GRAPH && files.putIfAbsent(texture, Optional.empty()) == null) {
            files.put(
                    texture,
                    texture.inputs().stream()
                            .map(FbxObject.Link::other)
                            .filter(Textures::isTexture)
                            .map(input -> fileBehind(input, depth + 1))
                            .flatMap(Optional::stream)
                            .findFirst());
        }
        return files.getOrDefault(texture, Optional.empty());
    }

    static boolean isTexture(FbxObject object) {
        return object.is("Texture") || object.is("LayeredTexture");
    }

    private TextureImage image(FbxObject texture, Reference subject) {
        List<FbxObject> videos = texture.inputs("Video");
        List<String> names = Stream.concat(Stream.of(texture), videos.stream())
                .flatMap(object -> names(object.record()).stream())
                .toList();
        Path file = document.context().file();
        return Stream.concat(videos.stream().map(byVideo::get), names.stream().map(embedded::get))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> search.texture(
                        names.stream()
                                .filter(name -> search.find(name, file).path() != null)
                                .findFirst()
                                .orElse(names.get(0)),
                        file,
                        document.file().location(texture.record()),
                        subject,
                        document.context().findings()));
    }

    private static Sampler.Wrap wrap(Properties stated, String name) {
        return stated.number(name, 0) == 0 ? Sampler.Wrap.REPEAT : Sampler.Wrap.CLAMP;
    }

    private static Matrix3x2dc transform(Properties stated) {
        Vector3d offset = stated.vector("Translation", 0);
        Vector3d scale = stated.vector("Scaling", 1);
        Vector3d turnPivot = stated.vector("TextureRotationPivot", 0);
        Vector3d scalePivot = stated.vector("TextureScalingPivot", 0);
        Matrix3x2d transform = new Matrix3x2d()
                .translate(offset.x, offset.y)
                .rotateAbout(Math.toRadians(stated.vector("Rotation", 0).z), turnPivot.x, turnPivot.y)
                .scaleAround(scale.x, scale.y, scalePivot.x, scalePivot.y);
        if (stated.number("UVSwap", 0) != 0) {
            transform.mul(new Matrix3x2d(0, 1, 1, 0, 0, 0));
        }
        // Some exporters write a scale of 0 for none.
        return transform.equals(TextureUse.UNMOVED, 0) || !transform.isFinite() || transform.determinant() == 0
                ? TextureUse.UNMOVED
                : transform;
    }
}
