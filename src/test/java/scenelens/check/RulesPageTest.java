package scenelens.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Rules;

/** Generates {@code docs/rules.md} from the catalogue, and holds the page to it. */
class RulesPageTest {
    private static final Path PAGE = Path.of("docs", "rules.md");
    private static final String HEAD = """
            # Rules

            Every rule that `scenelens check` and the Findings tab apply. Ids never change. An **error** means that data is
            lost or cannot be drawn, a **warning** is probably a mistake, and **info** is often deliberate. A rule that has a
            fix can be given to `convert --fix`. [Checking](checking.md) explains the commands and the config file.

            This page is generated from `scenelens.scene.finding`. After changing a rule, run
            `mvn test -Dtest=RulesPageTest -Dscenelens.regenerate=true`.
            """;

    @Test
    void thePageIsCurrent() throws IOException {
        if (Boolean.getBoolean("scenelens.regenerate")) {
            Files.writeString(PAGE, page());
        }
        assertThat(Files.readString(PAGE))
                .as("the page's head says how to regenerate it")
                .isEqualToNormalizingNewlines(page());
    }

    @Test
    void idsAreUniqueAndNamedAlike() {
        assertThat(Rules.all().stream().map(Rule::id))
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[a-z]+\\.[a-z0-9]+(-[a-z0-9]+)*"));
    }

    private static String page() {
        StringBuilder page = new StringBuilder(HEAD);
        String area = "";
        for (Rule rule : Rules.all()) {
            if (!rule.id().startsWith(area + ".")) {
                area = rule.id().substring(0, rule.id().indexOf('.'));
                page.append("\n## ")
                        .append(area)
                        .append("\n\n| Rule | Severity | Counts | Meaning | Fix |\n|---|---|---|---|---|\n");
            }
            String fix = Fixes.forRule(rule).map(Fix::title).orElse("");
            page.append("| ")
                    .append(String.join(
                            " | ",
                            "`" + rule.id() + "`",
                            rule.severity().label(),
                            rule.counts(),
                            rule.description(),
                            fix))
                    .append(" |\n");
        }
        return page.toString();
    }
}
