package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Conflict;
import brassatlas.text.DealWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PublishWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.text.RuleWords;
import brassatlas.text.SaveWords;
import brassatlas.text.TechniqueWords;
import brassatlas.web.board.PublishNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.SettingsDialog;
import java.util.List;

/** Draws the {@link PlayDialog} that is open. */
record PlayDialogs(PlayPresenter play, Settings settings) {
    Node view() {
        Conflict conflict = play.liveBoard().conflict().orElse(null);
        if (conflict != null) {
            return Extras.dialog(() -> conflict(conflict), play::goBack);
        }
        return play.dialog() == PlayDialog.NONE ? nothing() : Extras.dialog(this::chosen, play::closeDialog);
    }

    /** The two that an embedded board cannot do without. */
    Node essential() {
        return play.liveBoard()
                .conflict()
                .map(this::conflict)
                .orElseGet(() -> play.dialog() == PlayDialog.RESTART ? restart() : nothing());
    }

    /** Closing it leaves the board. Both copies stay, and the question is put again on return. */
    private Node conflict(Conflict conflict) {
        return ConflictDialog.of(
                translated(SaveWords.CONFLICT_TITLE),
                conflict,
                translated(SaveWords.THIS_TAB),
                translated(SaveWords.OTHER_COPY),
                play.host(),
                play.liveBoard()::resolveConflict,
                play::goBack,
                nothing());
    }

    private Node chosen() {
        return switch (play.dialog()) {
            case NONE -> nothing();
            case PRINT -> new PrintNodes(play, settings).dialog();
            case HANDOVER -> HandoverDialog.of(play);
            case PUBLISH -> publish();
            case MENU -> PlayMenu.dialog(play);
            case MORE -> PlayMenu.more(play);
            case RESTART -> restart();
            case PLAY_AGAIN ->
                confirm(
                        translated(SaveWords.PLAY_AGAIN_TITLE),
                        translated(SaveWords.PLAY_AGAIN_QUESTION),
                        translated(PlayWords.PLAY_AGAIN));
            case ASSISTANCE ->
                confirm(
                        translated(RecordWords.ASSIST_TITLE),
                        translated(RecordWords.ASSIST_QUESTION),
                        translated(RecordWords.ASSIST_YES));
            case SETTINGS -> SettingsDialog.of(settings, play::closeDialog);
            case RULES -> rules();
            case LEVEL -> level();
            case STANDING -> standing();
            case NEW -> NewDialog.of(play.newBoard(), play::closeDialog);
            case RACE -> when(play.finish().race().form(), form -> RaceDialog.of(form, play.host(), play::closeDialog));
        };
    }

    private Node restart() {
        return confirm(
                translated(PlayWords.RESTART_TITLE),
                translated(PlayWords.RESTART_QUESTION),
                translated(PlayWords.RESTART));
    }

    private Node confirm(String title, String question, String yes) {
        return Dialogs.confirm(title, question, yes, play::confirm, play::closeDialog);
    }

    private Node publish() {
        Puzzle puzzle = play.liveBoard().proved().puzzle();
        return Dialogs.of(
                translated(PublishWords.EMBED_OR_SAVE),
                play::closeDialog,
                PublishNodes.snippet(puzzle, play.host()),
                PublishNodes.pictures(puzzle, settings.signs()));
    }

    private Node rules() {
        Puzzle puzzle = play.liveBoard().proved().puzzle();
        return Dialogs.of(
                translated(PlayWords.RULES),
                play::closeDialog,
                element("ul", "points")
                        .addEach(
                                RuleWords.of(puzzle),
                                rule -> element(
                                        "li", "", play.playView().signs().applyTo(rule))),
                paragraph("quiet for-keyboards", translated(RuleWords.KEYS)),
                div(
                        "actions",
                        link("button", Place.HELP.route(puzzle.game().id()), translated(RuleWords.HOW_TO_PLAY))));
    }

    private Node level() {
        Verdict.Proved proved = play.liveBoard().proved();
        Game game = proved.puzzle().game();
        Node techniques = element("ul", "points")
                .addEach(
                        proved.techniques(),
                        technique -> element(
                                "li",
                                "",
                                link("", Route.lesson(technique, game), TechniqueWords.formalName(technique, game)),
                                paragraph("quiet", TechniqueWords.description(technique, game))));
        return Dialogs.of(
                DealWords.level(proved.puzzle(), proved.level()),
                play::closeDialog,
                paragraph("", PlayWords.levelIntro(proved)),
                techniques);
    }

    private Node standing() {
        LiveBoard liveBoard = play.liveBoard();
        if (liveBoard.origin() instanceof Origin.Chart) {
            return Dialogs.of(
                    PuzzleWords.capitalized(RecordWords.standing(liveBoard.standing())),
                    play::closeDialog,
                    paragraph(
                            "",
                            RecordWords.standingExplained(
                                    liveBoard.standing(), liveBoard.attempt().interruption())));
        }
        boolean challenge = liveBoard.attempt().mode() == Mode.CHALLENGE;
        Node modes = Controls.choice(
                translated(PlayWords.MODE),
                List.of(false, true),
                challenge,
                option -> option ? translated(PlayWords.CHALLENGE) : translated(PlayWords.RELAXED),
                option -> liveBoard.canChooseMode() || option == challenge,
                liveBoard::chooseChallenge);
        return Dialogs.of(
                translated(PlayWords.MODE), play::closeDialog, paragraph("", translated(PlayWords.MODES)), modes);
    }
}
