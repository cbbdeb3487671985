package scenelens.format.stl;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.TextForm;
import scenelens.format.io.ReadContext;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Registers STL. */
@AutoService({FormatReader.class, FormatWriter.class})
public final class StlFormat implements FormatReader, FormatWriter {
    @Override
    public String title() {
        return "STL";
    }

    @Override
    public List<String> extensions() {
        return List.of("stl");
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        return StlReader.read(context);
    }

    @Override
    public String family() {
        return "stl";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("form", asset.stated().properties().get(0).text());
        facts.put("solids", asset.shapes().size());
        facts.put(
                "facets",
                asset.shapes().stream()
                        .mapToLong(shape -> ((Mesh) shape).faces().count())
                        .sum());
        return facts;
    }

    @Override
    public Purpose purpose() {
        return Purpose.MESH;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TextForm.ASCII);
    }

    /** The binary form has a colour for each facet, and the text form has names and any number of digits. */
    @Override
    public Capabilities capabilities(Settings settings) {
        boolean text = settings.get(TextForm.ASCII);
        return new Capabilities(
                text
                        ? Set.of(
                                Feature.FACES,
                                Feature.FACES_WITHOUT_MATERIAL,
                                Feature.SHAPE_NAMES,
                                Feature.DOUBLE_PRECISION)
                        : Set.of(Feature.FACES, Feature.FACES_WITHOUT_MATERIAL, Feature.VERTEX_COLORS),
                text ? Set.of() : Set.of(Channel.BASE_COLOR),
                Set.of(),
                ColorSpace.SRGB,
                other -> !text && other.array().name().equals(Facets.SPARE_BYTES),
                stated -> false);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        StlWriter.write(asset, context);
    }
}
