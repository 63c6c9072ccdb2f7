package brassatlas.app.play;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.PuzzleWords;

/** The HTML that puts a board in another site's page. */
public final class Snippet {
    public static final String PAGE = "embed.html";

    /** The frame never outgrows the screen. On one too low for an upright table, it widens for the pad to stand beside. */
    private static final String STYLE =
            "border:0;width:clamp(420px,(540px - 100vh)*99,720px);max-width:100%;max-height:90vh";

    private Snippet() {}

    /** {@code page} is the whole address of {@link #PAGE}, as a browser writes it. */
    public static String of(String page, Puzzle puzzle) {
        Language language = Message.translation().language();
        return "<iframe src=\"" + page.replace("&", "&amp;") + (language.isEnglish() ? "" : "?lang=" + language.code())
                + "#" + PuzzleCode.write(puzzle) + "\" title=\"" + PuzzleWords.game(puzzle.game())
                + "\" width=\"420\" height=\"700\" style=\"" + STYLE + "\" loading=\"lazy\"></iframe>";
    }
}
