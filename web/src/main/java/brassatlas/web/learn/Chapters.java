package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;

import brassatlas.app.Place;
import brassatlas.app.learn.Chapter;
import brassatlas.app.learn.Demonstration;
import brassatlas.app.learn.Diagram;
import brassatlas.app.learn.Diagrams;
import brassatlas.app.learn.InputDevice;
import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.app.learn.WorkedBoard;
import brassatlas.drawing.BoardView;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.AboutWords;
import brassatlas.text.BoardWords;
import brassatlas.text.CalcudokuHelpWords;
import brassatlas.text.ClueWords;
import brassatlas.text.ControlsWords;
import brassatlas.text.DemonstrationWords;
import brassatlas.text.HelpWords;
import brassatlas.text.HomeWords;
import brassatlas.text.MathraxHelpWords;
import brassatlas.text.Passage;
import brassatlas.text.TechniqueWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Pages;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLDocument;

/** The sections of each chapter, with what the reader has changed in them. */
final class Chapters {
    /** A part of a chapter, which the list of contents leads to. */
    record Section(String title, Supplier<Node> body) {}

    private final Demonstration demonstration;
    private final WorkedBoard workedBoard = new WorkedBoard();
    private InputDevice device = InputDevice.TOUCH;

    Chapters(Demonstration demonstration) {
        this.demonstration = demonstration;
    }

    static Node opening(Chapter chapter) {
        return switch (chapter) {
            case MATHRAX -> paragraph("help-intro", translated(MathraxHelpWords.LEDE));
            case CALCUDOKU -> paragraph("help-intro", translated(CalcudokuHelpWords.LEDE));
            case SEALED -> paragraph("help-intro", translated(CalcudokuHelpWords.SEALED_LEDE));
            case ABOUT ->
                div(
                        "help-emblem",
                        Pages.emblem(),
                        paragraph("help-intro", translated(HomeWords.TAGLINE)),
                        paragraph(
                                "quiet",
                                AboutWords.version(HTMLDocument.current()
                                        .querySelector("meta[name=version]")
                                        .getAttribute("content"))));
        };
    }

    List<Section> sections(Chapter chapter) {
        return switch (chapter) {
            case MATHRAX -> mathrax();
            case CALCUDOKU -> calcudoku();
            case SEALED ->
                List.of(
                        fixed(
                                translated(HelpWords.RULES),
                                () -> illustrated(
                                        TeachingPuzzles.SEALED,
                                        TeachingPuzzles.MATHRAX_ANSWER,
                                        Passage.translated(CalcudokuHelpWords.SEALED_RULES))),
                        controls(Game.SEALED));
            case ABOUT -> about();
        };
    }

    private List<Section> mathrax() {
        return List.of(
                new Section(translated(DemonstrationWords.TITLE), new DemonstrationNodes(demonstration)::view),
                fixed(
                        translated(HelpWords.RULES),
                        () -> div(
                                "stack",
                                passages("thirds", Passage.translated(MathraxHelpWords.RULES)),
                                div("help-seals").addEach(Diagrams.SEALS, Chapters::seal))),
                controls(Game.MATHRAX),
                passageSection(
                        translated(MathraxHelpWords.RECORDS_TITLE),
                        "halves",
                        Passage.translated(MathraxHelpWords.RECORDS)),
                passageSection(
                        translated(MathraxHelpWords.TIPS_TITLE),
                        "halves numbered",
                        Passage.translated(MathraxHelpWords.TIPS)),
                passageSection(
                        translated(MathraxHelpWords.QUESTIONS_TITLE),
                        "halves",
                        Passage.translated(MathraxHelpWords.QUESTIONS)));
    }

    private List<Section> calcudoku() {
        return List.of(
                fixed(
                        translated(HelpWords.RULES),
                        () -> div(
                                "stack",
                                illustrated(
                                        TeachingPuzzles.CALCUDOKU,
                                        TeachingPuzzles.CALCUDOKU_ANSWER,
                                        Passage.translated(CalcudokuHelpWords.RULES)),
                                div(
                                        "help-repeats",
                                        repeat(
                                                Diagrams.repeat(2, 3, 2),
                                                Passage.translated(CalcudokuHelpWords.REPEAT_ALLOWED)),
                                        repeat(
                                                Diagrams.repeat(2, 2, 3),
                                                Passage.translated(CalcudokuHelpWords.REPEAT_REFUSED))))),
                new Section(translated(CalcudokuHelpWords.LESSON_TITLE), this::workedBoard),
                fixed(
                        translated(CalcudokuHelpWords.DEDUCTION_TITLE),
                        () -> div("stack numbered", paragraph("", translated(CalcudokuHelpWords.DEDUCTION)))
                                .addEach(Diagrams.FIVE_RULES, Chapters::rule)),
                fixed(
                        translated(CalcudokuHelpWords.LEVELS_TITLE),
                        () -> div(
                                "stack",
                                paragraph("", translated(CalcudokuHelpWords.LEVELS_INTRO)),
                                terms("", Passage.translated(CalcudokuHelpWords.LEVELS)))),
                controls(Game.CALCUDOKU),
                passageSection(
                        translated(CalcudokuHelpWords.MODES_TITLE),
                        "halves",
                        Passage.translated(CalcudokuHelpWords.MODES)),
                passageSection(
                        translated(CalcudokuHelpWords.KEEPING_TITLE),
                        "halves",
                        Passage.translated(CalcudokuHelpWords.KEEPING)));
    }

    private static List<Section> about() {
        return List.of(
                fixed(
                        translated(AboutWords.LABORATORY_TITLE),
                        () -> div("stack help-story")
                                .addEach(translated(AboutWords.LABORATORY), text -> paragraph("", text))),
                fixed(
                        translated(AboutWords.CHARTS_TITLE),
                        () -> div(
                                "stack",
                                paragraph("", translated(AboutWords.CHARTS_INTRO)),
                                passages("thirds", Passage.translated(AboutWords.CHARTS)))),
                passageSection(
                        translated(AboutWords.PROOF_TITLE), "halves numbered", Passage.translated(AboutWords.PROOFS)),
                fixed(
                        translated(AboutWords.COLOPHON_TITLE),
                        () -> div(
                                "stack",
                                passages("halves", Passage.translated(AboutWords.COLOPHON)),
                                element(
                                        "p",
                                        "",
                                        element("a", "help-more", translated(AboutWords.LICENCES))
                                                .attr("href", "licences.txt")
                                                .attr("target", "_blank")))));
    }

    private Section controls(Game game) {
        return new Section(
                translated(HelpWords.CONTROLS),
                () -> div(
                        "stack",
                        paragraph("", ControlsWords.style(game)),
                        Controls.choice(
                                translated(ControlsWords.INSTRUMENT),
                                List.of(InputDevice.values()),
                                device,
                                InputDevice::label,
                                chosen -> device = chosen),
                        terms(device == InputDevice.TOUCH ? "" : "keyed", device.controls(game))));
    }

    private Node workedBoard() {
        return new Stepper<>(
                        List.of(WorkedBoard.Page.values()),
                        workedBoard.page(),
                        WorkedBoard.Page::caption,
                        workedBoard::turn)
                .byHand(picture(workedBoard.diagram()), workedBoard::rewind);
    }

    private static Node illustrated(Puzzle puzzle, Grid answer, List<Passage> passages) {
        return div(
                "help-illustrated", picture(Diagram.of(BoardView.of(puzzle).entries(answer))), passages("", passages));
    }

    private static Node seal(Diagrams.SealExample example) {
        List<String> pairs = example.pairs();
        return div(
                        "card help-seal",
                        corner("seal-corner", example.view()),
                        paragraph("", ClueWords.rule(example.seal())),
                        div("help-pairs", span("", pairs.get(0)), span("rising-pair", pairs.get(1))))
                .group(BoardWords.spoken(example.seal()));
    }

    private static Node repeat(Diagram diagram, Passage passage) {
        return div("card help-repeat", corner("cage-corner", diagram.view()), passage(passage));
    }

    /** The top-left four cells of a board; the words beside it say all that it shows. */
    private static Node corner(String classes, BoardView view) {
        return div("help-corner " + classes, div("", BoardNodes.still(view, "")));
    }

    private static Node rule(Technique technique) {
        return div(
                "card help-rule",
                div(
                        "help-passage",
                        heading(3, TechniqueWords.formalName(technique, Game.CALCUDOKU)),
                        paragraph("", TechniqueWords.description(technique, Game.CALCUDOKU)),
                        paragraph("help-example", CalcudokuHelpWords.diagram(technique)),
                        link("help-more", Place.LEARN.route(technique.id()), translated(HelpWords.LEARN))),
                picture(Diagrams.rule(technique)));
    }

    private static Node passages(String classes, List<Passage> passages) {
        return div("help-passages " + classes).addEach(passages, Chapters::passage);
    }

    private static Node passage(Passage passage) {
        return div("help-passage", heading(3, passage.title()), paragraph("", passage.text()));
    }

    /** Terms down the left, and what each means beside it. */
    private static Node terms(String classes, List<Passage> passages) {
        return element("dl", "card help-terms " + classes)
                .addEach(
                        passages,
                        passage -> div(
                                "", element("dt", "", span("", passage.title())), element("dd", "", passage.text())));
    }

    private static Node picture(Diagram diagram) {
        return div("help-picture", BoardNodes.still(diagram.view(), diagram.spoken()));
    }

    /** A section that never changes, and so is described only once. */
    private static Section fixed(String title, Supplier<Node> body) {
        return new Section(title, () -> cached(title, body));
    }

    private static Section passageSection(String title, String classes, List<Passage> passages) {
        return fixed(title, () -> passages(classes, passages));
    }
}
