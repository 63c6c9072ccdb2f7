package brassatlas.web.play;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.input.Command;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.screen.Place;
import brassatlas.screen.play.CombinationSheet;
import brassatlas.screen.play.Panel;
import brassatlas.screen.play.PlayDialog;
import brassatlas.screen.play.PlayPresenter;
import brassatlas.screen.sitting.Sitting;
import brassatlas.text.ClueWords;
import brassatlas.text.PlayWords;
import brassatlas.text.RecordWords;
import brassatlas.text.RuleWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;
import java.util.List;

/** Draws the {@link Panel} beside the board: its text, which may scroll, over a row of actions. */
record PanelNodes(PlayPresenter play) {
    private static final String SMALL = "button small";

    /** The two parts of a panel. */
    record Contents(Node text, Node actions) {
        static Contents of(Node... text) {
            return new Contents(div("panel-text", text), div("actions"));
        }

        Contents with(Node... more) {
            actions.add(more);
            return this;
        }
    }

    Node view() {
        Panel panel = play.scene().panel();
        // The cursor's clues are what shows during most moves, and they depend on nothing else.
        return panel instanceof Panel.Clues clues
                ? cached(
                        List.of(clues, play.sitting().saveStatus(), play.scene().layout()), () -> view(panel))
                : view(panel);
    }

    private Node view(Panel panel) {
        Contents contents = contents(panel);
        boolean resting = panel instanceof Panel.Clues clues ? clues.clues().size() == 1 : panel == Panel.Plain.NO_CLUE;
        return element(
                        "section",
                        resting ? "card panel engraved" : "card panel",
                        SaveNotice.of(play),
                        contents.text().afterDraw(Dom::makeReachableIfScrolling),
                        contents.actions())
                .named(PlayWords.PANEL);
    }

    Node close() {
        return button(SMALL, play::closePanel, Icon.CLOSE.node()).named(ShellWords.CLOSE);
    }

    Node action(String label, Command command) {
        return button(SMALL, () -> play.run(command), label);
    }

    private Contents contents(Panel panel) {
        if (panel instanceof Panel.Checked checked) {
            boolean faulty = !checked.findings().isClean();
            return said(PlayWords.findings(checked.findings()))
                    .with(
                            when(
                                    !checked.findings().lostNotes().isEmpty(),
                                    () -> button(SMALL + " primary", play::mendNotes, PlayWords.MEND_NOTES)),
                            when(faulty, () -> button(SMALL, play.sitting()::backToCorrect, PlayWords.BACK_TO_CORRECT)),
                            close());
        } else if (panel instanceof Panel.Inspected inspected) {
            return inspected(inspected.seal());
        } else if (panel instanceof Panel.Clues clues) {
            Contents contents = Contents.of();
            contents.text().addEach(clues.clues(), clue -> clueLine(clue, paragraph("", ClueWords.rule(clue))));
            return contents.with(action(PlayWords.COMBINATIONS, Command.Tool.COMBINATIONS));
        } else if (panel instanceof Panel.Listed listed) {
            return listed(listed.clue());
        }
        return plain((Panel.Plain) panel);
    }

    private Contents plain(Panel.Plain panel) {
        Sitting sitting = play.sitting();
        return switch (panel) {
            case WELCOME -> welcome(PlayWords.howToEnter(play.hand().paints()));
            case CLOCK_NOTICE -> welcome(PlayWords.howToEnter(play.hand().paints()) + " " + RecordWords.CLOCK_NOTICE);
            case PAUSED -> said(PlayWords.PAUSED);
            case CHALLENGE_LOST ->
                said(PlayWords.CHALLENGE_LOST)
                        .with(
                                button(SMALL, () -> play.open(PlayDialog.PLAY_AGAIN), PlayWords.PLAY_AGAIN),
                                button(SMALL + " primary", sitting::carryOnRelaxed, PlayWords.CARRY_ON)
                                        .focusOnArrival());
            case HINT -> new HintNodes(this, play.hint()).contents();
            case FULL_BUT_WRONG -> said(PlayWords.FULL_BUT_WRONG);
            case SINGLE_NOTES ->
                said(PlayWords.SINGLE_NOTES).with(action(PlayWords.ENTER_NOTES, Command.Tool.ENTER_SINGLE_NOTES));
            case CHOOSING_LOCK -> said(PlayWords.CHOOSING_LOCK);
            case NO_CLUE ->
                Contents.of(paragraph(
                        "quiet", PlayWords.noClue(sitting.board(), play.hand().cursor())));
        };
    }

    private Contents welcome(String aside) {
        Puzzle puzzle = play.sitting().proved().puzzle();
        return Contents.of(paragraph("", RuleWords.inOneBreath(puzzle)), paragraph("quiet", aside))
                .with(link(SMALL + " roomy", Place.HELP.route(puzzle.game().id()), RuleWords.HOW_TO_PLAY));
    }

    private Contents inspected(Seal seal) {
        int[] held = play.sitting().board().digits().digitsAt(seal.cells());
        Node pairs = div(
                "pairs",
                span("pair", ClueWords.pair(seal, held[0], held[3])).attr("title", ClueWords.FALLING),
                span("pair", ClueWords.pair(seal, held[1], held[2])).attr("title", ClueWords.RISING));
        return Contents.of(clueLine(seal, div("", paragraph("", ClueWords.rule(seal)), pairs)))
                .with(action(PlayWords.COMBINATIONS, Command.Tool.COMBINATIONS), close());
    }

    private Contents listed(Clue clue) {
        CombinationSheet sheet = play.combinations();
        List<String> combinations = sheet.of(clue);
        Node chips = div("chips")
                .addEach(
                        combinations,
                        digits -> button(SMALL, () -> sheet.toggle(clue, digits), PlayWords.combination(clue, digits))
                                .state("aria-pressed", sheet.isCrossedOut(clue, digits)));
        return Contents.of(
                        clueLine(clue, combinations.isEmpty() ? paragraph("", PlayWords.TOO_MANY_COMBINATIONS) : chips))
                .with(span("quiet spread", combinations.isEmpty() ? "" : PlayWords.CROSS_OUT), close());
    }

    private Node clueLine(Clue clue, Node beside) {
        return div(
                "clue-line",
                span(
                        clue instanceof Seal ? "clue-badge brass" : "clue-badge",
                        play.scene().label(clue)),
                beside);
    }

    static Contents said(String sentence) {
        return Contents.of(paragraph("", sentence));
    }
}
