package brassatlas.game;

import java.util.List;

/**
 * One of a clue's combinations. In a journal, the events of one combination alternate: the first crosses it out, the
 * second brings it back, and so on, whatever Drop or Restart did to it between them. Undo passes them by.
 *
 * @param clue its place among the puzzle's clues
 * @param symbols in rising order
 */
public record Crossing(int clue, List<Integer> symbols) implements Event {
    public Crossing {
        symbols = List.copyOf(symbols);
    }
}
