package scenelens.ui.viewport;

import java.util.List;
import java.util.stream.Stream;
import scenelens.export.svg.PageSize;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.CssColor;
import scenelens.scene.UpAxis;
import scenelens.ui.viewport.display.Shading;

/** The workbench's flags that set up the 3D view. Loads without JavaFX. */
public final class ViewFlags {
    public static final Option<Shading> SHOW = Option.choice(
            "show",
            "Show",
            "What the colour of a surface tells; a file with PBR materials opens lit.",
            Shading.TEXTURED);
    public static final Option<PageSize> ALONE = new Option<>(
            "viewport",
            "Viewport",
            "With --screenshot: saves the 3D view alone, at this size and without overlays.",
            PageSize.TYPE,
            null);
    public static final Option<CssColor> BACKGROUND = new Option<>(
            "background", "Background", "A CSS colour behind the scene; the theme's by default.", CssColor.TYPE, null);
    public static final Option<String> ARRAY = Option.text(
            "array", "Array", "Colours by an array, or by a component such as Position.y. Implies --show array.", null);
    public static final Option<Double> EXPOSURE = Option.number(
            "exposure", "Exposure", "For --show lit: brightens the picture by this many stops.", -20, 20, 0.0);
    public static final Option<Double> LIGHT_TURN = Option.number(
            "light-turn",
            "Light turn",
            "For --show lit: turns the studio about the up axis, in degrees.",
            -360,
            360,
            0.0);

    public static final List<Option<?>> ALL = Stream.concat(
                    Stream.<Option<?>>of(
                            SHOW, ARRAY, EXPOSURE, LIGHT_TURN, ALONE, BACKGROUND, Moment.TIME, Moment.CLIP),
                    CameraOptions.ALL.stream())
            .toList();

    private ViewFlags() {}

    /** Refuses a camera that cannot be, before the window starts. */
    public static void check(Settings flags) {
        CameraOptions.camera(flags, Bounds.EMPTY, UpAxis.Y, 1);
    }

    static boolean placeCamera(Settings flags) {
        return CameraOptions.ALL.stream().anyMatch(flags::has);
    }
}
