package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.play.CombinationSheet;
import brassatlas.app.play.PlayPresenter;
import brassatlas.app.play.Totals;
import brassatlas.input.Command;
import brassatlas.input.Selection;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Seal;
import brassatlas.text.BoardWords;
import brassatlas.text.ClueWords;
import brassatlas.text.PlayWords;
import brassatlas.text.SelectionWords;
import brassatlas.text.SumWords;
import brassatlas.web.dom.Node;
import brassatlas.web.play.PanelNodes.Contents;
import brassatlas.web.ui.Icon;
import java.util.List;

/** The panels that speak of clues: the cursor's, a seal's pairs, a list of combinations, and a selection's totals. */
record ClueNodes(PanelNodes panel, PlayPresenter play) {
    private static final int FEW_CHIPS = 6;
    private static final int MANY_CHIPS = 12;

    /** More than an ordinary cage has. */
    private static final int SCROLLING_CHIPS = 32;

    Contents clues(List<Clue> clues) {
        Node rule = paragraph("rule", ClueWords.rule(play.selection().clue().orElseThrow()));
        return clues.size() == 1
                ? Contents.of(head(labels(clues), rule, listButton()))
                : Contents.of(head(labels(clues), span("spread", ""), listButton()), rule);
    }

    Contents inspected(Seal seal) {
        int[] held = play.liveBoard().board().digits().digitsAt(seal.cells());
        Node pairs = div(
                "pairs",
                span("pair", ClueWords.pair(seal, held[0], held[3])).attr("title", translated(ClueWords.FALLING)),
                span("pair", ClueWords.pair(seal, held[1], held[2])).attr("title", translated(ClueWords.RISING)));
        return Contents.of(
                head(
                        span(labelClasses(seal), play.playView().label(seal)),
                        span("spread", ""),
                        listButton(),
                        panel.close()),
                paragraph("", ClueWords.rule(seal)),
                pairs);
    }

    Contents listed(Clue clue) {
        List<CombinationSheet.Row> rows = play.combinations().rows(clue);
        List<Clue> clues = play.selection().cluesAt(play.selection().cursor());
        boolean alone = play.panels().inspection() != null || clues.size() == 1;
        Node head = head(
                labels(alone ? List.of(clue) : clues),
                span("quiet spread", alone ? SelectionWords.cells(clue.cells().size()) : ""),
                when(
                        !rows.isEmpty(),
                        () -> panel.primary(translated(SelectionWords.NOTE_THESE), Command.Tool.NOTE_THESE)),
                panel.close());
        if (rows.isEmpty()) {
            return Contents.of(head, paragraph("", translated(PlayWords.TOO_MANY_COMBINATIONS)));
        }
        String density = rows.size() <= FEW_CHIPS ? "chips few" : rows.size() <= MANY_CHIPS ? "chips" : "chips many";
        boolean singleDigits = play.liveBoard().board().puzzle().isPlain();
        Node chips = div(density + (singleDigits ? " single-digits" : ""))
                .group(translated(PlayWords.COMBINATIONS))
                .addEach(rows, row -> chip(clue, row));
        boolean untried = rows.size() > 1 && rows.size() <= FEW_CHIPS;
        for (CombinationSheet.Row row : rows) {
            untried &= !row.crossedOut();
        }
        Contents contents = Contents.of(
                head, chips, when(untried, () -> paragraph("quiet roomy", translated(PlayWords.CROSS_OUT))));
        contents.text().flag("data-scrolls", rows.size() > (singleDigits ? SCROLLING_CHIPS : MANY_CHIPS));
        return contents;
    }

    Contents selected(Totals totals) {
        Selection selection = play.selection();
        List<Clue> whole =
                selection.clue().filter(selection::isExactly).map(List::of).orElse(List.of());
        Node head = head(
                when(!whole.isEmpty(), () -> labels(whole)),
                span(whole.isEmpty() ? "panel-title spread" : "quiet spread", SelectionWords.cells(totals.cellCount())),
                when(!whole.isEmpty(), this::listButton),
                button("button small plain", selection::release, Icon.CLOSE.node())
                        .named(translated(SelectionWords.RELEASE)));
        Node figures = div("totals")
                .addEach(
                        totals.totals(),
                        total -> div(
                                "",
                                figure(total.ofCages(), total.cagesCaption()),
                                figure(total.ofLines(), total.linesCaption())));
        String advice = selection.isSeveral()
                ? translated(SelectionWords.DIGIT_NOTES_ALL)
                : translated(SelectionWords.GATHERING);
        return Contents.of(
                head,
                figures,
                when(
                        totals.totals().size() < (play.liveBoard().board().isSupposing() ? 1 : 2),
                        () -> paragraph("quiet", advice)));
    }

    private static Node figure(long total, String caption) {
        return element("p", "", element("b", "", SumWords.number(total) + " "), span("quiet", caption));
    }

    private Node chip(Clue clue, CombinationSheet.Row row) {
        Node chip = button(
                        row.fits() ? "chip" : "chip unfit",
                        () -> play.combinations().toggle(clue, row.digits()))
                .state("aria-pressed", row.crossedOut());
        List<String> terms = ClueWords.terms(clue, row.digits());
        for (int i = 0; i < terms.size(); i++) {
            chip.add(
                    i % 2 == 0
                            ? text(terms.get(i))
                            : span("", play.playView().signs().applyTo(terms.get(i))));
        }
        return row.fits() ? chip : chip.attr("aria-description", translated(SelectionWords.NO_LONGER_FITS));
    }

    private Node labels(List<Clue> clues) {
        Clue shown = play.selection().clue().orElse(clues.get(0));
        return div(clues.size() > 2 ? "labels several" : "labels")
                .addEach(
                        clues,
                        clue -> button(
                                        labelClasses(clue),
                                        () -> play.input().choose(clue),
                                        play.playView().label(clue))
                                .state("aria-current", clues.size() > 1 && clue.equals(shown))
                                .attr("title", SelectionWords.selectClue(BoardWords.spoken(clue))));
    }

    private static String labelClasses(Clue clue) {
        return clue instanceof Seal ? "clue-label brass" : "clue-label";
    }

    private Node listButton() {
        return panel.action(translated(PlayWords.COMBINATIONS), Command.Tool.COMBINATIONS);
    }

    private static Node head(Node... parts) {
        return div("clue-head", parts);
    }
}
