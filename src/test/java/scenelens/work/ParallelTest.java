package scenelens.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
    @Test
    void manyTasksRunOnceEach() {
        AtomicIntegerArray runs = new AtomicIntegerArray(100_003);
        Parallel.each(runs.length(), Progress.NONE, runs::incrementAndGet);
        assertThat(IntStream.range(0, runs.length()).map(runs::get).distinct()).containsExactly(1);
    }

    @Test
    void nestedLoopsKeepTheirOrder() {
        List<List<Integer>> table =
                Parallel.map(20, Progress.NONE, i -> Parallel.map(20, Progress.NONE, j -> 20 * i + j));
        assertThat(table.stream().flatMap(List::stream))
                .containsExactlyElementsOf(IntStream.range(0, 400).boxed().toList());
    }

    @Test
    void aFailureOnAnyThreadReachesTheCaller() {
        assertThatThrownBy(() -> Parallel.each(1000, Progress.NONE, i -> Objects.checkIndex(i, 777)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void cancellingStopsTheRemainingTasks() {
        AtomicInteger done = new AtomicInteger();
        Progress cancelledAfterTen = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean cancelled() {
                return done.get() >= 10;
            }
        };
        assertThatThrownBy(() -> Parallel.each(100_000, cancelledAfterTen, i -> done.incrementAndGet()))
                .isInstanceOf(CancellationException.class);
        assertThat(done.get()).isLessThanOrEqualTo(10 + Runtime.getRuntime().availableProcessors());
    }
}
