package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.when;

import brassatlas.input.Command;
import brassatlas.screen.play.PlayDialog;
import brassatlas.screen.play.PlayPresenter;
import brassatlas.screen.sitting.Sitting;
import brassatlas.text.BoardWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PublishWords;
import brassatlas.text.SaveWords;
import brassatlas.text.SelectionWords;
import brassatlas.text.SettingsWords;
import brassatlas.text.TrialWords;
import brassatlas.web.dom.Node;
import brassatlas.web.offline.Updates;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.Icon;

/** The board's rarer actions. Where there is room the first four stand beside the board, and CSS hides them here. */
final class PlayMenu {
    private PlayMenu() {}

    static Node extras(PlayPresenter play) {
        return div("extras", extraActions(play, "button"));
    }

    static Node dialog(PlayPresenter play) {
        boolean playing = play.sitting().state() == Sitting.State.PLAYING;
        Node tools = div(
                "menu paired",
                tool(play, Icon.NOTES, translated(PlayWords.FILL_NOTES), Command.Tool.FILL_NOTES),
                tool(play, Icon.SELECT, translated(SelectionWords.SELECT_SEVERAL), Command.Tool.SELECT_SEVERAL),
                tool(play, Icon.COLOUR, translated(TrialWords.COLOUR_CELLS), Command.Tool.COLOURS),
                when(
                        !play.lens().isEnlarged(),
                        () -> tool(play, Icon.ENLARGE, translated(BoardWords.ENLARGE), Command.Tool.ENLARGE)),
                when(
                        !ToolNodes.offersSuppose(play) && play.sitting().canSuppose(),
                        () -> tool(play, Icon.SUPPOSE, translated(TrialWords.SUPPOSE), Command.Tool.SUPPOSE)));
        Node menu = div("menu paired", extraActions(play, "extra"))
                .add(
                        when(
                                play.sitting().canChooseMode(),
                                () -> Controls.labelled(
                                        "",
                                        Icon.FLAG,
                                        translated(PlayWords.MODE),
                                        () -> play.open(PlayDialog.STANDING))),
                        publish(play, ""),
                        Controls.labelled("", Icon.DOWNLOAD, translated(SaveWords.DOWNLOAD), play::download),
                        Controls.labelled(
                                "", Icon.BOOK, translated(PlayWords.RULES), () -> play.open(PlayDialog.RULES)),
                        Controls.labelled(
                                "",
                                Icon.SETTINGS,
                                translated(SettingsWords.TITLE),
                                () -> play.open(PlayDialog.SETTINGS)),
                        when(play.sitting().losesNothingByReload(), Updates::menuItem));
        return Dialogs.of(translated(PlayWords.MENU), play::closeDialog, menu, when(playing, () -> tools));
    }

    static Node afterShare(PlayPresenter play) {
        return when(play.wasJustShared(), () -> Extras.view(() -> publish(play, "button small")));
    }

    private static Node publish(PlayPresenter play, String classes) {
        return Controls.labelled(
                classes, Icon.GRID, translated(PublishWords.EMBED_OR_SAVE), () -> play.open(PlayDialog.PUBLISH));
    }

    private static Node tool(PlayPresenter play, Icon icon, String label, Command command) {
        return Controls.labelled("", icon, label, () -> play.runFromMenu(command));
    }

    private static Node[] extraActions(PlayPresenter play, String classes) {
        boolean playing = play.sitting().state() == Sitting.State.PLAYING;
        return new Node[] {
            Controls.labelled(classes, Icon.PRINT, translated(PlayWords.PRINT), () -> play.open(PlayDialog.PRINT)),
            Controls.labelled(classes, Icon.NEW, translated(PlayWords.NEW), () -> play.open(PlayDialog.NEW)),
            when(
                    playing,
                    () -> Controls.labelled(
                            classes,
                            Icon.RESTART,
                            translated(PlayWords.RESTART),
                            () -> play.runFromMenu(Command.Tool.RESTART))),
            Controls.labelled(classes, Icon.SHARE, translated(PlayWords.SHARE), play::share)
        };
    }
}
