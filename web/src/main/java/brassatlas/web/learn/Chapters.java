package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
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
import org.teavm.jso.dom.html.HTMLDocument;

/** The sections of each chapter, with what the reader has changed in them. */
final class Chapters {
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

    List<HelpSection> sections(Chapter chapter) {
        return switch (chapter) {
            case MATHRAX -> mathrax();
            case CALCUDOKU -> calcudoku();
            case SEALED ->
                List.of(
                        HelpSection.fixed(
                                translated(HelpWords.RULES),
                                () -> illustrated(
                                        TeachingPuzzles.SEALED,
                                        TeachingPuzzles.MATHRAX_ANSWER,
                                        Passage.translated(CalcudokuHelpWords.SEALED_RULES))),
                        controls(Game.SEALED));
            case ABOUT -> about();
        };
    }

    private List<HelpSection> mathrax() {
        return List.of(
                new HelpSection(translated(DemonstrationWords.TITLE), new DemonstrationNodes(demonstration)::view),
                HelpSection.fixed(
                        translated(HelpWords.RULES),
                        () -> div(
                                "stack",
                                HelpSection.passages("thirds", Passage.translated(MathraxHelpWords.RULES)),
                                div("help-seals").addEach(Diagrams.SEALS, Chapters::seal))),
                controls(Game.MATHRAX),
                HelpSection.ofPassages(
                        translated(MathraxHelpWords.RECORDS_TITLE),
                        "halves",
                        Passage.translated(MathraxHelpWords.RECORDS)),
                HelpSection.ofPassages(
                        translated(MathraxHelpWords.TIPS_TITLE),
                        "halves numbered",
                        Passage.translated(MathraxHelpWords.TIPS)),
                HelpSection.ofPassages(
                        translated(MathraxHelpWords.QUESTIONS_TITLE),
                        "halves",
                        Passage.translated(MathraxHelpWords.QUESTIONS)));
    }

    private List<HelpSection> calcudoku() {
        return List.of(
                HelpSection.fixed(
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
                new HelpSection(translated(CalcudokuHelpWords.LESSON_TITLE), this::workedBoard),
                HelpSection.fixed(
                        translated(CalcudokuHelpWords.DEDUCTION_TITLE),
                        () -> div("stack numbered", paragraph("", translated(CalcudokuHelpWords.DEDUCTION)))
                                .addEach(Diagrams.FIVE_RULES, Chapters::rule)),
                HelpSection.fixed(
                        translated(CalcudokuHelpWords.LEVELS_TITLE),
                        () -> div(
                                "stack",
                                paragraph("", translated(CalcudokuHelpWords.LEVELS_INTRO)),
                                HelpSection.terms("", Passage.translated(CalcudokuHelpWords.LEVELS)))),
                controls(Game.CALCUDOKU),
                HelpSection.ofPassages(
                        translated(CalcudokuHelpWords.MODES_TITLE),
                        "halves",
                        Passage.translated(CalcudokuHelpWords.MODES)),
                HelpSection.ofPassages(
                        translated(CalcudokuHelpWords.KEEPING_TITLE),
                        "halves",
                        Passage.translated(CalcudokuHelpWords.KEEPING)));
    }

    private static List<HelpSection> about() {
        return List.of(
                HelpSection.fixed(
                        translated(AboutWords.LABORATORY_TITLE),
                        () -> div("stack help-story")
                                .addEach(translated(AboutWords.LABORATORY), text -> paragraph("", text))),
                HelpSection.fixed(
                        translated(AboutWords.CHARTS_TITLE),
                        () -> div(
                                "stack",
                                paragraph("", translated(AboutWords.CHARTS_INTRO)),
                                HelpSection.passages("thirds", Passage.translated(AboutWords.CHARTS)))),
                HelpSection.fixed(
                        translated(AboutWords.PROOF_TITLE),
                        () -> HelpSection.passages("halves numbered", Passage.translated(AboutWords.PROOFS))),
                HelpSection.fixed(
                        translated(AboutWords.COLOPHON_TITLE),
                        () -> div(
                                "stack",
                                HelpSection.passages("halves", Passage.translated(AboutWords.COLOPHON)),
                                element(
                                        "p",
                                        "",
                                        element("a", "", translated(AboutWords.LICENCES))
                                                .attr("href", "licences.txt")
                                                .attr("target", "_blank")))));
    }

    private HelpSection controls(Game game) {
        return new HelpSection(
                translated(HelpWords.CONTROLS),
                () -> div(
                        "stack",
                        paragraph("", ControlsWords.style(game)),
                        Controls.choice(
                                translated(ControlsWords.INSTRUMENT),
                                List.of(InputDevice.values()),
                                device,
                                InputDevice::label,
                                option -> true,
                                chosen -> device = chosen),
                        HelpSection.terms(device == InputDevice.TOUCH ? "" : "keyed", device.controls(game))));
    }

    private Node workedBoard() {
        return new Stepper<>(
                        List.of(WorkedBoard.Page.values()),
                        workedBoard.page(),
                        WorkedBoard.Page::caption,
                        workedBoard::turn)
                .byHand(HelpSection.picture(workedBoard.diagram()), workedBoard::rewind);
    }

    private static Node illustrated(Puzzle puzzle, Grid answer, List<Passage> passages) {
        return div(
                "help-illustrated",
                HelpSection.picture(Diagram.of(BoardView.of(puzzle).entries(answer))),
                HelpSection.passages("", passages));
    }

    private static Node seal(Diagrams.SealExample example) {
        List<String> pairs = example.pairs();
        return div(
                        "card help-seal",
                        corner("seal-corner", example.view()),
                        paragraph("", ClueWords.rule(example.seal())),
                        div("help-pairs", span("falling-pair", pairs.get(0)), span("rising-pair", pairs.get(1))))
                .role("group")
                .named(BoardWords.spoken(example.seal()));
    }

    private static Node repeat(Diagram diagram, Passage passage) {
        return div("card help-repeat", corner("cage-corner", diagram.view()), HelpSection.passage(passage));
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
                HelpSection.picture(Diagrams.rule(technique)));
    }
}
