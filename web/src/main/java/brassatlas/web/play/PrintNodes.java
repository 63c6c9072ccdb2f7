package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.app.play.PrintPreview;
import brassatlas.game.Board;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.DealWords;
import brassatlas.text.PublishWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.web.board.BoardSheet;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;

/** The sheet that a board prints as, and its preview. */
record PrintNodes(PlayPresenter play, Settings settings) {
    /** Seen only on paper. The browser's own Print gives the clean sheet. */
    Node printout() {
        PrintPreview chosen = play.dialog() == PlayDialog.PRINT
                ? play.printPreview()
                : PrintPreview.clean(Board.empty(play.liveBoard().proved().puzzle()));
        return div("printout", sheet(chosen));
    }

    Node dialog() {
        PrintPreview preview = play.printPreview();
        boolean paused = play.liveBoard().state() == LiveBoard.State.PAUSED;
        return BoardSheet.dialog(
                div(paused ? "veiled" : "", sheet(preview)),
                play::closeDialog,
                when(paused, () -> paragraph("", translated(PublishWords.PAUSED))),
                Controls.toggle(
                        translated(PublishWords.MY_DIGITS),
                        preview.withDigits(),
                        on -> play.choosePrint(on, preview.withNotes())),
                Controls.toggle(
                        translated(PublishWords.MY_NOTES),
                        preview.withNotes(),
                        on -> play.choosePrint(preview.withDigits(), on)));
    }

    private Node sheet(PrintPreview preview) {
        Puzzle puzzle = preview.board().puzzle();
        String kind = play.assignment().isPresent()
                ? PuzzleWords.size(puzzle.size())
                : DealWords.sizeAndLevel(puzzle, play.liveBoard().proved().level());
        String title = play.assignment()
                .map(Assignment::title)
                .orElse(RecordWords.boardName(play.liveBoard().origin(), puzzle.game()));
        return BoardSheet.of(
                title, kind, preview, play.assignment().map(Assignment::signs).orElse(settings.signs()));
    }
}
