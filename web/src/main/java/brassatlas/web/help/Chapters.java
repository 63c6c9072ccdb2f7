package brassatlas.web.help;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.screen.Place;
import brassatlas.screen.board.BoardView;
import brassatlas.screen.help.Chapter;
import brassatlas.screen.help.Demonstration;
import brassatlas.screen.help.Diagram;
import brassatlas.screen.help.Diagrams;
import brassatlas.screen.help.Instrument;
import brassatlas.screen.help.TeachingPuzzles;
import brassatlas.screen.help.WorkedBoard;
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

/** The sections of each chapter, with what the reader has changed in them. */
final class Chapters {
    private final Demonstration demonstration;
    private final WorkedBoard lesson = new WorkedBoard();
    private Instrument instrument = Instrument.TOUCH;

    Chapters(Demonstration demonstration) {
        this.demonstration = demonstration;
    }

    static Node opening(Chapter chapter) {
        return switch (chapter) {
            case MATHRAX -> paragraph("help-lede", translated(MathraxHelpWords.LEDE));
            case CALCUDOKU -> paragraph("help-lede", translated(CalcudokuHelpWords.LEDE));
            case SEALED -> paragraph("help-lede", translated(CalcudokuHelpWords.SEALED_LEDE));
            case ABOUT ->
                div("help-frontispiece", Pages.emblem(), paragraph("help-lede", translated(HomeWords.TAGLINE)));
        };
    }

    List<Section> sections(Chapter chapter) {
        return switch (chapter) {
            case MATHRAX -> mathrax();
            case CALCUDOKU -> calcudoku();
            case SEALED ->
                List.of(
                        Section.fixed(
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
                Section.fixed(
                        translated(HelpWords.RULES),
                        () -> div(
                                "stack",
                                Section.passages("thirds", Passage.translated(MathraxHelpWords.RULES)),
                                div("help-seals").addEach(Diagrams.SEALS, Chapters::seal))),
                controls(Game.MATHRAX),
                Section.fixed(
                        translated(MathraxHelpWords.RECORDS_TITLE),
                        () -> Section.passages("halves", Passage.translated(MathraxHelpWords.RECORDS))),
                Section.fixed(
                        translated(MathraxHelpWords.TIPS_TITLE),
                        () -> Section.passages("halves numbered", Passage.translated(MathraxHelpWords.TIPS))),
                Section.fixed(
                        translated(MathraxHelpWords.QUESTIONS_TITLE),
                        () -> Section.passages("halves", Passage.translated(MathraxHelpWords.QUESTIONS))));
    }

    private List<Section> calcudoku() {
        return List.of(
                Section.fixed(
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
                new Section(translated(CalcudokuHelpWords.LESSON_TITLE), this::lesson),
                Section.fixed(
                        translated(CalcudokuHelpWords.DEDUCTION_TITLE),
                        () -> div("stack numbered", paragraph("", translated(CalcudokuHelpWords.DEDUCTION)))
                                .addEach(Diagrams.FIVE_RULES, Chapters::rule)),
                Section.fixed(
                        translated(CalcudokuHelpWords.LEVELS_TITLE),
                        () -> div(
                                "stack",
                                paragraph("", translated(CalcudokuHelpWords.LEVELS_INTRO)),
                                Section.terms("", Passage.translated(CalcudokuHelpWords.LEVELS)))),
                controls(Game.CALCUDOKU),
                Section.fixed(
                        translated(CalcudokuHelpWords.MODES_TITLE),
                        () -> Section.passages("halves", Passage.translated(CalcudokuHelpWords.MODES))),
                Section.fixed(
                        translated(CalcudokuHelpWords.KEEPING_TITLE),
                        () -> Section.passages("halves", Passage.translated(CalcudokuHelpWords.KEEPING))));
    }

    private static List<Section> about() {
        return List.of(
                Section.fixed(
                        translated(AboutWords.LABORATORY_TITLE),
                        () -> div("stack help-story")
                                .addEach(translated(AboutWords.LABORATORY), text -> paragraph("", text))),
                Section.fixed(
                        translated(AboutWords.CHARTS_TITLE),
                        () -> div(
                                "stack",
                                paragraph("", translated(AboutWords.CHARTS_INTRO)),
                                Section.passages("thirds", Passage.translated(AboutWords.CHARTS)))),
                Section.fixed(
                        translated(AboutWords.PROOF_TITLE),
                        () -> Section.passages("halves numbered", Passage.translated(AboutWords.PROOFS))),
                Section.fixed(
                        translated(AboutWords.COLOPHON_TITLE),
                        () -> Section.passages("halves", Passage.translated(AboutWords.COLOPHON))));
    }

    private Section controls(Game game) {
        return new Section(
                translated(HelpWords.CONTROLS),
                () -> div(
                        "stack",
                        paragraph("", ControlsWords.style(game)),
                        Controls.choice(
                                translated(ControlsWords.INSTRUMENT),
                                List.of(Instrument.values()),
                                instrument,
                                Instrument::label,
                                option -> true,
                                chosen -> instrument = chosen),
                        Section.terms(instrument == Instrument.TOUCH ? "" : "keyed", instrument.controls(game))));
    }

    private Node lesson() {
        return new Stepper<>(List.of(WorkedBoard.Page.values()), lesson.page(), WorkedBoard.Page::caption, lesson::turn)
                .byHand(Section.picture(lesson.diagram()), lesson::rewind);
    }

    private static Node illustrated(Puzzle puzzle, Grid answer, List<Passage> passages) {
        return div(
                "help-illustrated",
                Section.picture(Diagram.of(BoardView.of(puzzle).entries(answer))),
                Section.passages("", passages));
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
        return div("card help-repeat", corner("cage-corner", diagram.view()), Section.passage(passage));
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
                        heading(3, TechniqueWords.name(technique, Game.CALCUDOKU)),
                        paragraph("", TechniqueWords.description(technique, Game.CALCUDOKU)),
                        paragraph("help-example", CalcudokuHelpWords.diagram(technique)),
                        link("help-more", Place.LEARN.route(technique.id()), translated(HelpWords.LEARN))),
                Section.picture(Diagrams.rule(technique)));
    }
}
