package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.api.Internal;
import brassatlas.engine.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import brassatlas.screen.board.BoardView;
import brassatlas.screen.help.Chapter;
import brassatlas.screen.help.Diagram;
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

    private HelpWords() {}

    public static String name(Chapter chapter) {
        return switch (chapter) {
            case MATHRAX -> PuzzleWords.game(Game.MATHRAX);
            case CALCUDOKU -> PuzzleWords.game(Game.CALCUDOKU);
            case SEALED -> PuzzleWords.game(Game.SEALED);
            case ABOUT -> translated(HomeWords.ABOUT);
        };
    }

    public static String title(Chapter chapter) {
        return chapter == Chapter.ABOUT ? translated(HomeWords.ABOUT) : translated(RuleWords.HOW_TO_PLAY);
    }

    @Internal
    public static String tabTitle(Chapter chapter) {
        return Message.of("How to play {game}").with("game", name(chapter)).text();
    }

    public static String subtitle(Chapter chapter) {
        return chapter == Chapter.ABOUT ? translated(ShellWords.NAME) : name(chapter);
    }

    public static String invitation(Chapter chapter) {
        return chapter == Chapter.ABOUT
                ? translated("Open the atlas")
                : Message.of("Play {game}").with("game", name(chapter)).text();
    }

    public static String position(int index, int count) {
        return Message.of("Step {step} of {count}")
                .with("step", index + 1)
                .with("count", count)
                .text();
    }

    /** A picture of a board, for a screen reader: its digits, and what a deduction does to its candidates. */
    public static String picture(Diagram diagram) {
        BoardView view = diagram.view();
        List<String> sentences = new ArrayList<>();
        sentences.add(Message.of("A {size} board.")
                .with("size", PuzzleWords.size(view.size()))
                .text());
        for (int row = 0; row < view.size(); row++) {
            List<String> digits = new ArrayList<>();
            for (int cell : Line.row(row).cells(view.size())) {
                int digit = view.cell(cell).digit();
                digits.add(digit == 0 ? translated("empty") : String.valueOf(digit));
            }
            sentences.add(Message.of("Row {row}: {digits}.")
                    .with("row", row + 1)
                    .with("digits", Message.inTurn(digits))
                    .text());
        }
        for (Hint.Mark mark : diagram.marks()) {
            sentences.add(Message.of("Row {row}, column {column} loses {lost}, and keeps {kept}.")
                    .with("row", mark.cell() / view.size() + 1)
                    .with("column", mark.cell() % view.size() + 1)
                    .with("lost", allOf(mark.removed()))
                    .with("kept", allOf(mark.kept()))
                    .text());
        }
        return Message.sentences(sentences);
    }

    /** The teaching boards are all plain, so a digit is its own value. */
    private static String allOf(int digitSet) {
        List<String> digits = new ArrayList<>();
        Digits.list(digitSet).forEach(digit -> digits.add(String.valueOf(digit.intValue())));
        return Message.allOf(digits);
    }
}
