package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import scenelens.check.Fix;
import scenelens.check.Fixes;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Rules;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Unreported;

/** {@code --fix RULE}: runs the fixes of the named rules, in the order given. */
@AutoService(Operation.class)
public final class Mending implements Operation {
    public static final Option<List<Rule>> FIX = new Option<>(
            "fix",
            "Fixes",
            "Mends what a rule finds, such as mesh.degenerate-face; may be repeated.",
            new ValueType.Many<>(new FixableRule()),
            List.of());

    private record FixableRule() implements ValueType<Rule> {
        @Override
        public Rule parse(String text) {
            List<Rule> fixable = Rules.all().stream()
                    .filter(rule -> Fixes.forRule(rule).isPresent())
                    .toList();
            return Rules.find(text.strip())
                    .filter(fixable::contains)
                    .orElseThrow(() -> new UsageException(Words.quoted(text) + " is not a rule that has a fix: "
                            + fixable.stream().map(Rule::id).collect(Collectors.joining(", "))));
        }

        @Override
        public String format(Rule rule) {
            return rule.id();
        }

        @Override
        public String hint() {
            return "RULE";
        }
    }

    @Override
    public Stage stage() {
        return Stage.FIX;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(FIX, Fix.FOLDER);
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) throws IOException {
        Settings settings = context.settings();
        Asset result = asset;
        for (Fix fix : settings.get(FIX).stream()
                .flatMap(rule -> Fixes.forRule(rule).stream())
                .distinct()
                .toList()) {
            if (fix.needsFolder() && !settings.has(Fix.FOLDER)) {
                throw new UsageException("--fix " + fix.rules().get(0).id() + " needs --" + Fix.FOLDER.name());
            }
            context.progress().stage(fix.title());
            Optional<Fix.Plan> plan = Fixes.plan(fix, result, settings, new Unreported(context.progress()));
            context.note(fix.title() + ": "
                    + plan.map(found -> (found.renumbersVertices() ? Fixes.RENUMBERING + " " : "") + found.changes())
                            .orElse("nothing to change."));
            result = plan.map(Fix.Plan::result).orElse(result);
        }
        return result;
    }
}
