package scenelens.check.cost;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import scenelens.util.Words;

/** A table of what costs most, declared once for the window, the report and {@code info}. */
public record Breakdown<T extends Costs.Item>(
        String title, String noun, Function<Costs, List<T>> items, List<Column<T>> columns) {

    /** A figure of each item. {@code key} is its name in JSON. */
    public record Column<T>(String key, String title, ToDoubleFunction<T> value, Function<T, String> text) {
        private static <T> Column<T> count(String key, String title, ToLongFunction<T> count) {
            return new Column<>(
                    key,
                    title,
                    item -> (double) count.applyAsLong(item),
                    item -> Words.grouped(count.applyAsLong(item)));
        }

        private static <T> Column<T> bytes(String key, String title, ToLongFunction<T> bytes) {
            return new Column<>(
                    key, title, item -> (double) bytes.applyAsLong(item), item -> Words.bytes(bytes.applyAsLong(item)));
        }
    }

    public static final Breakdown<Costs.OfShape> SHAPES = new Breakdown<>(
            "Shapes",
            "shape",
            Costs::shapes,
            List.of(
                    Column.count("placements", "Placed", Costs.OfShape::placements),
                    Column.count("triangles", "Triangles", Costs.OfShape::triangles),
                    Column.count("drawCalls", "Draw calls", Costs.OfShape::drawCalls),
                    Column.count("uploadedVertices", "Vertices", Costs.OfShape::vertices),
                    Column.bytes("geometryBytes", "Memory", Costs.OfShape::bytes)));

    public static final Breakdown<Costs.OfMaterial> MATERIALS = new Breakdown<>(
            "Materials",
            "material",
            Costs::materials,
            List.of(
                    Column.count("triangles", "Triangles", Costs.OfMaterial::triangles),
                    Column.count("drawCalls", "Draw calls", Costs.OfMaterial::drawCalls),
                    Column.count("textures", "Textures", Costs.OfMaterial::textures),
                    Column.bytes("textureBytes", "Memory", Costs.OfMaterial::textureBytes)));

    public static final Breakdown<Costs.OfTexture> TEXTURES = new Breakdown<>(
            "Textures",
            "image",
            Costs::textures,
            List.of(
                    Column.count("width", "Width", Costs.OfTexture::width),
                    Column.count("height", "Height", Costs.OfTexture::height),
                    Column.count("materials", "Materials", Costs.OfTexture::materials),
                    Column.bytes("textureBytes", "Memory", Costs.OfTexture::bytes)));

    public static final Breakdown<Costs.OfSkin> SKINS = new Breakdown<>(
            "Skins", "skin", Costs::skins, List.of(Column.count("joints", "Joints", Costs.OfSkin::joints)));

    public static final Breakdown<Costs.OfClip> CLIPS = new Breakdown<>(
            "Clips",
            "clip",
            Costs::clips,
            List.of(
                    new Column<>("seconds", "Seconds", Costs.OfClip::seconds, clip -> Words.rough(clip.seconds())),
                    Column.count("channels", "Channels", Costs.OfClip::channels),
                    Column.count("keys", "Keys", Costs.OfClip::keys)));

    public static final List<Breakdown<?>> ALL = List.of(SHAPES, MATERIALS, TEXTURES, SKINS, CLIPS);

    /** The item's name, or words that stand for it. */
    public String label(T item) {
        return item.name().isEmpty() ? "unnamed " + noun : Words.printable(item.name());
    }
}
