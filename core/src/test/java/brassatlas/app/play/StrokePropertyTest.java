package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Board;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.input.Key;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.puzzle.SamplePuzzles;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class StrokePropertyTest {
    private static final List<String> KEYS =
            List.of("1", "2", "5", "0", "n", "z", "y", "i", " ", "Delete", "ArrowRight", "ArrowDown");

    @Property(seed = "4", tries = 150)
    void aStrokeCommitsOnceOrNotAtAllAndUndoLeadsBackToTheEmptyChart(@ForAll long seed) {
        Random random = new Random(seed);
        TestScreen screen = new TestScreen(TestScreen.SEALS, new Origin.Chart(1));
        Set<Integer> fingersDown = new HashSet<>();
        int painting = 0;
        for (int event = 0; event < 120; event++) {
            int revision = screen.liveBoard.revision();
            Map<String, String> stored = Map.copyOf(screen.page.storage.values());
            int finger = 1 + random.nextInt(2);
            Point at = new Point(random.nextDouble(-0.5, 5.5), random.nextDouble(-0.5, 5.5));
            boolean mayCommit = false;
            switch (random.nextInt(10)) {
                case 0, 1, 2, 3 -> {
                    boolean lifts = !fingersDown.add(finger);
                    boolean alone = fingersDown.size() == 1;
                    screen.play.pointer(
                            new Pointer(lifts ? Pointer.Phase.UP : Pointer.Phase.DOWN, finger, alone, at, false));
                    mayCommit = lifts && painting == finger;
                    painting = !lifts && alone ? finger : 0;
                    fingersDown.removeIf(down -> lifts && down == finger);
                }
                case 4, 5, 6 -> screen.play.pointer(new Pointer(Pointer.Phase.MOVE, finger, true, at, false));
                case 7 -> {
                    screen.play.pointer(new Pointer(Pointer.Phase.LOST, finger, true, at, false));
                    fingersDown.remove(finger);
                    painting = painting == finger ? 0 : painting;
                }
                case 8 -> {
                    interrupt(screen, random.nextBoolean());
                    painting = 0;
                }
                default -> {
                    screen.play
                            .keys()
                            .key(new Key(KEYS.get(random.nextInt(KEYS.size())), "", false, false, false, false), true);
                    mayCommit = true;
                    painting = 0;
                }
            }
            assertThat(screen.liveBoard.revision() - revision).isBetween(0, mayCommit ? 1 : 0);
            assertThat(screen.liveBoard.board().digit(8)).as("the given").isEqualTo(1);
            if (screen.liveBoard.revision() == revision) {
                assertThat(screen.page.storage.values()).isEqualTo(stored);
            }
        }
        while (screen.liveBoard.canUndo()) {
            screen.run(Command.Tool.UNDO);
        }

        assertThat(screen.liveBoard.board()).isEqualTo(Board.empty(SamplePuzzles.SEALS));
    }

    /** A resize and a blur reach the presenter as the same call. */
    private static void interrupt(TestScreen screen, boolean byEscape) {
        if (byEscape) {
            screen.play.escape();
        } else {
            screen.play.input().cancelStroke();
        }
    }
}
