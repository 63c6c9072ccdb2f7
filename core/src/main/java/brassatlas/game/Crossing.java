package brassatlas.game;

import java.util.List;

/**
 * One of a clue's combinations, to cross out or to bring back. Undo passes it by.
 *
 * @param clue its place among the puzzle's clues
 * @param symbols in rising order
 */
public record Crossing(int clue, List<Integer> symbols) implements Event {
    public Crossing {
        symbols = List.copyOf(symbols);
    }
}
