package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.workshop.Backdrop;
import brassatlas.app.workshop.DigitCopier;
import brassatlas.input.Key;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.BoardWords;
import brassatlas.text.DraftWords;
import brassatlas.text.ScanWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.dom.Node;
import brassatlas.web.play.PadNodes;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.Optional;

/** Draws a {@link DigitCopier} over the picture, or over the puzzle's own clues once the picture is gone. */
final class DigitsScreen implements Screen {
    private static final int TWO_ROW_PAD = 7;

    private final Host host;
    private final DigitCopier copier;
    private final Optional<Backdrop> backdrop;
    private final PadNodes pad;

    DigitsScreen(Host host, DigitCopier copier, Optional<Backdrop> backdrop) {
        this.host = host;
        this.copier = copier;
        this.backdrop = backdrop;
        pad = new PadNodes(host, copier::run);
    }

    @Override
    public String title() {
        return translated(ScanWords.ADD_DIGITS);
    }

    @Override
    public Node view() {
        Puzzle puzzle = copier.puzzle();
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(puzzle), "editing", copier.input().cursor(), copier.input()::moveTo);
        Node stage = div(
                backdrop.isPresent() ? "stage traced copying" : "stage",
                when(backdrop, ReadingCheck::underlay),
                BoardNodes.grid(copier.board(), input, cell -> BoardWords.cellClues(puzzle, cell)));
        Node sheet = element(
                "section",
                puzzle.size() >= TWO_ROW_PAD ? "scan-sheet scan-long" : "scan-sheet",
                div(
                        "scan-body",
                        div(
                                "scan-tips",
                                ScanScreen.tip(Icon.NOTES, translated(ScanWords.HOW_TO_COPY)),
                                ScanScreen.tip(Icon.PAUSE, translated(ScanWords.NO_BEST_TIME)))),
                pad.view(
                        puzzle,
                        copier.input(),
                        digit -> Math.max(0, puzzle.size() - copier.digits().count(digit))),
                div(
                        "scan-pair",
                        button("button", copier::skip, translated(ScanWords.SKIP_CELL))
                                .onLift(copier::skip),
                        button("button primary", copier::play, translated(ScanWords.PLAY))));
        Node layout = div(
                "play-layout scan", Pages.header(title(), DraftWords.kind(Draft.of(puzzle)), this::back), stage, sheet);
        return BoardPointers.listen(element("main", "play", layout), puzzle.size(), copier::pointer);
    }

    @Override
    public void back() {
        host.back(Place.SCAN.route());
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = copier.press(key, BoardNodes.hasFocus());
        if (used) {
            BoardNodes.focusCursor();
        }
        return used;
    }
}
