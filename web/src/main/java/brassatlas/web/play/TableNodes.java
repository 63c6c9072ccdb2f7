package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Settings;
import brassatlas.app.live.Sitting;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.input.Command;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.BoardWords;
import brassatlas.text.DealWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardOverlay;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.board.LensNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Piece;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;

/** The play screen's layout: the bar, the board, and beside it the panel and deck. */
record TableNodes(PlayPresenter play, Settings settings, PadNodes pad) {
    Node view(String title) {
        Sitting sitting = play.sitting();
        int size = sitting.board().size();
        boolean solved = sitting.state() == Sitting.State.SOLVED;
        // Where the finish cannot be fetched, the solved board stays on the table beside the way to try again.
        Node table = solved && !Piece.EXTRAS.hasFailed()
                ? finish(title)
                : div(
                        PadNodes.tableClasses(size) + " in-play",
                        cached(barInputs(), () -> bar(title)),
                        stage(),
                        solved ? finish(title) : new PanelNodes(play).view(),
                        when(!solved, this::deck));
        Node main = element(
                "main",
                "play prints",
                table,
                new PlayDialogs(play, settings).view(),
                new PrintNodes(play, settings).printout());
        return BoardPointers.listen(main, size, play::pointer).onQuietly("mousedown", BoardNodes::leaveFocusOnBoard);
    }

    private Node finish(String title) {
        return Extras.view(() -> FinishNodes.of(play, title));
    }

    private List<Object> barInputs() {
        return List.of(
                standing(), clock(), play.sitting().canPause(), play.lens().isEnlarged());
    }

    private String standing() {
        return play.panels().standing();
    }

    private String clock() {
        return settings.isOn(Settings.Switch.SHOW_CLOCK)
                ? RecordWords.time(play.sitting().attempt().millis())
                : "";
    }

    private Node bar(String title) {
        Sitting sitting = play.sitting();

        Node subtitle = element(
                "p",
                "subtitle",
                span(
                        "size",
                        PlayWords.dateOrSize(sitting.origin(), sitting.board().size()) + " "),
                button(
                        "",
                        () -> play.open(PlayDialog.LEVEL),
                        DealWords.level(
                                sitting.proved().level(),
                                CageSizes.of(
                                        sitting.proved().puzzle(),
                                        sitting.proved().level()))),
                text(standing().isEmpty() ? "" : " · "),
                when(!standing().isEmpty(), () -> button("", () -> play.open(PlayDialog.STANDING), standing())));
        Node clock = span("clock", clock()).role("timer").named(translated(PlayWords.CLOCK));
        return Pages.header(
                title,
                // A class may be working at several levels, which is no business of a neighbour.
                play.assignment().isPresent()
                        ? paragraph(
                                "subtitle",
                                PuzzleWords.game(sitting.proved().puzzle().game()))
                        : subtitle,
                play::goBack,
                when(!clock().isEmpty(), () -> clock),
                when(
                        play.lens().isEnlarged(),
                        () -> Controls.iconButton(
                                Icon.SHRINK, translated(BoardWords.SHOW_ALL), () -> play.run(Command.Tool.ENLARGE))),
                when(
                        sitting.canPause(),
                        () -> Controls.iconButton(
                                Icon.PAUSE, translated(PlayWords.PAUSE), () -> play.run(Command.Tool.PAUSE))),
                Controls.iconButton(Icon.MENU, translated(PlayWords.MENU), () -> play.open(PlayDialog.MENU))
                        .attr("aria-haspopup", "dialog"));
    }

    Node stage() {
        Sitting.State state = play.sitting().state();
        Puzzle puzzle = play.sitting().proved().puzzle();
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(puzzle), stateName(state), play.hand().cursor(), play::focus);
        Node board = BoardNodes.grid(play.scene().board(), input, play.scene().spokenClues())
                .add(BoardOverlay.ink(puzzle.size(), play.scene().trail()));
        Node resume = Controls.labelled(
                "button primary", Icon.PLAY, translated(PlayWords.RESUME), () -> play.run(Command.Tool.PAUSE));
        return div(
                "stage",
                LensNodes.of(play.lens(), puzzle.size(), board),
                when(state == Sitting.State.PAUSED, () -> div("cover", Pages.emblem(), resume.focusOnArrival())));
    }

    private Node deck() {
        ToolNodes tools = ToolNodes.of(play);
        return div(
                "deck",
                cached(tools, tools::describe),
                pad.view(play.sitting().board().puzzle(), play.hand(), play.scene()::left),
                cached(play.sitting().state(), () -> PlayMenu.extras(play)));
    }

    private static String stateName(Sitting.State state) {
        return switch (state) {
            case PLAYING -> "playing";
            case PAUSED -> "paused";
            case FAILED -> "failed";
            case SOLVED -> "solved";
        };
    }
}
