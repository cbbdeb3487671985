package scenelens.format.stl;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.ReadContext;
import scenelens.format.TextForm;
import scenelens.format.WriteContext;
import scenelens.option.Option;
import scenelens.scene.Asset;
import scenelens.scene.Mesh;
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
        facts.put("form", asset.properties().get(0).value());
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

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        StlWriter.write(asset, context);
    }
}
