package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;

import brassatlas.app.Host;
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

/** The way to the workshop and the worksheets. */
public record MakeScreen(Host host) implements Screen {
    @Override
    public String title() {
        return translated(ShellWords.MAKE);
    }

    @Override
    public Node view() {
        Node sheet = div(
                "make-picture make-sheet paper",
                sample(TeachingPuzzles.CALCUDOKU),
                sample(TeachingPuzzles.MATHRAX),
                sample(TeachingPuzzles.SEALED),
                sample(TeachingPuzzles.LESSON));
        return Frame.page(
                Frame.Section.MAKE,
                Frame.head(title(), translated(MakeWords.SUBTITLE)),
                element("h2", "unseen", title()),
                div(
                        "rows make",
                        Frame.row(
                                Place.WORKSHOP.route(),
                                div("make-picture", sample(TeachingPuzzles.CALCUDOKU)),
                                translated(HomeWords.WORKSHOP),
                                translated(MakeWords.WORKSHOP)),
                        Frame.row(
                                Place.WORKSHEETS.route(),
                                sheet,
                                translated(HomeWords.WORKSHEETS),
                                translated(MakeWords.WORKSHEETS))));
    }

    @Override
    public void back() {
        host.back(Place.HOME.route());
    }

    private static Node sample(Puzzle puzzle) {
        return cached(puzzle, () -> BoardNodes.still(BoardView.of(puzzle), "").silent());
    }
}
