package brassatlas.text;

import static brassatlas.text.Message.translated;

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

    public static String subtitle(Chapter chapter) {
        return chapter == Chapter.ABOUT ? translated(ShellWords.NAME) : name(chapter);
    }

    public static String invitation(Chapter chapter) {
        return chapter == Chapter.ABOUT ? "Open the atlas" : translated(PLAY) + " " + name(chapter);
    }

    public static String position(int index, int count) {
        return "Step " + (index + 1) + " of " + count;
    }

    /** A picture of a board, for a screen reader: its digits, and what a deduction does to its candidates. */
    public static String picture(Diagram diagram) {
        BoardView view = diagram.view();
        StringBuilder text = new StringBuilder("A " + PuzzleWords.size(view.size()) + " board.");
        for (int row = 0; row < view.size(); row++) {
            List<String> digits = new ArrayList<>();
            for (int cell : Line.row(row).cells(view.size())) {
                digits.add(
                        view.cell(cell).digit() == 0
                                ? "empty"
                                : "" + view.cell(cell).digit());
            }
            text.append(" Row ")
                    .append(row + 1)
                    .append(": ")
                    .append(String.join(", ", digits))
                    .append('.');
        }
        for (Hint.Mark mark : diagram.marks()) {
            text.append(' ')
                    .append(PuzzleWords.capitalized(PuzzleWords.cell(view.size(), mark.cell())))
                    .append(" loses ")
                    .append(PuzzleWords.numbers(Digits.list(mark.removed()), "and"))
                    .append(", and keeps ")
                    .append(PuzzleWords.numbers(Digits.list(mark.kept()), "and"))
                    .append('.');
        }
        return text.toString();
    }
}
