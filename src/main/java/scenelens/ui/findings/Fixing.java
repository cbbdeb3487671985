package scenelens.ui.findings;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import scenelens.check.Fix;
import scenelens.check.Fixes;
import scenelens.check.Policy;
import scenelens.format.io.PathSearch;
import scenelens.option.Settings;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.ActiveConfig;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;

/** Works a fix out in the background, says what it will change, and applies it as a step that can be undone. */
final class Fixing {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final LatestJob planning;

    Fixing(Workspace workspace, Jobs jobs, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        planning = jobs.latest("Preparing the fix");
    }

    void offer(FindingRow row) {
        Document document = row.document();
        row.fix().ifPresent(fix -> settings(fix, document).ifPresent(settings -> {
            Asset asset = document.asset();
            Policy policy = ActiveConfig.of(workspace).get().policy();
            Set<Rule> known = document.findings().stream().map(Finding::rule).collect(Collectors.toSet());
            planning.submit(
                    progress -> Fixes.plan(fix, asset, settings, progress.part(0, 0.5))
                            .map(plan -> withOutcome(
                                    plan,
                                    row.finding().rule(),
                                    known,
                                    policy.check(plan.result(), progress.part(0.5, 1)))),
                    plan -> plan.ifPresentOrElse(
                            found -> confirm(fix, found, document, asset), () -> explainNothing(fix, settings)));
        }));
    }

    /** The user hears before, not after, of what must stay, as on a one-sided shell, and of what comes to light. */
    private static Fix.Plan withOutcome(Fix.Plan plan, Rule rule, Set<Rule> known, List<Finding> after) {
        long left = after.stream()
                .filter(finding -> finding.rule() == rule)
                .mapToLong(Finding::count)
                .sum();
        List<String> fresh = after.stream()
                .filter(finding -> finding.severity().needsAction() && !known.contains(finding.rule()))
                .map(finding -> finding.rule().id())
                .distinct()
                .toList();
        return new Fix.Plan(
                plan.changes()
                        + (left == 0
                                ? ""
                                : "\n\nThe finding will stay for " + Words.grouped(left) + " of its " + rule.counts()
                                        + ".")
                        + (fresh.isEmpty() ? "" : "\n\nThe rules will then also find " + Words.list(fresh) + "."),
                plan.renumbersVertices(),
                plan.result());
    }

    private Optional<Settings> settings(Fix fix, Document document) {
        if (!fix.needsFolder()) {
            return Optional.of(Settings.DEFAULTS);
        }
        return dialogs.chooseFolder(
                        "Folder that holds the textures",
                        PathSearch.folderOf(document.file().toAbsolutePath()))
                .map(folder -> Settings.DEFAULTS.with(Fix.FOLDER, folder.toString()));
    }

    private void explainNothing(Fix fix, Settings settings) {
        String why = fix.needsFolder()
                ? "None of the missing textures is in " + settings.get(Fix.FOLDER) + " or below it."
                : "This fix cannot mend what is left. Change it in the program that made the file.";
        dialogs.notify(Severity.WARNING, fix.title() + ": nothing to change", why);
    }

    private void confirm(Fix fix, Fix.Plan plan, Document document, Asset planned) {
        String detail = (plan.renumbersVertices() ? Fixes.RENUMBERING + "\n\n" : "") + plan.changes()
                + "\n\nYou can undo this. The file stays as it is until you save.";
        if (!dialogs.confirm(fix.title() + " in " + document.name() + "?", detail, fix.title())) {
            return;
        }
        if (document.asset() == planned) {
            // The selected numbers may name other elements afterwards.
            workspace.select(null);
            document.apply(fix.title(), plan.result());
            workspace.statusProperty().set(fix.title() + ": done, and not yet saved.");
        } else {
            dialogs.notify(
                    Severity.WARNING,
                    fix.title() + ": not applied",
                    document.name() + " changed meanwhile. Try again.");
        }
    }
}
