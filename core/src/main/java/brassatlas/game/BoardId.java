package brassatlas.game;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;

/**
 * Names a board to another device.
 *
 * @param code a plain board's puzzle code. It is empty for a chart or a daily, whose puzzle is published.
 */
public record BoardId(Origin origin, String code) {
    public static BoardId of(Origin origin, Puzzle puzzle) {
        return new BoardId(origin, origin instanceof Origin.Plain ? PuzzleCode.write(puzzle) : "");
    }

    /** Such as {@code chart-17}, {@code mini-2026-12-01} or a puzzle code. */
    public String text() {
        return code.isEmpty() ? origin.id() : code;
    }

    public Game game() {
        return origin instanceof Origin.Daily daily
                ? daily.game()
                : PuzzleCode.gameOf(code).orElse(Game.MATHRAX);
    }
}
