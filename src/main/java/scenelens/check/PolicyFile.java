package scenelens.check;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import scenelens.format.io.FileException;
import scenelens.format.io.UserJson;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Rules;
import scenelens.scene.finding.Severity;
import scenelens.util.Words;

/** Reads a {@link Policy} from JSON with the keys {@code version}, {@code rules} and {@code budgets}. */
public final class PolicyFile {
    public static final Option<String> CONFIG =
            Option.text("config", "Config", "A JSON file that ignores or regrades rules and sets budgets.", null);

    private static final int VERSION = 1;
    private static final String OFF = "off";

    private PolicyFile() {}

    /** The policy of the file that {@link #CONFIG} names, or else the default one. */
    public static Policy read(Settings settings) throws FileException {
        String config = settings.find(CONFIG);
        return config == null ? Policy.DEFAULT : read(Path.of(config));
    }

    /** A misspelt key or rule is refused, since it would otherwise let faults pass. A failure names the file. */
    public static Policy read(Path file) throws FileException {
        try {
            JsonNode root = UserJson.read(
                    file,
                    "config",
                    VERSION,
                    JsonParser.Feature.STRICT_DUPLICATE_DETECTION,
                    JsonParser.Feature.ALLOW_COMMENTS);
            checkKeys(root);
            Set<Rule> ignored = new HashSet<>();
            Map<Rule, Severity> regraded = new HashMap<>();
            for (Map.Entry<String, JsonNode> entry : root.path("rules").properties()) {
                Rule rule = Rules.find(entry.getKey())
                        .orElseThrow(() -> new FileException(
                                Words.quoted(entry.getKey()) + " is not a rule; docs/rules.md lists them"));
                if (entry.getValue().asText().equals(OFF)) {
                    ignored.add(rule);
                } else {
                    regraded.put(rule, severity(rule, entry.getValue()));
                }
            }
            return new Policy(ignored, regraded, budgets(root.path("budgets")));
        } catch (IOException e) {
            throw new FileException(file + ": " + FileException.explain(e), e);
        }
    }

    private static void checkKeys(JsonNode root) throws FileException {
        for (Map.Entry<String, JsonNode> entry : root.properties()) {
            if (!List.of("version", "rules", "budgets").contains(entry.getKey())) {
                throw new FileException(Words.quoted(entry.getKey()) + " is not one of version, rules, budgets");
            } else if (!entry.getKey().equals("version") && !entry.getValue().isObject()) {
                throw new FileException(Words.quoted(entry.getKey()) + " must be an object, in braces");
            }
        }
    }

    private static Severity severity(Rule rule, JsonNode value) throws FileException {
        return Arrays.stream(Severity.values())
                .filter(severity -> severity.label().equals(value.asText()))
                .findFirst()
                .orElseThrow(() -> new FileException(
                        rule.id() + " must be \"error\", \"warning\", \"info\" or \"off\", not " + value));
    }

    private static Map<Budget, Long> budgets(JsonNode stored) throws FileException {
        Map<Budget, Long> budgets = new EnumMap<>(Budget.class);
        for (Map.Entry<String, JsonNode> entry : stored.properties()) {
            Budget budget = Arrays.stream(Budget.values())
                    .filter(known -> known.key().equals(entry.getKey()))
                    .findFirst()
                    .orElseThrow(() -> new FileException(Words.quoted(entry.getKey()) + " is not one of the budgets "
                            + Arrays.stream(Budget.values()).map(Budget::key).collect(Collectors.joining(", "))));
            JsonNode limit = entry.getValue();
            if (!(budget.isMemory() ? limit.isNumber() : limit.canConvertToExactIntegral())
                    || limit.doubleValue() < 0) {
                throw new FileException("the budget " + budget.key() + " must be a "
                        + (budget.isMemory() ? "" : "whole ") + "number from 0 up, not " + limit);
            }
            budgets.put(budget, budget.amount(limit.doubleValue()));
        }
        return budgets;
    }
}
