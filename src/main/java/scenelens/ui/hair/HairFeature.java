package scenelens.ui.hair;

import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import scenelens.export.hair.HairColoring;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Shape;
import scenelens.ui.control.Views;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;
import scenelens.ui.model.Document;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.Placement;
import scenelens.ui.model.Selection;
import scenelens.util.Words;

/** Adds the Hair tab, which is there while an open file has hair or lines, and the commands for both. */
@AutoService(Feature.class)
public final class HairFeature implements Feature {
    @Override
    public void install(Host host) {
        HairModel model = HairModel.of(host.workspace());
        Command treat = Command.action("treat-as-hair", "Treat as Hair", () -> treatAsHair(host))
                .icon(HairInspector.ICON)
                .disabledWhen(model.hasLines.not());
        host.addCommands(Host.Place.TOOLS, treat);
        host.addCommands(Host.Place.TREE, treat);
        host.addCommands(
                Host.Place.VIEW,
                Command.toggle("hair-true-radius", "Hair at True Radius", model.trueRadius)
                        .offeredWhen(model.groom.isNotNull()));
        host.addSubmenu(
                Host.Place.VIEW,
                "Colour Hair By",
                Arrays.stream(HairColoring.values())
                        .map(coloring -> Command.choice(
                                        "hair-"
                                                + coloring.name()
                                                        .toLowerCase(Locale.ROOT)
                                                        .replace('_', '-'),
                                        coloring.title(),
                                        model.coloring,
                                        coloring)
                                .disabledWhen(model.groom.isNull()))
                        .toArray(Command[]::new));
        host.addTab(BottomTab.Slot.HAIR, () -> Views.load("hair", new HairPanel(model, host, treat)))
                .appliesProperty()
                .bind(model.applies);
    }

    /** Takes the selected lines; where none are selected, those of the first file that has any. */
    private static void treatAsHair(Host host) {
        List<Placement> lines = Placement.allOf(host.workspace(), LinesAsHair::hasLines);
        Selection selection = host.workspace().selection();
        List<Placement> selected = lines.stream()
                .filter(one -> selection != null && one.isCoveredBy(selection))
                .toList();
        List<Placement> chosen = selected.isEmpty() ? lines : selected;
        Document document = chosen.get(0).document();
        Asset before = document.asset();
        List<Shape> shapes = chosen.stream().map(one -> one.instance().shape()).toList();
        Set<Shape> own = Set.copyOf(before.shapes());
        host.jobs()
                .run(
                        "Chaining strands",
                        progress -> LinesAsHair.convert(
                                before, shapes.stream().filter(own::contains).toList(), progress),
                        result -> {
                            if (result.strands() == 0) {
                                host.dialogs()
                                        .notify(
                                                Severity.WARNING,
                                                "No strands",
                                                "These lines have no segment that can be drawn.");
                            } else if (document.asset() == before) {
                                document.apply(
                                        "Treat as hair",
                                        result.asset()
                                                .withFindings(Stream.concat(
                                                                result.asset().findings().stream(),
                                                                result.findings().stream())
                                                        .toList()));
                                host.workspace()
                                        .statusProperty()
                                        .set("Made " + Words.count(result.strands(), "strand"));
                            }
                        });
    }
}
