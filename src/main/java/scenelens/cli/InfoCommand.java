package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.check.Policy;
import scenelens.check.PolicyFile;
import scenelens.export.Summary;
import scenelens.format.io.FileException;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.spatial.Totals;
import scenelens.option.UsageException;
import scenelens.scene.composition.Resolved;
import scenelens.util.Words;

/** {@code scenelens info FILE...}. */
@AutoService(Subcommand.class)
public final class InfoCommand implements Subcommand {
    @Override
    public String name() {
        return "info";
    }

    @Override
    public String summary() {
        return "Prints what the files hold.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.addPaths(spec, 1, "FILE", "The files to read.");
        Flags.add(spec, List.of(Flags.JSON, PolicyFile.CONFIG));
        Flags.add(spec, Moment.OPTIONS);
        Flags.add(spec, Opinions.OPTION);
    }

    @Override
    public int run(Invocation call) throws IOException {
        boolean json = call.settings().get(Flags.JSON);
        Policy policy = PolicyFile.read(call.settings());
        int status = Exit.DONE;
        for (String file : call.arguments()) {
            Summary summary;
            List<Resolved> opinions;
            try (TerminalProgress progress = call.progress("Reading")) {
                summary = Summary.read(call.reading(file, progress), call.settings(), policy);
                opinions = Opinions.of(summary.asset(), call.settings(), progress);
            } catch (CancellationException | UsageException e) {
                throw e;
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                status = Exit.FILE;
                call.err().println("scenelens: " + Words.printable(file) + ": " + FileException.explain(e));
                if (json) {
                    JsonLines.print(JsonLines.error(file, FileException.explain(e)), call.out());
                }
                continue;
            }
            if (json) {
                Map<String, Object> object = toJson(file, summary);
                if (opinions != null) {
                    object.put("properties", Opinions.toJson(opinions));
                }
                JsonLines.print(object, call.out());
            } else if (opinions != null) {
                Opinions.print(opinions, call.out());
            } else {
                SummaryText.print(file, summary, call.out());
            }
        }
        return status;
    }

    private static Map<String, Object> toJson(String file, Summary summary) {
        Totals totals = summary.totals();
        Map<String, Object> sums = new LinkedHashMap<>();
        sums.put("triangles", totals.triangles());
        sums.put("segments", totals.segments());
        sums.put("points", totals.points());
        sums.put("area", totals.area());
        if (!totals.bounds().isEmpty()) {
            sums.put("bounds", totals.bounds().toArray());
        }
        if (totals.centroid().isFinite()) {
            sums.put("centroid", new double[] {totals.centroid().x, totals.centroid().y, totals.centroid().z});
        }
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("file", file);
        object.put("format", summary.asset().format());
        object.put("totals", sums);
        Optional.ofNullable(summary.rig()).ifPresent(rig -> object.put("rig", rig));
        Optional.ofNullable(summary.hair()).ifPresent(hair -> object.put("hair", hair.toMap()));
        if (!summary.costs().isEmpty()) {
            object.put("costs", CostsOutput.toJson(summary));
        }
        object.put(summary.reader().family(), summary.details());
        object.put(
                "findings",
                JsonLines.findings(summary.asset().file(), summary.asset().findings()));
        return object;
    }
}
