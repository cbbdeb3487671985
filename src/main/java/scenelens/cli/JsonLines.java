package scenelens.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;

/** Prints plain data as one JSON object per line. Uses Jackson's streaming half alone, which starts far sooner. */
final class JsonLines {
    private static final JsonFactory FACTORY = new JsonFactory().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

    private JsonLines() {}

    /** Takes maps, lists, {@code double[]}, {@code int[]}, strings, booleans and numbers. NaN and infinity become null. */
    static void print(Map<String, ?> object, PrintWriter out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(object, json);
        }
        out.print('\n');
        out.flush();
    }

    /** Findings as {@code info} and {@code check} print them. */
    static List<Map<String, Object>> findings(Path file, List<Finding> findings) {
        return findings.stream().map(finding -> finding(file, finding)).toList();
    }

    /** The object for a file that could not be read. */
    static Map<String, Object> error(String file, String cause) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("file", file);
        object.put("error", cause);
        return object;
    }

    private static Map<String, Object> finding(Path file, Finding finding) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("rule", finding.rule().id());
        object.put("severity", finding.severity().label());
        object.put("message", finding.message());
        object.put("count", finding.count());
        Location location = finding.location();
        if (location != null) {
            if (!location.file().equals(file)) {
                object.put("file", location.file().toString());
            }
            if (location.line() > 0) {
                object.put("line", location.line());
            } else if (location.offset() >= 0) {
                object.put("offset", location.offset());
            }
        }
        return object;
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof double[] numbers) {
            write(Arrays.stream(numbers).boxed().toList(), json);
        } else if (value instanceof int[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Double number) {
            writeNumber(number, json);
        } else {
            json.writeObject(value);
        }
    }

    /** A double that came from a float is printed as that float: 0.1, not 0.10000000149011612. */
    private static void writeNumber(double number, JsonGenerator json) throws IOException {
        if (!Double.isFinite(number)) {
            json.writeNull();
        } else if ((float) number == number && Math.abs(number) < 1 << 16) {
            json.writeNumber((float) number);
        } else {
            json.writeNumber(number);
        }
    }
}
