package brassatlas.screen.embed;

import brassatlas.notation.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.PuzzleWords;

/** The HTML that puts a board in another site's page. */
public final class Snippet {
    public static final String PAGE = "embed.html";

    private Snippet() {}

    /** {@code page} is the whole address of {@link #PAGE}, as a browser writes it. */
    public static String of(String page, Puzzle puzzle) {
        Language language = Message.translation().language();
        return "<iframe src=\"" + page.replace("&", "&amp;") + (language.isEnglish() ? "" : "?lang=" + language.code())
                + "#" + PuzzleCode.write(puzzle) + "\" title=\"" + PuzzleWords.game(puzzle.game())
                + "\" width=\"420\" height=\"700\" style=\"border:0;max-width:100%;max-height:max(85vh,540px)\" loading=\"lazy\"></iframe>";
    }
}
