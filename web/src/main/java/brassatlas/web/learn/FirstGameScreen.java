package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.learn.FirstGame;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.BoardWords;
import brassatlas.text.FirstGameWords;
import brassatlas.text.PuzzleWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.dom.Node;
import brassatlas.web.play.PadNodes;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Pages;

/** The play screen's own board and pad, with a guide in the place of panel and tools. */
public final class FirstGameScreen implements Screen {
    private final Host host;
    private final FirstGame first;
    private final PadNodes pad;

    private FirstGameScreen(Services services, Game game) {
        host = services.host();
        first = new FirstGame(services, game);
        pad = new PadNodes(host, first::run);
    }

    public static Screen at(Services services, Route route) {
        for (Game game : Game.values()) {
            if (Route.firstGame(game).equals(route)) {
                return new FirstGameScreen(services, game);
            }
        }
        return MessageScreen.notFound(services.host());
    }

    @Override
    public String title() {
        return PuzzleWords.game(first.game());
    }

    @Override
    public Node view() {
        Puzzle puzzle = first.board().puzzle();
        boolean solved = first.isSolved();
        Node skip = when(!solved, () -> button("button plain", first::goOn, translated(FirstGameWords.SKIP)));
        Node layout = div(
                "play-layout in-play first-game cue-" + (solved ? 0 : first.askedDigit()),
                Pages.header(title(), translated(FirstGameWords.SUBTITLE), this::back, skip),
                stage(puzzle),
                solved ? ending() : guide(),
                when(!solved, () -> div("play-controls", pad.withoutEraser(puzzle, first.inputState(), this::left))));
        return BoardPointers.listen(element("main", "play", layout), puzzle.size(), first::pointer)
                .on("mousedown", BoardNodes::leaveFocusOnBoard);
    }

    @Override
    public void back() {
        host.back(Place.HOME.route());
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = first.key(key, BoardNodes.hasFocus());
        if (used && key.direction().isPresent()) {
            BoardNodes.focusCursor();
        }
        return used;
    }

    @Override
    public boolean onController(ControllerButton button) {
        return first.controller(button, BoardNodes.hasFocus());
    }

    private int left(int digit) {
        return first.board().size() - first.board().digits().count(digit);
    }

    private Node stage(Puzzle puzzle) {
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(puzzle),
                first.isSolved() ? "solved" : "playing",
                first.inputState().cursor(),
                first::focus);
        return div(
                "stage",
                BoardNodes.grid(first.view(), input, cell -> BoardWords.cellClues(puzzle, cell)),
                when(first.isSolved(), () -> div("flourish")));
    }

    private Node guide() {
        Node progress = div("first-progress")
                .role("img")
                .named(FirstGameWords.progress(first.stepsDone() + 1, first.stepCount()));
        for (int step = 0; step < first.stepCount(); step++) {
            progress.add(span(step <= first.stepsDone() ? "reached" : "", ""));
        }
        Node words = div(
                        "panel-text",
                        paragraph("", first.reason()),
                        element(
                                "p",
                                "first-next",
                                span("first-miss", first.correction()),
                                text(" " + first.instruction())))
                .attr("aria-live", "polite");
        return element("section", "panel", progress, words).named(translated(FirstGameWords.GUIDE));
    }

    private Node ending() {
        return div(
                "first-ending",
                heading(2, translated(FirstGameWords.SOLVED)),
                paragraph("", translated(FirstGameWords.ALL_THERE_IS)).attr("id", "first-ending"),
                button("button primary large", first::goOn, FirstGameWords.onwards(first.game()))
                        .attr("aria-describedby", "first-ending")
                        .focusOnArrival());
    }
}
