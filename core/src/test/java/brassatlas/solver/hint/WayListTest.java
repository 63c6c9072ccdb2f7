package brassatlas.solver.hint;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.Examples;
import brassatlas.proof.Argument;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class WayListTest {
    @Test
    void aClueWhoseCellsAreAllKnownIsWrittenWhole() {
        Puzzle puzzle = Examples.read("1c65kBFi20ESCq72C54oQxf0lcVmc50OR5");
        Clue tenPlus = puzzle.cluesAt(2).get(0);
        int[] candidates = new int[puzzle.cellCount()];
        Arrays.fill(candidates, Digits.upTo(6));
        candidates[2] = Digits.of(3);
        candidates[8] = Digits.of(2);
        candidates[14] = Digits.of(5);
        StartingBoard board = new StartingBoard(puzzle, puzzle.givens(), candidates, List.of());
        CellGroup group = new CellGroup(tenPlus, puzzle.clues().indexOf(tenPlus), tenPlus.cells(), 6, new HintWork());

        Argument.Ways ways = new WayList(board, group.fillings(board, candidates, CellGroup.FEW_TRIES))
                .argument(candidates, 3, false);

        assertThat(ways.ways()).extracting(way -> way.values()).containsExactly(List.of(2, 3, 5));
    }
}
