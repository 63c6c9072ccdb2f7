package brassatlas.drawing;

import brassatlas.game.Board;
import brassatlas.game.Move;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Signs;
import brassatlas.text.BoardWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A board to draw. Start from a puzzle or a board, then add what should stand out. */
public final class BoardView {
    private final BoardLayout layout;
    private final Grid givens;
    private final int[] digits;
    private final int[] notes;
    private final int[] shownDigits;
    private final int[] shownNotes;
    private final int[] struck;
    private final int[] kept;
    private final int[] faint;
    private final int[] tones;
    private final int[] colours;
    private final int[] partColours;
    private final int[] heats;
    private final List<MarkedGroup> parts = new ArrayList<>();
    private final List<Integer> pickedSeals = new ArrayList<>();
    private final List<Integer> brokenClues = new ArrayList<>();
    private int highlight;

    /** Clues and givens only. */
    public BoardView(BoardLayout layout, Grid givens) {
        this.layout = layout;
        this.givens = givens;
        this.digits = givens.toArray();
        this.shownDigits = givens.toArray();
        this.notes = new int[digits.length];
        this.shownNotes = new int[digits.length];
        this.struck = new int[digits.length];
        this.kept = new int[digits.length];
        this.faint = new int[digits.length];
        this.tones = new int[digits.length];
        this.colours = new int[digits.length];
        this.partColours = new int[digits.length];
        this.heats = new int[digits.length];
        Arrays.fill(partColours, CellView.NO_PART);
    }

    /** Clues and givens only. To draw the same puzzle often, keep its {@link #layoutOf} and use the constructor. */
    public static BoardView of(Puzzle puzzle) {
        return new BoardView(layoutOf(puzzle, Signs.USUAL), puzzle.givens());
    }

    public static BoardLayout layoutOf(Puzzle puzzle, Signs signs) {
        return new BoardLayout(Figure.of(puzzle, clue -> BoardWords.label(clue, signs)), puzzle.values());
    }

    public BoardView entries(Grid grid) {
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = grid.digit(cell);
            shownDigits[cell] = grid.digit(cell);
        }
        return this;
    }

    public BoardView notes(int cell, int digitSet) {
        notes[cell] = digitSet;
        shownNotes[cell] = digitSet;
        return this;
    }

    /** The board's entries and notes. */
    public BoardView contents(Board board) {
        for (int cell = 0; cell < digits.length; cell++) {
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
            shownDigits[change.cell()] = change.digit();
            shownNotes[change.cell()] = change.notes();
        }
        return this;
    }

    /** Draws no digits or notes, as during a pause. */
    public BoardView concealed() {
        Arrays.fill(shownDigits, 0);
        Arrays.fill(shownNotes, Digits.NONE);
        Arrays.fill(colours, 0);
        Arrays.fill(tones, Tone.CONCEALED.bit());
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
                    part.cells().size() == 1 && digits[part.cells().get(0)] != 0;
            part(part.cells(), part.colour(), speaksForItself ? "" : part.badge());
            plain.removeAll(part.cells());
        }
        step.marks().forEach(mark -> candidates(mark.cell(), mark.kept(), mark.removed(), mark.faint()));
        for (Hint.Mark ghost : step.drawing().ghosts()) {
            // A review explains on boards with wrong entries, which must stay as they were.
            if (digits[ghost.cell()] == 0 || Digits.contains(ghost.kept(), digits[ghost.cell()])) {
                ghost(ghost.cell(), Digits.lowest(ghost.kept()));
            }
        }
        return tone(step.drawing().witnesses(), Tone.SUPPORT).tone(plain, Tone.FOCUS);
    }

    /**
     * Draws an explanation's candidates in the places of a cell's notes: those that stand, those that it strikes out,
     * and those ruled out earlier. The player's other notes stay, dimmed.
     */
    public BoardView candidates(int cell, int standing, int struckNow, int struckEarlier) {
        shownNotes[cell] |= standing | struckNow | struckEarlier;
        kept[cell] |= standing;
        struck[cell] |= struckNow;
        faint[cell] |= struckEarlier;
        return this;
    }

    /** Draws a digit that is not on the board. */
    public BoardView ghost(int cell, int digit) {
        shownDigits[cell] = digit;
        return tone(cell, Tone.GHOST);
    }

    /** Tints and outlines some cells as one {@link MarkedGroup}. */
    public BoardView part(List<Integer> cells, int colour, String badge) {
        if (!cells.isEmpty()) {
            parts.add(new MarkedGroup(cells, colour, badge));
        }
        for (int cell : cells) {
            partColours[cell] = colour;
        }
        return this;
    }

    /** Gives a cell one of the player's colours, from 1 to {@link CellView#COLOURS}; 0 for none. */
    public BoardView colour(int cell, int colour) {
        colours[cell] = colour;
        return this;
    }

    /** Shades a cell by how long it took, from 0 to {@link CellView#HOTTEST}. */
    public BoardView heat(int cell, int heat) {
        heats[cell] = heat;
        return this;
    }

    public BoardView tone(int cell, Tone tone) {
        tones[cell] |= tone.bit();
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
        highlight = digit;
        for (int cell = 0; cell < digits.length && digit != 0; cell++) {
            if (digits[cell] == digit) {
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
        int small = shownDigits[cell] == 0 ? shownNotes[cell] : Digits.NONE;
        return new CellView(
                digits[cell],
                givens.digit(cell) != 0,
                notes[cell],
                shownDigits[cell],
                small,
                struck[cell],
                small & Digits.of(highlight),
                tones[cell],
                kept[cell],
                faint[cell],
                colours[cell],
                partColours[cell],
                heats[cell]);
    }

    public List<Integer> cellsIn(Tone tone) {
        List<Integer> cells = new ArrayList<>();
        int bit = tone.bit();
        for (int cell = 0; cell < tones.length; cell++) {
            if ((tones[cell] & bit) != 0) {
                cells.add(cell);
            }
        }
        return cells;
    }

    public List<MarkedGroup> parts() {
        return parts;
    }

    /** Equal for two views whose walls, labels and seals look alike. */
    public Object clueLooks() {
        return List.of(layout, pickedSeals, brokenClues);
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

    private int clueKey(boolean seal, int firstCell) {
        return seal ? digits.length + firstCell : firstCell;
    }
}
