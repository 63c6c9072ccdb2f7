package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.play.Panels;
import brassatlas.input.Command;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Values;
import brassatlas.text.SelectionWords;
import brassatlas.text.TrialWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;
import java.util.List;

/** What stands under the panel's words: the cursor's notes, the offer to enter lone ones, and Keep and Drop. */
record FooterNodes(PanelNodes panel, Values values) {
    private static final int FEW_NOTES = 8;

    Node of(Panels.Footer footer) {
        int notes = footer.notes();
        List<Integer> lone = footer.lone();
        boolean loneHere = Digits.isSingle(notes);
        return div(
                "panel-foot",
                large(notes).flag("hidden", notes == Digits.NONE),
                when(loneHere, () -> enterOne(Digits.lowest(notes))),
                when(lone.size() > (loneHere ? 1 : 0), () -> enterAll(lone)),
                when(footer.supposing(), this::supposition));
    }

    /** Hidden rather than removed, since most moves show or hide them. A screen reader has the cell's name. */
    private Node large(int notes) {
        String words = "";
        for (int digit : Digits.list(notes)) {
            words = Dom.join(words, " ", values.text(digit));
        }
        return div(Digits.count(notes) > FEW_NOTES ? "large-notes many" : "large-notes", Icon.NOTES.node(), text(words))
                .silent();
    }

    private Node enterOne(int digit) {
        return panel.action(SelectionWords.enter(values.text(digit)), Command.Tool.ENTER_LONE_NOTE);
    }

    /** A new button whenever its cells change, so that a second fast tap enters nothing unseen. */
    private Node enterAll(List<Integer> cells) {
        return panel.action(SelectionWords.enterLone(cells.size()), Command.Tool.ENTER_SINGLE_NOTES)
                .key("cells " + cells.hashCode());
    }

    private Node supposition() {
        return div(
                        "supposition",
                        Icon.SUPPOSE.node(),
                        span("spread", translated(TrialWords.SUPPOSING)),
                        panel.action(translated(TrialWords.DROP), Command.Tool.DROP),
                        panel.action(translated(TrialWords.KEEP), Command.Tool.KEEP))
                .group(translated(TrialWords.SUPPOSING));
    }
}
