package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.classroom.Presentation;
import brassatlas.app.classroom.Sheet;
import brassatlas.text.ClassWords;
import brassatlas.text.HintPanelWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.ExplanationNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import java.util.List;

/** Draws a {@link Presentation}, with the board and its words as large as the screen allows. */
final class PresentationNodes {
    private final Presentation presentation;
    private final Runnable close;
    private boolean choosing;

    PresentationNodes(Presentation presentation, Runnable close) {
        this.presentation = presentation;
        this.close = close;
    }

    Node view() {
        Presentation.Slide slide = presentation.slide();
        int exercise = presentation.exercise();
        List<Sheet.Exercise> all = presentation.exercises();
        Node place = button(
                        "more-button",
                        () -> choosing = true,
                        WorksheetWords.puzzle(all.get(exercise).number()))
                .attr("aria-haspopup", "dialog");
        Node bar = div(
                "presenting-bar",
                Controls.iconButton(
                                Icon.BACK,
                                translated(ClassWords.EARLIER_PUZZLE),
                                () -> presentation.choose(exercise - 1))
                        .usable(exercise > 0),
                element("h1", "", place),
                Controls.iconButton(
                                Icon.FORWARD,
                                translated(ClassWords.LATER_PUZZLE),
                                () -> presentation.choose(exercise + 1))
                        .usable(exercise + 1 < all.size()),
                span("spread", ""),
                Controls.iconButton(Icon.CLOSE, translated(ShellWords.CLOSE), close));
        boolean wordy = slide.walk()
                .map(walk -> new ExplanationNodes(walk, presentation.signs()).isWordy())
                .orElse(slide.words().length() > ExplanationNodes.SHORT_WORDS);
        Node words = div(
                wordy ? "presenting-words wordy" : "presenting-words",
                heading(2, slide.title()),
                slide.walk()
                        .map(walk -> new ExplanationNodes(walk, presentation.signs()).view())
                        .orElseGet(() -> paragraph("", slide.words())));
        Node steps = div(
                "actions",
                button("button", presentation::backward, translated(HintPanelWords.EARLIER))
                        .usable(!presentation.isAtStart()),
                button("button primary", presentation::forward, translated(HintPanelWords.LATER))
                        .focusOnArrival());
        Node board = BoardNodes.still(slide.board(), translated(ClassWords.BOARD));
        return element(
                        "main",
                        presentation.isBlank() ? "presenting blank" : "presenting",
                        bar,
                        div("presenting-board", board),
                        words,
                        steps,
                        when(choosing, this::numbers))
                .key("presenting");
    }

    /** A term's set has too many puzzles to step through. These are their numbers on paper. */
    private Node numbers() {
        Node numbers = div("number-buttons");
        for (int i = 0; i < presentation.exercises().size(); i++) {
            int exercise = i;
            Runnable choose = () -> {
                choosing = false;
                presentation.choose(exercise);
            };
            numbers.add(button(
                            "button",
                            choose,
                            String.valueOf(presentation.exercises().get(i).number()))
                    .flag("autofocus", i == presentation.exercise()));
        }
        return Dialogs.of(translated(WorksheetWords.PUZZLES), () -> choosing = false, numbers);
    }
}
