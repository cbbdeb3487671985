package scenelens.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;

/** One command line, run in this process, and what it gave. */
public record Run(int status, String out, String err) {
    /** Each argument counts as its {@code toString}, so paths can be passed as they are. */
    public static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                Arrays.stream(arguments).map(String::valueOf).toList(), new PrintWriter(out), new PrintWriter(err));
        return new Run(status, out.toString(), err.toString());
    }

    /** As {@link #of}, failing the test unless the status is 0. */
    public static Run succeeding(Object... arguments) {
        Run run = of(arguments);
        if (run.status != 0) {
            throw new AssertionError("status " + run.status + ": " + run.err);
        }
        return run;
    }

    /** Standard output as one JSON object per line. */
    public List<JsonNode> json() throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(out)
                .readAll();
    }
}
