package brassatlas.solver;

import brassatlas.puzzle.Clue;

/** What a solve needs of a clue and never changes, so that the next solve with the same clue can share it. */
final class ClueShape {
    final Clue clue;
    final int size;
    final int[] cells;

    /** The set of lines that its cells lie in. */
    final int lines;

    final Table table;

    ClueShape(Clue clue, int size, Tables tables) {
        this.clue = clue;
        this.size = size;
        cells = new int[clue.cells().size()];
        int touched = 0;
        for (int place = 0; place < cells.length; place++) {
            cells[place] = clue.cells().get(place);
            touched |= Lines.of(size).through(cells[place]);
        }
        lines = touched;
        table = tables.of(clue, cells, size);
    }
}
