package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.Panel;
import brassatlas.app.play.PlayPresenter;
import brassatlas.input.Command;
import brassatlas.input.InputState;
import brassatlas.text.PlayWords;
import brassatlas.text.TrialWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;

/** The row of tools, with all that it depends on. */
record ToolNodes(
        PlayPresenter play,
        boolean playing,
        boolean canUndo,
        boolean canRedo,
        boolean canSuppose,
        boolean noting,
        boolean withSuppose,
        boolean withHighlight,
        boolean locking,
        boolean inspecting,
        boolean hinting) {

    static ToolNodes of(PlayPresenter play) {
        LiveBoard liveBoard = play.liveBoard();
        InputState inputState = play.input().state();
        return new ToolNodes(
                play,
                liveBoard.state() == LiveBoard.State.PLAYING,
                liveBoard.canUndo(),
                liveBoard.canRedo(),
                liveBoard.canSuppose(),
                inputState.isInNotesMode(),
                offersSuppose(play),
                offersHighlight(play),
                inputState.isLocked() || play.panels().opened() == Panel.Choosing.LOCK,
                play.panels().inspection() != null,
                play.panels().opened() instanceof Panel.Hinting);
    }

    /** An embedded board has no menu to keep a tool in. Suppose gives way where the row is full. */
    static boolean offersSuppose(PlayPresenter play) {
        return (play.commands().toolbox().showsSuppose() || play.host() instanceof EmbedHost)
                && (!offersHighlight(play)
                        || play.liveBoard().proved().puzzle().seals().isEmpty());
    }

    /** A brush is its own highlight. */
    static boolean offersHighlight(PlayPresenter play) {
        return !play.input().state().paints()
                && (play.commands().toolbox().showsHighlight() || play.host() instanceof EmbedHost);
    }

    Node describe() {
        boolean hasSeals = !play.liveBoard().proved().puzzle().seals().isEmpty();
        Node highlight = tool(Icon.LOCK, translated(PlayWords.HIGHLIGHT), Command.Tool.HIGHLIGHT, playing);
        Node inspect = tool(Icon.INSPECT, translated(PlayWords.INSPECT), Command.Tool.INSPECT, playing);
        Node tools = div(
                "tools",
                tool(Icon.UNDO, translated(PlayWords.UNDO), Command.Tool.UNDO, canUndo)
                        .onLift(() -> play.commands().run(Command.Tool.UNDO)),
                tool(Icon.REDO, translated(PlayWords.REDO), Command.Tool.REDO, canRedo)
                        .onLift(() -> play.commands().run(Command.Tool.REDO)),
                tool(Icon.NOTES, translated(PlayWords.NOTES), Command.Tool.NOTES, playing)
                        .state("aria-pressed", noting),
                withSuppose
                        ? tool(Icon.SUPPOSE, translated(TrialWords.SUPPOSE), Command.Tool.SUPPOSE, canSuppose)
                        : nothing(),
                withHighlight ? highlight.state("aria-pressed", locking) : nothing(),
                hasSeals
                        ? inspect.named(translated(PlayWords.INSPECT_SEAL)).state("aria-pressed", inspecting)
                        : nothing(),
                when(
                        play.allowsHints(),
                        () -> tool(Icon.CHECK, translated(PlayWords.CHECK), Command.Tool.CHECK, playing)),
                when(
                        play.allowsHints(),
                        () -> tool(Icon.HINT, translated(PlayWords.HINT), Command.Tool.HINT, playing)
                                .flag("data-lit", hinting)));
        return tools.group(translated(PlayWords.TOOLS));
    }

    private Node tool(Icon icon, String label, Command command, boolean usable) {
        return Controls.labelled("tool", icon, label, () -> play.commands().run(command))
                .usable(usable);
    }
}
