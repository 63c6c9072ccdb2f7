package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.game.Standing;
import brassatlas.input.Command;
import brassatlas.text.BoardWords;
import brassatlas.text.FinishWords;
import brassatlas.text.HandoverWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PublishWords;
import brassatlas.text.SelectionWords;
import brassatlas.text.SettingsWords;
import brassatlas.text.TrialWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Updates;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.Icon;

/** The board's rarer actions. Where there is room four of them stand beside the board, and CSS hides them here. */
final class PlayMenu {
    private PlayMenu() {}

    static Node extras(PlayPresenter play) {
        return div(
                "extras", print(play, "button"), deal(play, "button"), restart(play, "button"), share(play, "button"));
    }

    static Node dialog(PlayPresenter play) {
        boolean playing = isPlaying(play);
        boolean solved = play.liveBoard().state() == LiveBoard.State.SOLVED;
        boolean listsHighlight =
                !ToolNodes.offersHighlight(play) && !play.input().state().paints();
        // The finish has no room beside its board.
        String extra = solved ? "" : "extra";
        Node menu = div(
                "menu paired",
                deal(play, extra),
                restart(play, extra),
                when(solved, () -> closer(play, Icon.RESTART, translated(PlayWords.PLAY_AGAIN), play::playAgain)),
                when(
                        solved && play.finish().race().awaitsAnswer(),
                        () -> FinishNodes.raceButton(play, "", Icon.FLAG.node())),
                when(
                        solved,
                        () -> closer(
                                play,
                                Icon.BARS,
                                translated(FinishWords.SHARE_RESULT),
                                () -> play.finish().shareResult())),
                when(playing, () -> tool(play, Icon.NOTES, translated(PlayWords.FILL_NOTES), Command.Tool.FILL_NOTES)),
                when(
                        !ToolNodes.offersSuppose(play) && play.liveBoard().canSuppose(),
                        () -> tool(play, Icon.SUPPOSE, translated(TrialWords.SUPPOSE), Command.Tool.SUPPOSE)),
                when(
                        playing && listsHighlight,
                        () -> tool(play, Icon.LOCK, translated(PlayWords.HIGHLIGHT), Command.Tool.HIGHLIGHT)),
                opener(play, "", Icon.BOOK, translated(PlayWords.RULES), PlayDialog.RULES),
                opener(play, "", Icon.SETTINGS, translated(SettingsWords.TITLE), PlayDialog.SETTINGS),
                share(play, extra),
                print(play, extra),
                when(!playing, () -> publish(play, "")),
                when(play.liveBoard().losesNothingByReload(), Updates::menuItem));
        boolean isSaved = play.liveBoard().standing() != Standing.PRACTICE;
        Node foot = div(
                "menu-foot",
                when(isSaved, () -> button("button plain", play::handOver, translated(HandoverWords.TITLE))),
                when(
                        playing,
                        () -> button("button plain", () -> play.open(PlayDialog.MORE), translated(HomeWords.MORE))));
        return Dialogs.of(translated(PlayWords.MENU), play::closeDialog, menu, when(isSaved || playing, () -> foot));
    }

    /** What few players want, or what a gesture does faster. */
    static Node more(PlayPresenter play) {
        Node menu = div(
                "menu",
                when(
                        play.liveBoard().canChooseMode() && play.allowsHints(),
                        () -> opener(play, "", Icon.FLAG, translated(PlayWords.MODE), PlayDialog.STANDING)),
                tool(play, Icon.COLOUR, translated(TrialWords.COLOUR_CELLS), Command.Tool.COLOURS),
                tool(play, Icon.SELECT, translated(SelectionWords.SELECT_SEVERAL), Command.Tool.SELECT_SEVERAL),
                when(
                        !play.zoom().isEnlarged(),
                        () -> tool(play, Icon.ENLARGE, translated(BoardWords.ENLARGE), Command.Tool.ENLARGE)),
                publish(play, ""));
        return Dialogs.of(translated(HomeWords.MORE), play::closeDialog, menu);
    }

    static Node afterShare(PlayPresenter play) {
        return when(play.wasJustShared(), () -> Extras.view(() -> publish(play, "button small")));
    }

    private static boolean isPlaying(PlayPresenter play) {
        return play.liveBoard().state() == LiveBoard.State.PLAYING;
    }

    private static Node deal(PlayPresenter play, String classes) {
        return opener(play, classes, Icon.NEW, translated(PlayWords.NEW), PlayDialog.NEW);
    }

    private static Node restart(PlayPresenter play, String classes) {
        return when(
                isPlaying(play),
                () -> Controls.labelled(
                        classes,
                        Icon.RESTART,
                        translated(PlayWords.RESTART),
                        () -> play.runFromMenu(Command.Tool.RESTART)));
    }

    private static Node share(PlayPresenter play, String classes) {
        return Controls.labelled(classes, Icon.SHARE, translated(PlayWords.SHARE), play::share);
    }

    private static Node print(PlayPresenter play, String classes) {
        return opener(play, classes, Icon.PRINT, translated(PlayWords.PRINT), PlayDialog.PRINT);
    }

    private static Node publish(PlayPresenter play, String classes) {
        return opener(play, classes, Icon.GRID, translated(PublishWords.EMBED_OR_SAVE), PlayDialog.PUBLISH);
    }

    private static Node opener(PlayPresenter play, String classes, Icon icon, String label, PlayDialog dialog) {
        return Controls.labelled(classes, icon, label, () -> play.open(dialog));
    }

    private static Node closer(PlayPresenter play, Icon icon, String label, Runnable action) {
        return Controls.labelled("", icon, label, () -> {
            play.closeDialog();
            action.run();
        });
    }

    private static Node tool(PlayPresenter play, Icon icon, String label, Command command) {
        return Controls.labelled("", icon, label, () -> play.runFromMenu(command));
    }
}
