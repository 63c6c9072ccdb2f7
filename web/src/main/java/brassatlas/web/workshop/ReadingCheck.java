package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;
import static brassatlas.web.workshop.ScanScreen.extra;
import static brassatlas.web.workshop.ScanScreen.tip;

import brassatlas.app.workshop.Backdrop;
import brassatlas.app.workshop.ScanPresenter;
import brassatlas.app.workshop.ScannedPuzzle;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.scan.Doubt;
import brassatlas.text.DraftWords;
import brassatlas.text.OpeningWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.ScanWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.text.WorkshopWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reading drawn over its picture, and beside it the doubt to settle and the ways on. */
record ReadingCheck(ScanPresenter scan, ScanPresenter.Checking checking, Signs signs) {
    private static final int STAGE_PIXELS = 1000;
    private static final int CROP_PIXELS = 240;

    /** The picture, flattened to lie under a board. */
    static Node underlay(Backdrop backdrop) {
        return CanvasPhoto.flat("scan-underlay", backdrop, STAGE_PIXELS);
    }

    void addTo(Node layout) {
        ScannedPuzzle puzzle = checking.shown();
        Doubt doubt = puzzle.shown().orElse(null);
        layout.add(
                stage(puzzle),
                doubt != null && puzzle.typed().isPresent() ? typing(puzzle, doubt) : sheet(puzzle, doubt));
    }

    private Node stage(ScannedPuzzle puzzle) {
        Draft draft = puzzle.draft();
        Node board = cached(List.of(draft, signs), () -> BoardNodes.still(puzzle.board(), DraftWords.kind(draft)));
        return div(
                "stage traced",
                underlay(puzzle.backdrop()),
                board,
                div("scan-rings")
                        .attr("style", "--size:" + draft.size())
                        .addEach(puzzle.doubts(), doubt -> ring(puzzle, doubt)));
    }

    private static Node ring(ScannedPuzzle puzzle, Doubt doubt) {
        int size = puzzle.draft().size();
        String subject = switch (doubt.subject()) {
            case LABEL -> "on-cell";
            case SEAL -> "on-corner";
            case RIGHT_EDGE -> "on-right";
            case LOWER_EDGE -> "on-bottom";
        };
        return button(puzzle.unsettled().contains(doubt) ? subject : subject + " settled", () -> puzzle.show(doubt))
                .named(ScanWords.check(size, doubt.cell()))
                .state("aria-current", doubt.equals(puzzle.shown().orElse(null)))
                .attr("style", "--x:" + doubt.cell() % size + ";--y:" + doubt.cell() / size);
    }

    private Node sheet(ScannedPuzzle puzzle, @Nullable Doubt doubt) {
        Puzzle playable = puzzle.playable().orElse(null);
        String title = doubt != null
                ? ScanWords.toCheck(Math.max(1, puzzle.unsettled().size()))
                : translated(
                        playable == null
                                ? ScanWords.NOT_RIGHT
                                : puzzle.doubts().isEmpty() ? ScanWords.ALL_CLEAR : ScanWords.ALL_CHECKED);
        Node head = div(
                "scan-head",
                div("", ScanScreen.sheetTitle(title)).role("status"),
                when(checking.puzzles().size() > 1, this::grids));
        Node body = doubt != null
                ? choices(puzzle, doubt)
                : playable == null ? tip(Icon.COMPASS, translated(ScanWords.HOW_TO_MEND)) : tips();
        if (playable == null) {
            return ScanScreen.sheet(
                    "checking",
                    head,
                    body,
                    button(
                            doubt == null ? "button primary" : "button",
                            scan::openWorkshop,
                            translated(OpeningWords.MEND)));
        }
        return ScanScreen.sheet(
                "checking",
                head,
                body,
                button("button primary", () -> scan.play(playable), translated(ScanWords.PLAY)),
                button("button plain", () -> scan.addDigits(playable), translated(ScanWords.ADD_DIGITS)),
                button("button plain", scan::openWorkshop, translated(ScanWords.EDIT)));
    }

    private Node tips() {
        Node compare = tip(Icon.INSPECT, translated(ScanWords.COMPARE));
        Node begun = extra(tip(Icon.NOTES, translated(ScanWords.BEGUN)));
        return checking.puzzles().size() > 1
                ? div("scan-tips", tip(Icon.GRID, translated(ScanWords.SEVERAL)), extra(compare), begun)
                : div("scan-tips", compare, begun, extra(tip(Icon.LOCK, translated(ScanWords.PRIVATE))));
    }

    private Node grids() {
        List<ScannedPuzzle> puzzles = checking.puzzles();
        return div("scan-grids")
                .group(translated(ScanWords.GRIDS))
                .addEach(
                        puzzles,
                        puzzle -> button(
                                        "",
                                        () -> scan.show(puzzle),
                                        CanvasPhoto.flat("", puzzle.backdrop(), CROP_PIXELS / 2))
                                .named(WorksheetWords.puzzle(puzzles.indexOf(puzzle) + 1))
                                .state("aria-pressed", puzzle.equals(checking.shown())));
    }

    private Node choices(ScannedPuzzle puzzle, Doubt doubt) {
        boolean edge = doubt.subject() == Doubt.Subject.RIGHT_EDGE || doubt.subject() == Doubt.Subject.LOWER_EDGE;
        String typeIt = translated(puzzle.choices(doubt).isEmpty() ? ScanWords.TYPE_IT : ScanWords.OTHER);
        Node choices = div("scan-choices")
                .group(ScanWords.check(puzzle.draft().size(), doubt.cell()))
                .addEach(
                        puzzle.choices(doubt),
                        choice -> button(
                                        "button",
                                        () -> puzzle.settle(choice),
                                        edge
                                                ? span(
                                                        "",
                                                        translated(
                                                                choice.equals(Doubt.WALL)
                                                                        ? ScanWords.WALL
                                                                        : ScanWords.NO_WALL))
                                                : element(
                                                        choice.isEmpty() ? "span" : "b",
                                                        "",
                                                        ScanWords.clue(choice, signs)))
                                .state("aria-pressed", choice.equals(puzzle.reading(doubt))))
                .add(when(!edge, () -> button("button", puzzle::startTyping, typeIt)));
        return div("scan-doubt", crop(puzzle, doubt), choices);
    }

    private static Node crop(ScannedPuzzle puzzle, Doubt doubt) {
        return div(
                puzzle.isOfCage(doubt) ? "scan-crop of-cage" : "scan-crop",
                CanvasPhoto.flat("", puzzle.crop(doubt), CROP_PIXELS));
    }

    private Node typing(ScannedPuzzle puzzle, Doubt doubt) {
        Node field = element("output", "scan-typed", puzzle.typed().orElseThrow())
                .attr("data-prompt", translated(ScanWords.TYPE_IT))
                .named(translated(ScanWords.TYPE_IT));
        Node typed = div(
                "scan-doubt",
                crop(puzzle, doubt),
                div(
                        "scan-choices",
                        field,
                        Controls.iconButton(Icon.CLOSE, translated(ShellWords.CANCEL), puzzle::stopTyping)));
        Node pad = div("pad")
                .group(translated(WorkshopWords.PAD))
                .addEach(
                        List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 0),
                        digit -> button(
                                        "button",
                                        () -> puzzle.type(digit),
                                        element("b", "", String.valueOf(digit.intValue())))
                                .usable(puzzle.accepts(digit)))
                .add(button("button eraser", puzzle::erase, Icon.ERASE.node()).named(translated(PlayWords.ERASE)))
                .addEach(
                        puzzle.signs(),
                        sign -> button(
                                        "button sign",
                                        () -> puzzle.type(sign),
                                        element("b", "", signs.applyTo(PuzzleWords.sign(sign))))
                                .named(WorkshopWords.signName(sign))
                                .usable(puzzle.accepts(sign)));
        return element("section", "scan-sheet scan-typing", typed, pad).key("typing");
    }
}
