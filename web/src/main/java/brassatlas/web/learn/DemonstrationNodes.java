package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.learn.DemoBoard;
import brassatlas.app.learn.DemoMoment;
import brassatlas.app.learn.DemoStep;
import brassatlas.app.learn.Demonstration;
import brassatlas.app.learn.Diagram;
import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.drawing.BoardView;
import brassatlas.input.Command;
import brassatlas.puzzle.Digits;
import brassatlas.text.DemonstrationWords;
import brassatlas.text.PlayWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardOverlay;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import java.util.List;

/** Draws a {@link Demonstration}: the board, a likeness of the tools and pad under it, and the finger. */
record DemonstrationNodes(Demonstration demonstration) {
    private static final int SIZE = TeachingPuzzles.SIZE;
    private static final List<Command> TOOLS = List.of(Command.Tool.UNDO, Command.Tool.NOTES, Command.Tool.INSPECT);
    /** The middles of the two rows of buttons, in hundredths of the board's width, as help-stepper.css has them. */
    private static final int TOOLS_TOP = 108;

    private static final int PAD_TOP = 122;

    Node view() {
        Node playOrPause = demonstration.isPlaying()
                ? Controls.labelled("button primary", Icon.PAUSE, translated(PlayWords.PAUSE), demonstration::pause)
                : Controls.labelled(
                        "button primary", Icon.PLAY, translated(DemonstrationWords.WATCH), demonstration::play);
        return new Stepper<>(List.of(DemoStep.values()), demonstration.step(), DemoStep::caption, demonstration::turn)
                .withPlayer(demo(demonstration.demo()), playOrPause, demonstration::replay);
    }

    private static Node demo(DemoBoard demo) {
        BoardView view = demo.view();
        Node board = BoardNodes.still(view, Diagram.of(view).spoken()).add(BoardOverlay.ink(SIZE, demo.trail()));
        Node tools = div(
                "help-keys help-tools",
                key(demo, Command.Tool.UNDO, Icon.UNDO.node(), text(translated(PlayWords.UNDO))),
                key(demo, Command.Tool.NOTES, Icon.NOTES.node(), text(translated(PlayWords.NOTES))),
                key(demo, Command.Tool.INSPECT, Icon.INSPECT.node(), text(translated(PlayWords.INSPECT))));
        Node pad = div("help-keys")
                .addEach(
                        Digits.list(Digits.upTo(SIZE)),
                        digit -> key(demo, new Command.Digit(digit, Command.Source.PAD), text("" + digit)))
                .add(div("", Icon.ERASE.node()));
        return div(
                        demo.board().isSolved() ? "help-demo solved" : "help-demo",
                        board,
                        tools.silent(),
                        pad.silent(),
                        when(demo.moment(), DemonstrationNodes::finger))
                .measured();
    }

    private static Node key(DemoBoard demo, Command command, Node... face) {
        return div(demo.isOn(command) ? "brass" : "", face);
    }

    private static Node finger(DemoMoment moment) {
        int left = (int) (moment.finger().x() * 100 / SIZE);
        int top = (int) (moment.finger().y() * 100 / SIZE);
        if (moment.button() instanceof Command.Digit digit) {
            left = (100 * digit.digit() - 50) / (SIZE + 1);
            top = PAD_TOP;
        } else if (moment.button() != null) {
            left = (100 * TOOLS.indexOf(moment.button()) + 50) / TOOLS.size();
            top = TOOLS_TOP;
        }
        String touch = switch (moment.touch()) {
            case HOVER -> "";
            case PRESS -> " down";
            case SLIDE -> " down sliding";
            case LIFT -> " lifted";
        };
        return div("help-finger" + touch).attr("style", "--x:" + left + ";--y:" + top);
    }
}
