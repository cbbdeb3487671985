package scenelens.ui.viewport;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import scenelens.geometry.camera.CameraMoves;
import scenelens.scene.UpAxis;
import scenelens.ui.control.CommandControls;
import scenelens.ui.model.Command;
import scenelens.ui.model.Document;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.display.Shading;

/** The viewport's entries in the View menu and the toolbar. */
final class ViewCommands {
    private final Host host;
    private final ViewOptions options;
    private final CameraRig rig;
    private final ObservableValue<Boolean> idle;

    /** Disables what needs a 3D picture. */
    private final ObservableValue<Boolean> flat;

    ViewCommands(Host host, ViewOptions options, CameraRig rig, boolean has3d) {
        this.host = host;
        this.options = options;
        this.rig = rig;
        idle = host.workspace().emptyProperty();
        flat = has3d ? idle : new SimpleBooleanProperty(true);
    }

    void install() {
        addShadings();
        addOverlays();
        addCamera();
    }

    private void addShadings() {
        Command[] usual = group(
                flat,
                shading(Shading.LIT).icon(MaterialDesignW.WHITE_BALANCE_SUNNY).accelerator("8"),
                shading(Shading.TEXTURED).icon(MaterialDesignT.TEXTURE_BOX).accelerator("6"),
                shading(Shading.SHADED).icon(MaterialDesignC.CUBE).accelerator("5"),
                shading(Shading.WIREFRAME).icon(MaterialDesignC.CUBE_OUTLINE).accelerator("4"),
                Command.toggle("show-edges", "Edges over Shading", options.edges)
                        .icon(MaterialDesignV.VECTOR_TRIANGLE)
                        .accelerator("E"),
                Command.toggle("cull", "Hide Back Faces", options.culling)
                        .icon(MaterialDesignF.FLIP_TO_BACK)
                        .accelerator("K"));
        ObjectProperty<Set<Shading>> lacking = new SimpleObjectProperty<>(Set.of());
        host.workspace()
                .onSceneChanged(() -> lacking.set(MaterialContent.lacking(host.workspace().documents().stream()
                        .map(Document::asset)
                        .toList())));
        Command[] diagnostic = group(
                flat,
                EnumSet.range(Shading.BASE_COLOR, Shading.STRIPS).stream()
                        .map(shading -> shading(shading)
                                .offeredWhen(Bindings.createBooleanBinding(
                                        () -> !lacking.get().contains(shading) || options.shading.get() == shading,
                                        lacking,
                                        options.shading)))
                        .toArray(Command[]::new));
        host.addCommands(Host.Place.VIEW, usual);
        host.addSubmenu(Host.Place.VIEW, "Colour By", diagnostic);
        host.addToolbarItems(
                CommandControls.segments(usual),
                menuButton("Colour By", new FontIcon(MaterialDesignP.PALETTE_OUTLINE), diagnostic));
    }

    private Command shading(Shading shading) {
        return Command.choice(id("shading", shading), shading.title(), options.shading, shading);
    }

    private void addOverlays() {
        Command[] overlays = group(
                flat,
                Command.toggle("show-grid", "Grid", options.grid)
                        .icon(MaterialDesignG.GRID)
                        .accelerator("G"),
                Command.toggle("show-axes", "Axes", options.axes).icon(MaterialDesignA.AXIS_ARROW),
                Command.toggle("show-bounds", "Bounds", options.bounds)
                        .icon(MaterialDesignC.CUBE_SCAN)
                        .accelerator("B"),
                Command.toggle("show-normals", "Normals", options.normals)
                        .icon(MaterialDesignA.ARROW_EXPAND_UP)
                        .accelerator("N"));
        Command[] tools = group(
                idle,
                Command.toggle("clip", "Clipping Plane", options.clipping)
                        .icon(MaterialDesignC.CONTENT_CUT)
                        .accelerator("C"),
                Command.toggle("measure", "Measure", options.measuring)
                        .icon(MaterialDesignR.RULER)
                        .accelerator("M"));
        host.addSubmenu(Host.Place.VIEW, "Overlays", overlays);
        host.addCommands(Host.Place.TOOLS, tools);
        host.addToolbarItems(Stream.of(overlays, tools)
                .flatMap(Arrays::stream)
                .map(CommandControls::button)
                .toArray(Node[]::new));
    }

    private void addCamera() {
        Workspace workspace = host.workspace();
        Command[] framing = group(
                idle,
                Command.action("frame-selection", "Frame Selection", workspace::frameSelection)
                        .icon(MaterialDesignC.CROSSHAIRS_GPS)
                        .accelerator("F"),
                Command.action("frame-all", "Frame All", rig::frameAll)
                        .icon(MaterialDesignF.FIT_TO_PAGE_OUTLINE)
                        .accelerator("A"));
        Command[] views = group(
                idle,
                Command.action(
                                "view-home",
                                "Three-Quarter",
                                () -> rig.set(CameraMoves.home(rig.camera(), rig.upAxis())))
                        .accelerator("0"),
                side(CameraMoves.Side.FRONT, "Front", "1"),
                side(CameraMoves.Side.BACK, "Back", "Shortcut+1"),
                side(CameraMoves.Side.RIGHT, "Right", "3"),
                side(CameraMoves.Side.LEFT, "Left", "Shortcut+3"),
                side(CameraMoves.Side.TOP, "Top", "7"),
                side(CameraMoves.Side.BOTTOM, "Bottom", "Shortcut+7"),
                Command.toggle("orthographic", "Orthographic", orthographic()).accelerator("O"),
                Command.choice("up-y", "Y Up", workspace.upAxisProperty(), UpAxis.Y),
                Command.choice("up-z", "Z Up", workspace.upAxisProperty(), UpAxis.Z));
        host.addCommands(Host.Place.VIEW, framing);
        host.addCommands(Host.Place.VIEWPORT, Widening.commands(workspace));
        host.addCommands(Host.Place.VIEWPORT, framing);
        host.addSubmenu(Host.Place.VIEW, "Camera", views);
        host.addToolbarItems(
                CommandControls.button(framing[0]),
                CommandControls.button(framing[1]),
                menuButton("Camera", new FontIcon(MaterialDesignV.VIDEO_OUTLINE), views));
    }

    private Command side(CameraMoves.Side side, String text, String keys) {
        return Command.action(id("view", side), text, () -> rig.set(CameraMoves.from(rig.camera(), side, rig.upAxis())))
                .accelerator(keys);
    }

    private BooleanProperty orthographic() {
        BooleanProperty chosen = new SimpleBooleanProperty();
        rig.viewProperty()
                .addListener(
                        (property, before, view) -> chosen.set(view.camera().isOrthographic()));
        chosen.addListener((property, before, wanted) -> {
            if (wanted != rig.camera().isOrthographic()) {
                rig.set(CameraMoves.orthographic(rig.camera(), wanted));
            }
        });
        return chosen;
    }

    private MenuButton menuButton(String text, Node icon, Command... commands) {
        MenuButton button = new MenuButton("", icon);
        for (Command command : commands) {
            MenuItem item = CommandControls.menuItem(command);
            // The menu bar's item already answers to the key.
            item.setAccelerator(null);
            button.getItems().add(item);
        }
        button.getStyleClass().add("flat");
        button.setTooltip(new Tooltip(text));
        button.setAccessibleText(text);
        button.disableProperty().bind(commands[0].disabledProperty());
        return button;
    }

    private static Command[] group(ObservableValue<Boolean> disabled, Command... commands) {
        Arrays.stream(commands).forEach(command -> command.disabledWhen(disabled));
        return commands;
    }

    private static String id(String prefix, Enum<?> value) {
        return prefix + "-" + value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
