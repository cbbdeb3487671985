package scenelens.format.mitsuba;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.WriteContext;
import scenelens.format.hair.Groom;
import scenelens.format.hair.HairOptions;
import scenelens.geometry.CameraOptions;
import scenelens.option.Option;
import scenelens.scene.Asset;
import scenelens.work.Services;

/** Writes a scene that Mitsuba can render as it is: an XML file, with geometry and textures beside it. */
@AutoService(FormatWriter.class)
public final class MitsubaWriter implements FormatWriter {
    @Override
    public String title() {
        return "Mitsuba scene";
    }

    @Override
    public List<String> extensions() {
        return List.of("xml");
    }

    @Override
    public Purpose purpose() {
        return Purpose.RENDER_SCENE;
    }

    @Override
    public List<Option<?>> options() {
        List<Option<?>> options = new ArrayList<>(
                List.of(MitsubaOptions.VERSION, MitsubaOptions.WIDTH, MitsubaOptions.HEIGHT, MitsubaOptions.SAMPLES));
        options.addAll(CameraOptions.ALL);
        options.addAll(HairOptions.ALL);
        Services.load(MediumWriter.class).forEach(media -> options.addAll(media.options()));
        return options;
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        new SceneBuilder(context).write(Groom.treatLinesAsHair(asset, context));
    }
}
