package brassatlas.game;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.SamplePuzzles;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Crossing FIRST = new Crossing(0, List.of(1, 2));
    private static final Crossing SECOND = new Crossing(1, List.of(3, 4));
    private static final Move ENTRY = Move.of(List.of(new Move.Change(0, 1, 0)));

    private final History history = new History(SamplePuzzles.CAGES);

    @Test
    void crossingsMadeUnderASuppositionStandAndFallWithIt() {
        assertThat(after(FIRST, Event.Mark.SUPPOSE, SECOND, Event.Mark.DROP)).containsExactly(FIRST);
        assertThat(after(Event.Mark.UNDO)).containsExactly(FIRST, SECOND);
        assertThat(after(Event.Mark.UNDO)).as("before Suppose").containsExactly(FIRST);
        assertThat(after(Event.Mark.REDO, Event.Mark.KEEP)).containsExactly(FIRST, SECOND);
    }

    @Test
    void restartClearsCrossingsAndUndoBringsThemBack() {
        assertThat(after(FIRST, Event.Mark.RESTART)).isEmpty();
        assertThat(after(Event.Mark.UNDO)).containsExactly(FIRST);
    }

    @Test
    void undoOfAMovePassesCrossingsBy() {
        assertThat(after(ENTRY, FIRST, Event.Mark.UNDO, SECOND, Event.Mark.REDO))
                .containsExactly(FIRST, SECOND);
        assertThat(history.board().digit(0)).isEqualTo(1);
    }

    @Test
    void aStoredJournalThatBringsACombinationBackAfterDropDoesNotCrossItOutAgain() {
        assertThat(after(Event.Mark.SUPPOSE, FIRST, Event.Mark.DROP, FIRST)).isEmpty();
        assertThat(after(FIRST)).containsExactly(FIRST);
    }

    private List<Crossing> after(Event... events) {
        for (Event event : events) {
            assertThat(history.apply(event)).isEqualTo(event);
        }
        return List.of(FIRST, SECOND).stream()
                .filter(history.board()::isCrossedOut)
                .toList();
    }
}
