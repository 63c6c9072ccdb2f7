package brassatlas.web.play;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.input.Command;
import brassatlas.input.Hand;
import brassatlas.play.Origin;
import brassatlas.puzzle.Puzzle;
import brassatlas.screen.play.PlayDialog;
import brassatlas.screen.play.PlayPresenter;
import brassatlas.screen.settings.Settings;
import brassatlas.screen.sitting.Sitting;
import brassatlas.text.BoardWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardOverlay;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;

/** The play screen's layout: the bar, the board, and beside it the panel and deck or the finish. */
record TableNodes(PlayPresenter play, Settings settings, PadNodes pad) {
    Node view(String title) {
        Sitting sitting = play.sitting();
        int size = sitting.board().size();
        boolean solved = sitting.state() == Sitting.State.SOLVED;
        Node table = div(
                PadNodes.tableClasses(size),
                bar(title),
                stage(),
                solved ? FinishNodes.of(play) : new PanelNodes(play).view(),
                when(!solved, this::deck));
        Node main = element(
                "main",
                "play",
                table,
                new PlayDialogs(play, settings).view(),
                new PrintNodes(play, settings).printout());
        return BoardPointers.listen(main, size, play::pointer).on("mousedown", BoardNodes::leaveFocusOnBoard);
    }

    private Node bar(String title) {
        Sitting sitting = play.sitting();
        String standing = sitting.origin() instanceof Origin.Chart
                ? RecordWords.standing(sitting.standing())
                : PlayWords.mode(sitting.attempt());
        Node subtitle = element(
                "p",
                "subtitle",
                span("size", PuzzleWords.size(sitting.board().size()) + " "),
                button(
                        "",
                        () -> play.open(PlayDialog.LEVEL),
                        PuzzleWords.level(sitting.proved().level())),
                text(" · "),
                button("", () -> play.open(PlayDialog.STANDING), standing));
        Node clock = span("clock", RecordWords.time(sitting.attempt().millis()))
                .role("timer")
                .named(PlayWords.CLOCK);
        return Pages.header(
                title,
                subtitle,
                play::goBack,
                when(settings.isOn(Settings.Switch.SHOW_CLOCK), () -> clock),
                when(
                        sitting.canPause(),
                        () -> Controls.iconButton(Icon.PAUSE, PlayWords.PAUSE, () -> play.run(Command.Tool.PAUSE))),
                Controls.iconButton(Icon.MENU, PlayWords.MENU, () -> play.open(PlayDialog.MENU))
                        .attr("aria-haspopup", "dialog"));
    }

    private Node stage() {
        Sitting.State state = play.sitting().state();
        Puzzle puzzle = play.sitting().proved().puzzle();
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(puzzle), stateName(state), play.hand().cursor(), play::focus);
        Node board = BoardNodes.grid(play.scene().board(), input, play.scene()::spokenClues)
                .add(BoardOverlay.ink(puzzle.size(), play.scene().trail()));
        Node resume =
                Controls.labelled("button primary", Icon.PLAY, PlayWords.RESUME, () -> play.run(Command.Tool.PAUSE));
        return div(
                "stage",
                board,
                when(state == Sitting.State.PAUSED, () -> div("cover", Pages.emblem(), resume.focusOnArrival())),
                when(state == Sitting.State.SOLVED, () -> div("flourish")));
    }

    private Node deck() {
        Hand hand = play.hand();
        Sitting sitting = play.sitting();
        boolean playing = sitting.state() == Sitting.State.PLAYING;
        Node tools = div(
                        "tools",
                        tool(Icon.UNDO, PlayWords.UNDO, Command.Tool.UNDO, sitting.canUndo()),
                        tool(Icon.REDO, PlayWords.REDO, Command.Tool.REDO, sitting.canRedo()),
                        tool(Icon.NOTES, PlayWords.NOTES, Command.Tool.NOTES, playing)
                                .state("aria-pressed", hand.isInNotesMode()),
                        when(
                                !hand.paints(),
                                () -> tool(Icon.LOCK, PlayWords.HIGHLIGHT, Command.Tool.HIGHLIGHT, playing)
                                        .state("aria-pressed", hand.isLocking())),
                        when(
                                !sitting.proved().puzzle().seals().isEmpty(),
                                () -> tool(Icon.INSPECT, PlayWords.INSPECT, Command.Tool.INSPECT, playing)
                                        .named(PlayWords.INSPECT_SEAL)
                                        .state("aria-pressed", play.isInspecting())),
                        tool(Icon.CHECK, PlayWords.CHECK, Command.Tool.CHECK, playing),
                        tool(Icon.HINT, PlayWords.HINT, Command.Tool.HINT, playing)
                                .state("aria-expanded", play.hint().isOpen()))
                .role("group")
                .named(PlayWords.TOOLS);
        return div("deck", tools, pad.view(sitting.board().size(), hand, play.scene()::left), PlayMenu.extras(play));
    }

    /** A tool that cannot be used keeps the focus, which {@code disabled} would throw away. */
    private Node tool(Icon icon, String label, Command command, boolean usable) {
        return Controls.labelled("tool", icon, label, () -> play.run(command)).state("aria-disabled", !usable);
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
