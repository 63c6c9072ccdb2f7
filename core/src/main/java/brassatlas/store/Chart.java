package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;

/** A Mathrax puzzle of the atlas. Numbers start at 1. */
public record Chart(int number, Puzzle puzzle, Level level) {
    public String code() {
        return PuzzleCode.write(puzzle);
    }

    public int size() {
        return puzzle.size();
    }
}
