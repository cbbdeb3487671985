package scenelens.format.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;

/** Says why a JSON text cannot be read. The parser's own message quotes the file and gives advice to programmers. */
public final class JsonErrors {
    private JsonErrors() {}

    public static FileException broken(JsonProcessingException failure) {
        JsonLocation at = failure.getLocation();
        String why = failure instanceof JsonEOFException
                ? "it ends early"
                : failure instanceof StreamConstraintsException
                        ? "it is nested too deeply, or a value is too long"
                        : String.valueOf(failure.getOriginalMessage()).startsWith("Duplicate field")
                                ? "a key is there twice"
                                : "something stands there that JSON does not allow";
        return new FileException(
                (at == null || at.getLineNr() < 1 ? "" : "line " + at.getLineNr() + ": ") + "not valid JSON: " + why,
                failure);
    }
}
