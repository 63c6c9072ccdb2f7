package brassatlas.web.board;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Walkthrough;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Signs;
import brassatlas.text.Citation;
import brassatlas.text.HintPanelWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import java.util.List;
import java.util.function.IntConsumer;

/** One step of an explanation beside its board, as hints, drills, lessons and reviews all show it. */
public record ExplanationNodes(Walkthrough walk, Signs signs) {
    /** Longer words take smaller type, so that they still fit beside the board. */
    public static final int SHORT_WORDS = 150;

    /** A line of its own takes the room of about so many letters. */
    private static final int LINE = 45;

    public boolean isWordy() {
        int lines = walk.citations().size() + (walk.step().sum().isEmpty() ? 0 : 1);
        return walk.step().sentence().length() + LINE * lines > SHORT_WORDS;
    }

    /** The sum over the sentence, between what an open Why is about and what the step cites. */
    public Node view() {
        return div("explanation", question(), sum(), sentence(), citations());
    }

    /** Within a Why, the fact that is being proved. It is the way back. */
    public Node question() {
        return when(
                walk.question(),
                citation -> button(
                                "button small citation question",
                                walk::closeWhy,
                                Icon.BACK.node(),
                                span("", citation.question()),
                                digits(citation))
                        .named(HintPanelWords.backFrom(citation.spoken(walk.puzzle())))
                        .key("why " + walk.depth())
                        .focusOnArrival());
    }

    public Node citations() {
        List<Citation> citations = walk.citations();
        Node lines = div("citations").key("cited " + walk.depth());
        for (int i = 0; i < citations.size(); i++) {
            lines.add(citation(citations.get(i), i));
        }
        return citations.isEmpty() ? nothing() : lines;
    }

    private Node citation(Citation citation, int index) {
        if (citation.proof().isEmpty()) {
            return element("p", "citation", digits(citation), span("", citation.words()));
        }
        Node why = element("span", "why", span("", translated(HintPanelWords.WHY)), Icon.FORWARD.node());
        Node line = button("citation", () -> walk.why(index), digits(citation), span("", citation.words()), why)
                .named(HintPanelWords.why(citation.spoken(walk.puzzle())));
        return walk.isBackFrom(index) ? line.focusOnArrival() : line;
    }

    private Node digits(Citation citation) {
        return element("span", citation.namesWhatIsLeft() ? "cited" : "cited gone")
                .addEach(
                        Digits.list(citation.digits()),
                        digit -> element("b", "", walk.puzzle().values().text(digit)));
    }

    /** The place among the steps, between the buttons that turn them. Nothing where there is only one. */
    public Node pager(String classes, String buttons) {
        return when(
                walk.count() > 1,
                () -> div(classes, turner(buttons, -1, walk::turn), position(), turner(buttons, 1, walk::turn)));
    }

    public Node position() {
        return span("quiet", HintPanelWords.position(walk.index(), walk.count()));
    }

    /** The button that turns a step back, where {@code by} is -1, or on. */
    public Node turner(String classes, int by, IntConsumer turn) {
        String name = translated(by < 0 ? HintPanelWords.EARLIER : HintPanelWords.LATER);
        return Controls.iconButton(classes, by < 0 ? Icon.BACK : Icon.FORWARD, name, () -> turn.accept(by))
                .usable(walk.canTurn(by));
    }

    public Node sentence() {
        return paragraph("", signs.applyTo(walk.step().sentence()));
    }

    /** Each part has the colour and the shape of its badge on the board. */
    public Node sum() {
        Hint.Explanation step = walk.step();
        return when(
                !step.sum().isEmpty(),
                () -> element("p", step.sumText().length() > 24 ? "sum long" : "sum")
                        .addEach(step.sum(), this::figure));
    }

    private Node figure(Hint.Figure figure) {
        String text = signs.applyTo(figure.text());
        return switch (figure.colour()) {
            case Hint.Figure.SIGN -> span("", text);
            case Hint.Figure.TOTAL -> span("sum-total", text);
            case Hint.Figure.RESULT -> span("sum-result", text);
            default -> span("sum-part part-" + figure.colour(), text);
        };
    }
}
