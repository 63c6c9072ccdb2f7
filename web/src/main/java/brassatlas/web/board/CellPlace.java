package brassatlas.web.board;

import brassatlas.puzzle.Puzzle;
import brassatlas.text.BoardWords;
import java.util.HashMap;
import java.util.Map;

/** The texts that depend on a cell's place alone, made once. */
record CellPlace(String index, String style, String name) {
    private static final Map<Integer, CellPlace> MADE = new HashMap<>();

    static CellPlace of(int size, int cell) {
        return MADE.computeIfAbsent(
                cell * (Puzzle.LARGEST_SIZE + 1) + size,
                key -> new CellPlace(
                        String.valueOf(cell),
                        "--row:" + cell / size + ";--column:" + cell % size,
                        BoardWords.cellPlace(size, cell)));
    }
}
