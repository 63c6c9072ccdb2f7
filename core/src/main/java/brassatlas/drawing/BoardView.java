package brassatlas.drawing;

import static brassatlas.drawing.PackedCells.COLOUR;
import static brassatlas.drawing.PackedCells.DIGIT;
import static brassatlas.drawing.PackedCells.FAINT;
import static brassatlas.drawing.PackedCells.GIVEN;
import static brassatlas.drawing.PackedCells.HEAT;
import static brassatlas.drawing.PackedCells.HIGHLIGHT;
import static brassatlas.drawing.PackedCells.KEPT;
import static brassatlas.drawing.PackedCells.NOTES;
import static brassatlas.drawing.PackedCells.PART;
import static brassatlas.drawing.PackedCells.SHOWN_DIGIT;
import static brassatlas.drawing.PackedCells.SHOWN_NOTES;
import static brassatlas.drawing.PackedCells.STRUCK;
import static brassatlas.drawing.PackedCells.TONES;

import brassatlas.game.Board;
import brassatlas.game.Move;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Signs;
import brassatlas.text.BoardWords;
import java.util.ArrayList;
import java.util.List;

/** A board to draw. Start from a puzzle or a board, then add what should stand out. */
public final class BoardView {
    private final BoardLayout layout;
    private final PackedCells packed;
    private final List<MarkedGroup> parts = new ArrayList<>();
    private final List<Integer> pickedSeals = new ArrayList<>();
    private final List<Integer> brokenClues = new ArrayList<>();

    /** Clues and givens only. */
    public BoardView(BoardLayout layout, Grid givens) {
        this.layout = layout;
        this.packed = new PackedCells(cellCount());
        for (int cell = 0; cell < cellCount(); cell++) {
            if (givens.digit(cell) != 0) {
                packed.set(cell, GIVEN, 1);
                enter(cell, givens.digit(cell));
            }
        }
    }

    /** Clues and givens only. To draw the same puzzle often, keep its {@link #layoutOf} and use the constructor. */
    public static BoardView of(Puzzle puzzle) {
        return new BoardView(layoutOf(puzzle, Signs.USUAL), puzzle.givens());
    }

    public static BoardLayout layoutOf(Puzzle puzzle, Signs signs) {
        return new BoardLayout(Figure.of(puzzle, clue -> BoardWords.label(clue, signs)), puzzle.values());
    }

    public BoardView entries(Grid grid) {
        for (int cell = 0; cell < cellCount(); cell++) {
            enter(cell, grid.digit(cell));
        }
        return this;
    }

    public BoardView notes(int cell, int digitSet) {
        packed.set(cell, NOTES, digitSet);
        packed.set(cell, SHOWN_NOTES, digitSet);
        return this;
    }

    /** The board's entries and notes. */
    public BoardView contents(Board board) {
        for (int cell = 0; cell < cellCount(); cell++) {
            notes(cell, board.visibleNotes(cell)).colour(cell, board.colour(cell));
            if (board.isTentative(cell)) {
                tone(cell, Tone.TENTATIVE);
            }
        }
        return entries(board.digits());
    }

    /** Draws a move as if it had been made. */
    public BoardView preview(Move move) {
        for (Move.Change change : move.changes()) {
            packed.set(change.cell(), SHOWN_DIGIT, change.digit());
            packed.set(change.cell(), SHOWN_NOTES, change.notes());
        }
        return this;
    }

    /** Draws no digits or notes, as during a pause. */
    public BoardView concealed() {
        for (int cell = 0; cell < cellCount(); cell++) {
            packed.set(cell, SHOWN_DIGIT, 0);
            packed.set(cell, SHOWN_NOTES, Digits.NONE);
            packed.set(cell, COLOUR, 0);
            packed.set(cell, TONES, Tone.CONCEALED.bit());
        }
        return this;
    }

    /** Draws a step's lines, parts, cells and candidates over the player's own notes. */
    public BoardView explain(Hint.Explanation step) {
        for (Line line : step.lines()) {
            tone(line.cells(size()), Tone.LINE);
        }
        List<Integer> plain = new ArrayList<>(step.cells());
        for (Hint.Part part : step.drawing().parts()) {
            boolean speaksForItself =
                    part.cells().size() == 1 && packed.get(part.cells().get(0), DIGIT) != 0;
            part(part.cells(), part.colour(), speaksForItself ? "" : part.badge());
            plain.removeAll(part.cells());
        }
        step.marks().forEach(mark -> candidates(mark.cell(), mark.kept(), mark.removed(), mark.faint()));
        for (Hint.Mark ghost : step.drawing().ghosts()) {
            // A review explains on boards with wrong entries, which must stay as they were.
            int entered = packed.get(ghost.cell(), DIGIT);
            // A large digit would hide the cited candidates that are drawn in its cell.
            boolean hides = (packed.get(ghost.cell(), FAINT) & step.cited(ghost.cell())) != Digits.NONE;
            if ((entered == 0 || Digits.contains(ghost.kept(), entered)) && !hides) {
                ghost(ghost.cell(), Digits.lowest(ghost.kept()));
            }
        }
        step.facts().forEach(fact -> fact.marks().forEach(mark -> tone(mark.cell(), Tone.CITED)));
        tone(step.drawing().named(), Tone.TARGET);
        return tone(step.drawing().witnesses(), Tone.SUPPORT).tone(plain, Tone.FOCUS);
    }

    /**
     * Draws an explanation's candidates in the places of a cell's notes: those that stand, those that it strikes out,
     * and those ruled out earlier. The player's other notes stay, dimmed.
     */
    public BoardView candidates(int cell, int standing, int struckNow, int struckEarlier) {
        packed.add(cell, SHOWN_NOTES, standing | struckNow | struckEarlier);
        packed.add(cell, KEPT, standing);
        packed.add(cell, STRUCK, struckNow);
        packed.add(cell, FAINT, struckEarlier);
        return this;
    }

    /** Draws a digit that is not on the board. */
    public BoardView ghost(int cell, int digit) {
        packed.set(cell, SHOWN_DIGIT, digit);
        return tone(cell, Tone.GHOST);
    }

    /** Tints and outlines some cells as one {@link MarkedGroup}. */
    public BoardView part(List<Integer> cells, int colour, String badge) {
        if (!cells.isEmpty()) {
            parts.add(new MarkedGroup(cells, colour, badge));
        }
        for (int cell : cells) {
            packed.set(cell, PART, colour + 1);
        }
        return this;
    }

    /** Gives a cell one of the player's colours, from 1 to {@link Board#COLOURS}; 0 for none. */
    public BoardView colour(int cell, int colour) {
        packed.set(cell, COLOUR, colour);
        return this;
    }

    /** Shades a cell by how long it took, from 0 to 3. */
    public BoardView heat(int cell, int heat) {
        packed.set(cell, HEAT, heat);
        return this;
    }

    public BoardView tone(int cell, Tone tone) {
        packed.add(cell, TONES, tone.bit());
        return this;
    }

    public BoardView tone(List<Integer> cells, Tone tone) {
        for (int cell : cells) {
            tone(cell, tone);
        }
        return this;
    }

    /** Picks out the entries and notes of a digit; 0 for none. */
    public BoardView highlight(int digit) {
        for (int cell = 0; cell < cellCount() && digit != 0; cell++) {
            packed.set(cell, HIGHLIGHT, digit);
            if (packed.get(cell, DIGIT) == digit) {
                tone(cell, Tone.MATCH);
            }
        }
        return this;
    }

    /** Shows a seal's two pairs. */
    public BoardView inspect(Seal seal) {
        pickedSeals.add(seal.firstCell());
        return tone(seal.fallingPair(), Tone.FALLING_PAIR).tone(seal.risingPair(), Tone.RISING_PAIR);
    }

    /** Marks a clue's label as broken. */
    public BoardView broken(Clue clue) {
        brokenClues.add(clueKey(clue instanceof Seal, clue.firstCell()));
        return this;
    }

    public BoardLayout layout() {
        return layout;
    }

    public int size() {
        return layout.size();
    }

    public CellView cell(int cell) {
        int small = packed.get(cell, SHOWN_DIGIT) == 0 ? packed.get(cell, SHOWN_NOTES) : Digits.NONE;
        return new CellView(
                packed.get(cell, DIGIT),
                packed.get(cell, GIVEN) != 0,
                packed.get(cell, NOTES),
                packed.get(cell, SHOWN_DIGIT),
                small,
                packed.get(cell, STRUCK),
                small & Digits.of(packed.get(cell, HIGHLIGHT)),
                packed.get(cell, TONES),
                packed.get(cell, KEPT),
                packed.get(cell, FAINT),
                packed.get(cell, COLOUR),
                packed.get(cell, PART) - 1,
                packed.get(cell, HEAT));
    }

    public List<Integer> cellsIn(Tone tone) {
        int bit = tone.bit();
        return Lists.indices(cellCount(), cell -> (packed.get(cell, TONES) & bit) != 0);
    }

    public List<MarkedGroup> parts() {
        return parts;
    }

    /** Equal for two views whose walls, labels and seals look alike. */
    public Object clueLooks() {
        return List.of(layout, pickedSeals, brokenClues);
    }

    /** Equal for two views whose parts, selection and cursor have the same outlines. */
    public Object outlineLooks() {
        return List.of(parts, cellsIn(Tone.CURSOR), cellsIn(Tone.SELECTED));
    }

    public boolean isSealPicked(int northWest) {
        return pickedSeals.contains(northWest);
    }

    public boolean isSealBroken(int northWest) {
        return brokenClues.contains(clueKey(true, northWest));
    }

    public boolean isCageBroken(int firstCell) {
        return brokenClues.contains(clueKey(false, firstCell));
    }

    PackedCells packed() {
        return packed;
    }

    private int cellCount() {
        return size() * size();
    }

    private void enter(int cell, int digit) {
        packed.set(cell, DIGIT, digit);
        packed.set(cell, SHOWN_DIGIT, digit);
    }

    private int clueKey(boolean seal, int firstCell) {
        return seal ? cellCount() + firstCell : firstCell;
    }
}
