package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.api.Internal;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import brassatlas.screen.board.CellView;
import brassatlas.screen.board.Tone;
import java.util.ArrayList;
import java.util.List;

/** What a board says: its labels, and each cell's name for a screen reader. */
public final class BoardWords {
    @Internal
    public static final String ENLARGE = "Enlarge";

    @Internal
    public static final String SHOW_ALL = "Show the whole board";

    private BoardWords() {}

    /** @deprecated Pass the signs in full. */
    @Deprecated
    public static String label(Clue clue, boolean slashForDivision) {
        return label(clue, Signs.of(slashForDivision));
    }

    @Internal
    public static String label(Clue clue, Signs signs) {
        return signs.applyTo(PuzzleWords.label(clue));
    }

    public static String boardName(Puzzle puzzle) {
        return Message.of("{game} board, {size} by {size}")
                .with("game", PuzzleWords.game(puzzle.game()))
                .with("size", puzzle.size())
                .text();
    }

    /** The start of a cell's name. {@link #cellContents} and {@link #cellClues} follow. */
    public static String cellPlace(int size, int cell) {
        return Message.of("Row {row}, column {column}: ")
                .with("row", cell / size + 1)
                .with("column", cell % size + 1)
                .text();
    }

    /**
     * Value or notes, and marks, on a board of the numbers 1 to N.
     *
     * @deprecated Pass the puzzle's values.
     */
    @Deprecated
    public static String cellContents(CellView view) {
        return cellContents(view, Values.ONE);
    }

    /** Value or notes, and marks. */
    @Internal
    public static String cellContents(CellView view, Values values) {
        if (view.has(Tone.CONCEALED)) {
            return translated("hidden.");
        }
        StringBuilder sentences = new StringBuilder(valueOrNotes(view, values));
        for (Tone tone : view.tones()) {
            String mark = mark(tone);
            if (!mark.isEmpty() && !(tone == Tone.TARGET && view.has(Tone.FOCUS))) {
                sentences.append(' ').append(mark);
            }
        }
        if (view.part() != CellView.NO_PART && !view.has(Tone.FOCUS) && !view.has(Tone.TARGET)) {
            sentences.append(' ').append(mark(Tone.FOCUS));
        }
        if (view.colour() != 0) {
            sentences.append(' ').append(colour(view.colour())).append('.');
        }
        return sentences.toString();
    }

    /** The name of a player's colour, from 1 to {@link CellView#COLOURS}. */
    @Internal
    public static String colour(int colour) {
        return translated(
                switch (colour) {
                    case 1 -> "Amber stripes";
                    case 2 -> "Rose dots";
                    case 3 -> "Teal lines";
                    default -> "Violet crosses";
                });
    }

    private static String valueOrNotes(CellView view, Values values) {
        if (view.digit() != 0) {
            return (view.given() ? Message.of("given {value}.") : Message.of("{value}."))
                    .with("value", values.text(view.digit()))
                    .text();
        }
        List<String> notes = new ArrayList<>();
        for (int symbol : Digits.list(view.notes())) {
            notes.add(values.text(symbol));
        }
        return notes.isEmpty()
                ? translated("empty.")
                : Message.of("empty, notes {notes}.")
                        .with("notes", Message.allOf(notes))
                        .text();
    }

    private static String mark(Tone tone) {
        return translated(
                switch (tone) {
                    case CLASH -> "Clashes.";
                    case IN_BROKEN_CLUE -> "In a broken clue.";
                    case WRONG -> "Wrong.";
                    case LOST_NOTE -> "Its true digit is missing from the notes.";
                    case FOCUS, TARGET -> "Marked.";
                    case TENTATIVE -> "Supposed.";
                    default -> "";
                });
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
            Message sentence = Message.of("Cage {clue}, with {cells}.");
            if (clue instanceof Seal seal) {
                int opposite = seal.cells().get(3 - seal.cells().indexOf(cell));
                others.remove(Integer.valueOf(opposite));
                sentence = Message.of("Seal {clue}, paired with {cell}; other pair {cells}.")
                        .with("cell", PuzzleWords.cell(size, opposite));
            }
            List<String> places = new ArrayList<>();
            for (int other : others) {
                places.add(PuzzleWords.cell(size, other));
            }
            text.append(' ')
                    .append(sentence.with("clue", spoken(clue))
                            .with("cells", Message.allOf(places))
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

    public static String digits(int digitSet) {
        List<String> digits = new ArrayList<>();
        for (int digit : Digits.list(digitSet)) {
            digits.add(String.valueOf(digit));
        }
        return Message.allOf(digits);
    }
}
