package brassatlas.app.classroom;

import brassatlas.drawing.BoardView;
import brassatlas.drawing.Svg;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.TextFile;
import brassatlas.text.ClassWords;
import brassatlas.text.DealWords;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/** A set's answers as a document of their own, which any browser opens and prints. It needs no other file. */
public final class AnswerKey {
    private static final int PER_PAGE = 12;

    /** A page fills the same 180 × 245 mm as a worksheet. */
    private static final String STYLE = """
            @page { size: portrait; margin: 15mm; }
            body { margin: 0; background: #fff; color: #000; font: 3mm/1.25 Inter, Arial, sans-serif; }
            section { width: 180mm; margin: auto; break-inside: avoid; }
            section + section { break-before: page; }
            header { display: flex; align-items: baseline; justify-content: space-between; gap: 5mm; margin-bottom: 3mm; }
            h1 { margin: 0; font: bold 5mm/1.1 Georgia, serif; overflow-wrap: anywhere; }
            header span { flex: none; }
            div { display: grid; grid-template-columns: repeat(3, 56mm); gap: 2mm 6mm; }
            figure { margin: 0; }
            figcaption { height: 7.5mm; display: flex; align-items: flex-end; gap: 2mm; font-size: 2.6mm; }
            b { font-size: 4mm; }
            svg { display: block; width: 47mm; height: 47mm; direction: ltr; }
            @media screen { section { padding: 10mm; } }
            """;

    private AnswerKey() {}

    /** {@code answers} has one for each exercise of the sheets, by its number. */
    public static TextFile of(String title, List<Sheet> sheets, List<Grid> answers) {
        List<String> figures = new ArrayList<>();
        for (Sheet sheet : sheets) {
            sheet.exercises()
                    .forEach(exercise -> figures.add(figure(sheet, exercise, answers.get(exercise.number() - 1))));
        }
        String heading = Svg.escaped(WorksheetWords.keyTitle(title));
        Language language = Message.translation().language();
        StringBuilder html = new StringBuilder("<!DOCTYPE html>\n<html lang=\"" + language.code() + "\" dir=\""
                + (language.isRightToLeft() ? "rtl" : "ltr") + "\">\n");
        html.append("<meta charset=\"utf-8\">\n<title>" + heading + "</title>\n<style>\n" + STYLE + "</style>\n");
        int pages = (figures.size() + PER_PAGE - 1) / PER_PAGE;
        for (int page = 0; page < pages; page++) {
            html.append("<section><header><h1>" + heading + "</h1><span>" + WorksheetWords.page(page + 1, pages)
                    + "</span></header>\n<div>\n");
            figures.subList(page * PER_PAGE, Math.min(figures.size(), (page + 1) * PER_PAGE))
                    .forEach(html::append);
            html.append("</div></section>\n");
        }
        return new TextFile(ClassWords.KEY_FILE, html.append("</html>\n").toString());
    }

    private static String figure(Sheet sheet, Sheet.Exercise exercise, Grid answer) {
        Puzzle puzzle = exercise.puzzle();
        BoardView solved =
                new BoardView(BoardView.layoutOf(puzzle, sheet.style().signs()), puzzle.givens()).entries(answer);
        String level = DealWords.level(exercise.level(), CageSizes.of(puzzle, exercise.level()));
        return "<figure><figcaption><b>" + exercise.number() + "</b> "
                + Svg.escaped(WorksheetWords.facts(List.of(sheet.whose(), level))) + "</figcaption>\n"
                + Svg.of(solved, exercise.spokenAnswer(answer)) + "</figure>\n";
    }
}
