package brassatlas.text;

import brassatlas.api.Internal;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.DigitSetTexts;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Signs;
import brassatlas.screen.board.CellView;
import brassatlas.screen.board.Tone;
import java.util.ArrayList;
import java.util.List;

/** What a board says: its labels, and each cell's name for a screen reader. */
public final class BoardWords {
    private static final DigitSetTexts EMPTY_CELLS =
            new DigitSetTexts(notes -> notes == Digits.NONE ? "empty." : "empty, notes " + digits(notes) + ".");

    private BoardWords() {}

    public static String label(Clue clue, boolean slashForDivision) {
        return label(clue, Signs.of(slashForDivision));
    }

    @Internal
    public static String label(Clue clue, Signs signs) {
        return signs.applyTo(PuzzleWords.label(clue));
    }

    public static String boardName(Puzzle puzzle) {
        return PuzzleWords.game(puzzle.game()) + " board, " + puzzle.size() + " by " + puzzle.size();
    }

    /** The start of a cell's name. {@link #cellContents} and {@link #cellClues} follow. */
    public static String cellPlace(int size, int cell) {
        return PuzzleWords.capitalized(PuzzleWords.cell(size, cell)) + ": ";
    }

    /** Value or notes, and marks. */
    public static String cellContents(CellView view) {
        String contents =
                view.digit() == 0 ? EMPTY_CELLS.of(view.notes()) : (view.given() ? "given " : "") + view.digit() + ".";
        for (Tone tone : view.tones()) {
            contents = switch (tone) {
                case CLASH -> contents + " Clashes.";
                case IN_BROKEN_CLUE -> contents + " In a broken clue.";
                case WRONG -> contents + " Wrong.";
                case LOST_NOTE -> contents + " Its true digit is missing from the notes.";
                case FOCUS, TARGET -> contents + " Marked.";
                case CONCEALED -> "hidden.";
                default -> contents;
            };
        }
        return contents;
    }

    /** The cell's clues with their other cells, since a screen reader hears only the cell that has the focus. */
    public static String cellClues(Puzzle puzzle, int cell) {
        return cellClues(puzzle.size(), puzzle.cluesAt(cell), cell);
    }

    static String cellClues(int size, List<Clue> cluesAtCell, int cell) {
        StringBuilder text = new StringBuilder();
        for (Clue clue : cluesAtCell) {
            List<Integer> others = new ArrayList<>(clue.cells());
            others.remove(Integer.valueOf(cell));
            if (clue instanceof Seal seal) {
                int opposite = seal.cells().get(3 - seal.cells().indexOf(cell));
                others.remove(Integer.valueOf(opposite));
                text.append(" Seal ").append(spoken(clue)).append(", paired with ");
                text.append(PuzzleWords.cell(size, opposite)).append("; other pair ");
            } else {
                text.append(" Cage ").append(spoken(clue)).append(", with ");
            }
            for (int i = 0; i < others.size(); i++) {
                text.append(i == 0 ? "" : " and ").append(PuzzleWords.cell(size, others.get(i)));
            }
            text.append('.');
        }
        return text.toString();
    }

    /** Screen readers skip or misread bare signs, so they are spelt out. */
    public static String spoken(Clue clue) {
        return switch (clue.operation()) {
            case ADD -> clue.target() + " plus";
            case SUBTRACT -> clue.target() + " minus";
            case MULTIPLY -> clue.target() + " times";
            case DIVIDE -> clue.target() + " divide";
            case HIDDEN -> clue.target() + " hidden operation";
            case EVEN -> "even";
            case ODD -> "odd";
        };
    }

    public static String digits(int digitSet) {
        return PuzzleWords.numbers(Digits.list(digitSet), "and");
    }
}
