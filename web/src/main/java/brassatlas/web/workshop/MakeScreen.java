package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;

import brassatlas.app.Place;
import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.drawing.BoardView;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.HomeWords;
import brassatlas.text.MakeWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Frame;
import java.util.List;

/** The way to the workshop and the worksheets. */
public final class MakeScreen implements Screen {
    @Override
    public String title() {
        return translated(ShellWords.MAKE);
    }

    @Override
    public Node view() {
        Node boards = div(
                "make-picture dial",
                div("make-board themed", sample(TeachingPuzzles.CALCUDOKU)),
                div("make-board themed", sample(TeachingPuzzles.MATHRAX)));
        Node sheets = div("make-picture dial", sheet(), sheet());
        return Frame.around(
                Frame.Section.MAKE,
                "wide sky making",
                Frame.head(title(), translated(MakeWords.SUBTITLE)),
                element("h2", "unseen", title()),
                div(
                        "frame-body rows make",
                        Frame.row(
                                Place.WORKSHOP.route(),
                                boards,
                                translated(HomeWords.WORKSHOP),
                                translated(MakeWords.WORKSHOP)),
                        Frame.row(
                                Place.WORKSHEETS.route(),
                                sheets,
                                translated(HomeWords.WORKSHEETS),
                                translated(MakeWords.WORKSHEETS))));
    }

    private static Node sheet() {
        return div("make-sheet paper")
                .addEach(
                        List.of(
                                TeachingPuzzles.CALCUDOKU,
                                TeachingPuzzles.MATHRAX,
                                TeachingPuzzles.SEALED,
                                TeachingPuzzles.LESSON),
                        MakeScreen::sample);
    }

    private static Node sample(Puzzle puzzle) {
        return cached(puzzle, () -> BoardNodes.still(BoardView.of(puzzle), "").silent());
    }
}
