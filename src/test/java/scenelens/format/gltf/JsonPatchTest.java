package scenelens.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.format.io.ByteSource;
import scenelens.format.save.Patch;

class JsonPatchTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
{ 'a' : 1.50, 'é' : [ 1, 2 ] }  | {'a':1.5,'é':[1,3]}      | { 'a' : 1.50, 'é' : [ 1, 3 ] }
{ 'a': 1e0, 'b': 'x', 'c': null } | {'b':'x'}              | { 'b': 'x' }
{ 'a': true, 'b': 2 }           | {'a':true,'c':{'d':[]}}  | { 'a': true, 'c':{'d':[]} }
[ 1.0,  2.0 ]                   | [1.0,2.0,3]              | [ 1.0,  2.0,  3 ]
{ 'a': [ 1, 2 ], 'b': {} }      | {'a':[],'b':{'c':1}}     | { 'a': [], 'b': {'c':1} }
""")
    void onlyWhatDiffersIsRespelled(String before, String after, String expected) throws IOException {
        byte[] text = before.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Patch patch = Patch.ofBinary(ByteSource.of(text), out)) {
            JsonPatch.apply(text, JSON.readTree(text), JSON.readTree(after.replace('\'', '"')), patch);
        }
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo(expected.replace('\'', '"'));
    }
}
