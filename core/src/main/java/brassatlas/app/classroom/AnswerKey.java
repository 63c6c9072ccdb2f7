package brassatlas.app.classroom;

import brassatlas.drawing.Picture;
import brassatlas.drawing.Svg;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Fields;
import brassatlas.text.DealWords;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/**
 * A set's answers as a document of their own, which any browser opens and prints. It needs no other file. It is written
 * a page at a time, so that a long one never holds up the screen.
 */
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
            svg { display: block; width: 47mm; height: 47mm; direction: ltr; stroke-linecap: round; stroke-linejoin: round; }
            path { fill: none; }
            @media screen { section { padding: 10mm; content-visibility: auto; contain-intrinsic-size: 180mm 235mm; } }
            """;

    private record Entry(Sheet sheet, Sheet.Exercise exercise) {}

    private final String title;
    private final int week;
    private final List<Grid> answers;
    private final List<Entry> entries = new ArrayList<>();
    private final List<String> pages = new ArrayList<>();

    /** {@code week} is 0 for none, and {@code answers} has one for each exercise of the sheets, by its number. */
    AnswerKey(List<Sheet> sheets, int week, List<Grid> answers) {
        this.title = sheets.get(0).title();
        this.week = week;
        this.answers = answers;
        sheets.forEach(sheet -> sheet.exercises().forEach(exercise -> entries.add(new Entry(sheet, exercise))));
    }

    /** Such as "Friday-puzzles-Week-2-answers.html". */
    public String fileName() {
        String words = WorksheetWords.keyTitle(week == 0 ? title : title + " " + WorksheetWords.week(week));
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            // File systems refuse some of ASCII's signs, and the block from U+2000 has marks that reorder a name.
            boolean kept = LinkField.isPlain(c) || (c >= 0xC0 && (c < 0x2000 || c > 0x206F));
            name.append(kept ? c : ' ');
        }
        return String.join("-", Fields.split(name.toString(), ' ')) + ".html";
    }

    public int pageCount() {
        return (entries.size() + PER_PAGE - 1) / PER_PAGE;
    }

    /** The document so far, with a piece for each page. */
    public List<String> pages() {
        return pages;
    }

    public boolean isWritten() {
        return pages.size() == pageCount();
    }

    public void writePage() {
        String heading = Svg.escaped(WorksheetWords.keyTitle(title));
        StringBuilder html = new StringBuilder();
        if (pages.isEmpty()) {
            Language language = Message.translation().language();
            html.append("<!DOCTYPE html>\n<html lang=\"" + language.code() + "\" dir=\""
                    + (language.isRightToLeft() ? "rtl" : "ltr") + "\">\n");
            html.append("<meta charset=\"utf-8\">\n<title>" + heading + "</title>\n<style>\n" + STYLE + "</style>\n");
        }
        html.append("<section><header><h1>" + heading + "</h1><span>"
                + WorksheetWords.page(pages.size() + 1, pageCount()) + "</span></header>\n<div>\n");
        int first = pages.size() * PER_PAGE;
        for (Entry entry : entries.subList(first, Math.min(entries.size(), first + PER_PAGE))) {
            writeFigure(entry.sheet(), entry.exercise(), html);
        }
        pages.add(html.append("</div></section>\n").toString());
    }

    private void writeFigure(Sheet sheet, Sheet.Exercise exercise, StringBuilder html) {
        Puzzle puzzle = exercise.puzzle();
        Grid answer = answers.get(exercise.number() - 1);
        Picture solved = Picture.of(puzzle, sheet.style().signs());
        solved.view().entries(answer);
        String level = DealWords.level(puzzle, exercise.level());
        html.append("<figure><figcaption><b>" + exercise.number() + "</b> "
                + Svg.escaped(WorksheetWords.facts(List.of(sheet.whose(), level))) + "</figcaption>");
        KeyPlotter.write(solved, exercise.spokenAnswer(answer), html);
        html.append("</figure>\n");
    }
}
