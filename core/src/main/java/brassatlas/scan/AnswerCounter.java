package brassatlas.scan;

import brassatlas.puzzle.Puzzle;

/** What the reader asks of a solver. It may ask a hundred times for one picture, so the search should be short. */
public interface AnswerCounter {
    /** 0, 1, or 2 for several. A search that gives up also says 2. */
    int count(Puzzle puzzle);
}
