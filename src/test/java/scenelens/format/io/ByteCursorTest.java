package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import scenelens.work.Progress;

class ByteCursorTest {
    @Test
    void aSourceAndAStreamGiveTheSameNumbersAcrossBuffers() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(1 + 4 * 100_000).put((byte) 200);
        for (int i = 0; i < 100_000; i++) {
            data.putFloat(i);
        }
        for (ByteCursor in : List.of(
                new ByteCursor(ByteSource.of(data.array()), ByteOrder.BIG_ENDIAN, Progress.NONE),
                ByteCursor.over(
                        new ByteArrayInputStream(data.array()),
                        data.capacity(),
                        ByteOrder.BIG_ENDIAN,
                        Progress.NONE))) {
            assertThat(in.readByte()).isEqualTo(200);
            assertThat(in.readFloats(40_000)).startsWith(0, 1).endsWith(39_998, 39_999);
            in.skip(4 * 59_999);
            assertThat(in.readFloats(1)).containsExactly(99_999);
            assertThatThrownBy(in::readByte).hasMessage("byte 400001: the file ends early");
        }
    }

    @Test
    void aCountIsCheckedBeforeAnythingIsAllocated() {
        ByteCursor in =
                new ByteCursor(ByteSource.of(new byte[] {3, 0, 0, 0, 1, 2}), ByteOrder.LITTLE_ENDIAN, Progress.NONE);
        assertThatThrownBy(() -> in.readCount("nodes", 1)).hasMessageContaining("too short for the 3 nodes");
        assertThatThrownBy(() -> in.readDoubles(Integer.MAX_VALUE)).hasMessageContaining("ends early");
    }
}
