package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Signs;
import brassatlas.web.dom.Node;

/** One step of an explanation beside its board, as hints, drills, lessons and reviews all show it. */
public record ExplanationNodes(Hint.Explanation step, Signs signs) {
    /** The sum over the sentence. */
    public Node view() {
        return div("explanation", sum(), sentence());
    }

    public Node sentence() {
        return paragraph("", signs.applyTo(step.sentence()));
    }

    /** Each part has the colour and the shape of its badge on the board. */
    public Node sum() {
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
