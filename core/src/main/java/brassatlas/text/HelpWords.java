package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;

/** The handbook's frame, and what its chapters share. */
public final class HelpWords {
    public static final String CHAPTERS = "Chapters";
    public static final String CONTENTS = "On this page";
    public static final String PLAY = "Play";
    public static final String RULES = "The rules";
    public static final String CONTROLS = "Controls";
    public static final String PREVIOUS = "Previous step";
    public static final String NEXT = "Next step";
    public static final String START_AGAIN = "Start again";
    public static final String LEARN = "Practise in Learn";

    public static final String OPEN_ATLAS = "Open the atlas";

    private HelpWords() {}

    public static String howToPlay(String game) {
        return translated("How to play {game}", game);
    }

    public static String play(String game) {
        return translated("Play {game}", game);
    }

    public static String position(int index, int count) {
        return translated("Step {step} of {count}", index + 1, count);
    }

    /** A picture of a board, for a screen reader: its digits, and what a deduction does to its candidates. */
    public static String picture(Grid grid, List<Hint.Mark> marks) {
        List<String> sentences = new ArrayList<>();
        sentences.add(translated("A {size} board.", PuzzleWords.size(grid.size())));
        for (int row = 0; row < grid.size(); row++) {
            List<String> digits = Lists.map(
                    Line.row(row).cells(grid.size()),
                    cell -> grid.digit(cell) == 0 ? translated("empty") : String.valueOf(grid.digit(cell)));
            sentences.add(translated("Row {row}: {digits}.", row + 1, Message.inTurn(digits)));
        }
        for (Hint.Mark mark : marks) {
            sentences.add(translated(
                    "Row {row}, column {column} loses {lost}, and keeps {kept}.",
                    mark.cell() / grid.size() + 1,
                    mark.cell() % grid.size() + 1,
                    BoardWords.digits(mark.removed()),
                    BoardWords.digits(mark.kept())));
        }
        return Message.sentences(sentences);
    }
}
