package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;

import brassatlas.app.Place;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.Findings;
import brassatlas.app.play.HintFlow;
import brassatlas.app.play.Panel;
import brassatlas.app.play.Panels;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.game.Board;
import brassatlas.input.Command;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.text.PlayWords;
import brassatlas.text.RecordWords;
import brassatlas.text.RuleWords;
import brassatlas.text.ShellWords;
import brassatlas.text.TrialWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.Icon;
import java.util.List;
import org.teavm.jso.JSBody;

/** Draws the {@link Panel} beside the board: its text, which may scroll, over a row of actions. */
final class PanelNodes {
    private static final String SMALL = "button small";

    private final PlayPresenter play;

    PanelNodes(PlayPresenter play) {
        this.play = play;
    }

    /** The two parts of a panel. */
    record Contents(Node text, Node actions) {
        static Contents of(Node... text) {
            return new Contents(div("panel-text", text), div("actions"));
        }

        Contents with(Node... more) {
            actions.add(more);
            return this;
        }

        Node body() {
            return div("panel-body", text, actions);
        }

        /** Measures its text at each drawing, so it is not for what shows during every move. */
        Node scrollingBody() {
            text.afterDraw(Dom::makeReachableIfScrolling);
            return body();
        }
    }

    Node view() {
        Panel panel = play.panels().current();
        Panels.Footer footer = play.panels().footer(panel);
        Values values = play.liveBoard().board().puzzle().values();
        String classes = panel instanceof Panel.Listed
                ? "panel listing"
                : panel instanceof Panel.Hinting ? "panel hinting" : "panel";
        boolean explaining =
                panel instanceof Panel.Hinting hinting && hinting.flow().stage() == HintFlow.Stage.EXPLAINING;
        return element("section", classes, SaveNotice.of(play), PlayMenu.afterShare(play), body(panel))
                .add(cached(footer, () -> new FooterNodes(this, values).of(footer)))
                .named(translated(PlayWords.PANEL))
                .afterDraw(element -> borrowPad(element, explaining));
    }

    /** What a fresh board shows is in the first download, and the rest among the extras. */
    private Node body(Panel panel) {
        if (panel instanceof Panel.Clues clues) {
            // The cursor's clues are what shows during most moves, and they depend on little.
            return cached(
                    List.of(panel, play.selection().clue(), play.playView().layout()),
                    () -> new ClueNodes(this, play).clues(clues.clues()).body());
        } else if (panel == Panel.Plain.NO_CLUE) {
            String why =
                    PlayWords.noClue(play.liveBoard().board(), play.selection().cursor());
            return Contents.of(paragraph("quiet", why)).body();
        }
        return panel == Panel.Plain.WELCOME
                ? welcome().scrollingBody()
                : Extras.view(() -> contents(panel).scrollingBody());
    }

    /** An explanation that does not fit takes the pad's room, until it ends. */
    @JSBody(
            params = {"panel", "explaining"},
            script = """
            var text = explaining && panel.querySelector('.panel-text');
            if (!text || text.scrollHeight > text.clientHeight + 1) panel.toggleAttribute('data-crowded', !!text);""")
    private static native void borrowPad(DomElement panel, boolean explaining);

    Node close() {
        return button(SMALL + " plain", play.panels()::close, Icon.CLOSE.node()).named(translated(ShellWords.CLOSE));
    }

    Node primary(String label, Command command) {
        return button(SMALL + " primary", () -> play.commands().run(command), label);
    }

    Node action(String label, Command command) {
        return button(SMALL, () -> play.commands().run(command), label);
    }

    private Contents contents(Panel panel) {
        ClueNodes nodes = new ClueNodes(this, play);
        if (panel instanceof Panel.Hinting hinting) {
            return new HintNodes(this, hinting.flow(), play.playView().signs()).contents();
        } else if (panel instanceof Panel.Checked checked) {
            return checked(checked.findings());
        } else if (panel instanceof Panel.Inspected inspected) {
            return nodes.inspected(inspected.inspection().seal());
        } else if (panel instanceof Panel.Listed) {
            return nodes.listed(play.panels().clue().orElseThrow());
        } else if (panel instanceof Panel.Selected selected) {
            return nodes.selected(selected.totals());
        } else if (panel instanceof Panel.Choosing choosing) {
            return choosing == Panel.Choosing.COLOUR ? colours() : lockChoice();
        }
        return plain((Panel.Plain) panel);
    }

    private Contents checked(Findings findings) {
        Node mend = button(
                SMALL + " primary", () -> findings.mendNotes(play.liveBoard()), translated(PlayWords.MEND_NOTES));
        Node back = button(SMALL, play.liveBoard()::backToCorrect, translated(PlayWords.BACK_TO_CORRECT));
        return said(findings.verdict())
                .with(
                        findings.lostNotes().isEmpty() ? nothing() : mend,
                        findings.isClean() ? nothing() : back,
                        close());
    }

    private Contents lockChoice() {
        return said(translated(PlayWords.CHOOSING_LOCK))
                .with(action(translated(TrialWords.COLOUR_CELLS), Command.Tool.COLOURS));
    }

    private Contents plain(Panel.Plain panel) {
        LiveBoard liveBoard = play.liveBoard();
        return switch (panel) {
            case CLOCK_NOTICE -> clockNotice();
            case PAUSED -> said(translated(PlayWords.PAUSED));
            case CHALLENGE_LOST ->
                said(translated(PlayWords.CHALLENGE_LOST))
                        .with(
                                button(SMALL, () -> play.open(PlayDialog.PLAY_AGAIN), translated(PlayWords.PLAY_AGAIN)),
                                button(SMALL + " primary", liveBoard::leaveChallenge, translated(PlayWords.CARRY_ON))
                                        .focusOnArrival());

            case FULL_BUT_WRONG -> said(translated(PlayWords.FULL_BUT_WRONG));
            case SINGLE_NOTES ->
                said(translated(PlayWords.SINGLE_NOTES))
                        .with(primary(translated(PlayWords.ENTER_NOTES), Command.Tool.ENTER_SINGLE_NOTES));

            case WELCOME, NO_CLUE -> throw new IllegalArgumentException("Not among the extras");
        };
    }

    private Contents welcome() {
        Puzzle puzzle = play.liveBoard().proved().puzzle();
        return Contents.of(
                        paragraph("", RuleWords.inOneBreath(puzzle)),
                        paragraph(
                                "quiet",
                                PlayWords.howToEnter(play.input().state().paints())))
                .with(link(SMALL + " roomy", Place.HELP.route(puzzle.game().id()), translated(RuleWords.HOW_TO_PLAY)));
    }

    /** It stands under the cursor's clues, so that it takes no tool away. */
    private Contents clockNotice() {
        List<Clue> clues = play.selection().cluesAt(play.selection().cursor());
        Contents contents = clues.isEmpty() ? Contents.of() : new ClueNodes(this, play).clues(clues);
        contents.text().add(paragraph("aside", translated(RecordWords.CLOCK_NOTICE)));
        return contents;
    }

    private Contents colours() {
        int worn = play.liveBoard().board().colour(play.selection().cursor());
        Node swatches = div("swatches").group(translated(TrialWords.COLOURS));
        for (int place = 1; place <= Board.COLOURS + 1; place++) {
            int colour = place % (Board.COLOURS + 1);
            Node face = colour == 0 ? Icon.ERASE.node() : BoardNodes.swatch(colour);
            swatches.add(button(SMALL, () -> play.commands().run(new Command.Colour(colour)), face)
                    .named(TrialWords.colour(colour))
                    .state("aria-current", colour == worn && colour != 0));
        }
        return Contents.of(
                div("clue-head", swatches, close()), paragraph("quiet", translated(TrialWords.HOW_TO_COLOUR)));
    }

    static Contents said(String sentence) {
        return Contents.of(paragraph("", sentence));
    }
}
