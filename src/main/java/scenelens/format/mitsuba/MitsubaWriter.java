package scenelens.format.mitsuba;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FormatWriter;
import scenelens.format.hair.Groom;
import scenelens.format.hair.HairOptions;
import scenelens.format.io.WriteContext;
import scenelens.geometry.camera.CameraOptions;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;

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
        options.addAll(MitsubaOptions.HAIR_MATERIAL);
        options.addAll(Media.OPTIONS);
        return options;
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return new Capabilities(
                Set.of(
                        Feature.FACES,
                        Feature.LINES,
                        Feature.HIERARCHY,
                        Feature.SHAPE_NAMES,
                        Feature.SCENES,
                        Feature.SWITCHES,
                        Feature.NORMALS,
                        Feature.SMOOTHING_GROUPS,
                        Feature.UVS,
                        Feature.VERTEX_COLORS,
                        Feature.FACES_WITHOUT_MATERIAL,
                        Feature.OPACITY_MAPS,
                        Feature.CLAMPED_TEXTURES),
                Set.of(
                        Channel.BASE_COLOR,
                        Channel.OPACITY,
                        Channel.EMISSION,
                        Channel.METALLIC,
                        Channel.ROUGHNESS,
                        Channel.NORMAL,
                        Channel.SPECULAR,
                        Channel.SHININESS,
                        Channel.MIRROR,
                        Channel.TRANSMISSION,
                        Channel.IOR),
                settings.get(MitsubaOptions.VERSION) == MitsubaVersion.V3
                        ? Set.of(Channel.BASE_COLOR, Channel.OPACITY, Channel.NORMAL, Channel.EMISSION)
                        : Set.of(Channel.BASE_COLOR, Channel.OPACITY, Channel.NORMAL),
                ColorSpace.LINEAR,
                other -> false,
                stated -> false);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        new SceneBuilder(context).write(Groom.treatLinesAsHair(asset, context));
    }
}
