package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** What a board says: its labels, and each cell's name for a screen reader. */
public final class BoardWords {
    public static final String ENLARGE = "Enlarge";

    public static final String SHOW_ALL = "Show the whole board";

    public static final String HIDDEN = "hidden.";

    public static final String CLASH = "Clashes.";

    public static final String IN_BROKEN_CLUE = "In a broken clue.";

    public static final String WRONG = "Wrong.";

    public static final String LOST_NOTE = "Its notes leave out the right digit.";

    public static final String MARKED = "Marked.";

    public static final String TENTATIVE = "Supposed.";

    private BoardWords() {}

    public static String label(Clue clue, Signs signs) {
        return signs.applyTo(PuzzleWords.label(clue));
    }

    public static String boardName(Puzzle puzzle) {
        return boardName(puzzle.game(), puzzle.size());
    }

    public static String boardName(Game game, int size) {
        return translated("{game} board, {size} by {size}", PuzzleWords.game(game), size);
    }

    /** The start of a cell's name. What it holds and {@link #cellClues} follow. */
    public static String cellPlace(int size, int cell) {
        return translated("Row {row}, column {column}: ", cell / size + 1, cell % size + 1);
    }

    /** Where the marks are that others can see. */
    public static String marked(int size, List<Integer> cells) {
        return translated("Marked: {cells}.", places(size, cells));
    }

    static String places(int size, List<Integer> cells) {
        return Message.allOf(Lists.map(cells, cell -> PuzzleWords.cell(size, cell)));
    }

    /** The name of a player's colour, from 1 to 4. */
    public static String colour(int colour) {
        return translated(
                switch (colour) {
                    case 1 -> "Amber stripes";
                    case 2 -> "Rose dots";
                    case 3 -> "Teal lines";
                    default -> "Violet crosses";
                });
    }

    public static String valueOrNotes(int digit, boolean given, int noteSet, Values values) {
        if (digit != 0) {
            return (given ? Message.of("given {value}.") : Message.of("{value}."))
                    .with("value", values.text(digit))
                    .text();
        }
        List<String> notes = values.texts(noteSet);
        return notes.isEmpty() ? translated("empty.") : translated("empty, notes {notes}.", Message.allOf(notes));
    }

    /** The cell's clues with their other cells, since a screen reader hears only the cell that has the focus. */
    public static String cellClues(Puzzle puzzle, int cell) {
        return cellClues(puzzle.size(), puzzle.cluesAt(cell), cell);
    }

    public static String cellClues(int size, List<Clue> cluesAtCell, int cell) {
        StringBuilder text = new StringBuilder();
        for (Clue clue : cluesAtCell) {
            List<Integer> others = new ArrayList<>(clue.cells());
            others.remove(Integer.valueOf(cell));
            Message sentence = Message.of("Cage {clue}, with {cells}.");
            if (clue instanceof Seal seal) {
                int opposite = seal.opposite(cell);
                others.remove(Integer.valueOf(opposite));
                sentence = Message.of("Seal {clue}, paired with {cell}; other pair {cells}.")
                        .with("cell", PuzzleWords.cell(size, opposite));
            }
            text.append(' ')
                    .append(sentence.with("clue", spoken(clue))
                            .with("cells", places(size, others))
                            .text());
        }
        return text.toString();
    }

    /** Screen readers skip or misread bare signs, so they are spelt out. */
    public static String spoken(Clue clue) {
        Message words = switch (clue.operation()) {
            case ADD -> Message.of("{target} plus");
            case SUBTRACT -> Message.of("{target} minus");
            case MULTIPLY -> Message.of("{target} times");
            case DIVIDE -> Message.of("{target} divide");
            case HIDDEN -> Message.of("{target} hidden operation");
            case EVEN -> Message.of("even");
            case ODD -> Message.of("odd");
        };
        return words.with("target", Values.numberText(clue.target())).text();
    }

    /** For the teaching boards, where a digit is its own value. */
    public static String digits(int digitSet) {
        return SumWords.allOf(Digits.list(digitSet));
    }
}
