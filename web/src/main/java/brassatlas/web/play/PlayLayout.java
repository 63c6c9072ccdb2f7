package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.part;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.drawing.BoardView;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.text.BoardWords;
import brassatlas.text.DealWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardOverlay;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.board.ZoomNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Piece;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;

/**
 * The play screen's layout: the bar, the board, and beside it the panel, the tools and the pad. Each of those is a part,
 * so a move draws nothing around them. Keep one for as long as its board is open.
 */
record PlayLayout(PlayPresenter play, Settings settings, PadNodes pad) {

    static PlayLayout of(PlayPresenter play, Settings settings) {
        return new PlayLayout(play, settings, new PadNodes(play.host(), play.commands()::run));
    }

    Node view(String title, boolean printing) {
        LiveBoard liveBoard = play.liveBoard();
        int size = liveBoard.board().size();
        boolean solved = liveBoard.state() == LiveBoard.State.SOLVED;
        // Where the finish cannot be fetched, the solved board stays beside the way to try again.
        Node layout = solved && !Piece.EXTRAS.hasFailed()
                ? finish(title)
                : div(
                        PadNodes.layoutClasses(size) + (play.mayBeRaced() ? " in-play raced" : " in-play"),
                        part(() -> cached(barInputs(), () -> bar(title))),
                        when(play.mayBeRaced(), () -> part(this::race)),
                        stage(),
                        solved ? finish(title) : part(new PanelNodes(play)::view),
                        when(!solved, () -> controls().add(cached(liveBoard.state(), () -> PlayMenu.extras(play)))));
        Node main = element(
                "main",
                "play prints",
                layout,
                new PlayDialogs(play, settings).view(),
                when(printing || play.dialog() == PlayDialog.PRINT, () -> new PrintNodes(play, settings).printout()));
        return BoardPointers.listen(main, size, play::pointer);
    }

    private Node race() {
        return Extras.view(() -> RaceNodes.strip(play.raceLine()));
    }

    private Node finish(String title) {
        return Extras.view(() -> FinishNodes.of(play, title));
    }

    private List<Object> barInputs() {
        return List.of(
                standing(),
                play.liveBoard().proved().level(),
                settings.isOn(Settings.Switch.SHOW_CLOCK),
                play.liveBoard().canPause(),
                play.zoom().isEnlarged());
    }

    private String standing() {
        LiveBoard liveBoard = play.liveBoard();
        if (!play.panels().showsStanding()) {
            return "";
        }
        return liveBoard.origin() instanceof Origin.Chart
                ? RecordWords.standing(liveBoard.standing())
                : PlayWords.mode(liveBoard.attempt());
    }

    private Node bar(String title) {
        LiveBoard liveBoard = play.liveBoard();

        Node subtitle = element(
                "p",
                "subtitle",
                span(
                        "size",
                        PlayWords.dateOrSize(
                                        liveBoard.origin(), liveBoard.board().size()) + " "),
                button(
                        "",
                        () -> play.open(PlayDialog.LEVEL),
                        DealWords.level(
                                liveBoard.proved().puzzle(), liveBoard.proved().level())),
                text(standing().isEmpty() ? "" : " · "),
                when(!standing().isEmpty(), () -> button("", () -> play.open(PlayDialog.STANDING), standing())));
        return Pages.header(
                title,
                // A class may be working at several levels, which is no business of a neighbour.
                play.assignment().isPresent()
                        ? paragraph(
                                "subtitle",
                                PuzzleWords.game(liveBoard.proved().puzzle().game()))
                        : subtitle,
                play::goBack,
                when(settings.isOn(Settings.Switch.SHOW_CLOCK), () -> ClockNode.of(play)),
                showAll(),
                when(liveBoard.canPause(), () -> tool(Icon.PAUSE, translated(PlayWords.PAUSE), Command.Tool.PAUSE)),
                Controls.menuButton(translated(PlayWords.MENU), () -> play.open(PlayDialog.MENU)));
    }

    Node showAll() {
        return when(
                play.zoom().isEnlarged(),
                () -> tool(Icon.SHRINK, translated(BoardWords.SHOW_ALL), Command.Tool.ENLARGE));
    }

    private Node tool(Icon icon, String name, Command command) {
        return Controls.iconButton(icon, name, () -> play.commands().run(command));
    }

    Node stage() {
        int size = play.liveBoard().board().size();
        String name = BoardWords.boardName(play.liveBoard().board().puzzle());
        Node board = part(() -> grid(play, name, play.playView().board())
                .add(BoardOverlay.ink(size, play.playView().trail())));
        Node resume = Controls.labelled(
                "button primary",
                Icon.PLAY,
                translated(PlayWords.RESUME),
                () -> play.commands().run(Command.Tool.PAUSE));
        boolean paused = play.liveBoard().state() == LiveBoard.State.PAUSED;
        return div(
                "stage",
                ZoomNodes.of(play.zoom(), size, board),
                when(paused, () -> div("cover", Pages.emblem(), resume.focusOnArrival())));
    }

    static Node grid(PlayPresenter play, BoardView view) {
        return grid(play, BoardWords.boardName(play.liveBoard().board().puzzle()), view);
    }

    private static Node grid(PlayPresenter play, String name, BoardView view) {
        BoardNodes.Input input = new BoardNodes.Input(
                name, stateName(play.liveBoard().state()), play.selection().cursor(), play::focus);
        return BoardNodes.grid(view, input, play.playView().spokenClues());
    }

    Node controls() {
        return div("play-controls", part(this::tools), part(this::keys));
    }

    private Node tools() {
        ToolNodes tools = ToolNodes.of(play);
        return cached(tools, tools::describe);
    }

    private Node keys() {
        return pad.view(play.liveBoard().board().puzzle(), play.input().state(), play.playView()::left);
    }

    private static String stateName(LiveBoard.State state) {
        return switch (state) {
            case PLAYING -> "playing";
            case PAUSED -> "paused";
            case FAILED -> "failed";
            case SOLVED -> "solved";
        };
    }
}
