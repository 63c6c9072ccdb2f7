package brassatlas.charts.press;

import static brassatlas.text.Message.translated;

import brassatlas.charts.press.Fonts.Style;
import brassatlas.charts.press.PdfPage.Align;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.drawing.Picture;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.DealWords;
import brassatlas.text.PublishWords;
import brassatlas.text.SheetRuleWords;
import brassatlas.text.WorksheetWords;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;

/** Lays out a book of puzzles, or its key. Puzzles are numbered through the whole of it, alike in both. */
public final class Book {
    /**
     * What the publisher chooses.
     *
     * @param perPage empty for as many as leave room to write
     * @param binding how much wider the margin is at the spine, in millimetres
     * @param fonts for characters that ours lack
     */
    public record Design(String title, Paper paper, OptionalInt perPage, int binding, Signs signs, List<Path> fonts) {}

    private static final float HEAD = 34;
    private static final float FOOT = 22;
    private static final float CONTENTS_LINE = 22;
    private static final float PAGE_NUMBER_ROOM = 40;

    /** The least side of a cell, in millimetres: to write notes in, and to tell ÷ from +. */
    private static final float CELL_TO_WRITE = 11.5f;

    private static final float CELL_FOR_OBELUS = 8.5f;
    /** The least type in a key, in points, which is what printers on demand ask for. */
    private static final float LEAST_TYPE = 7;

    private final Design design;
    private final List<Section> sections;
    private final boolean isKey;
    private final String title;
    private final PDDocument document;
    private final Fonts fonts;
    private final List<Puzzle> puzzles;
    private final Signs signs;
    private int boardsSet;

    private Book(Design design, List<Section> sections, boolean isKey, PDDocument document) {
        this.design = design;
        this.sections = sections;
        this.isKey = isKey;
        this.title = document.getDocumentInformation().getTitle();
        this.document = document;
        this.fonts = new Fonts(document, design.fonts());
        this.puzzles = sections.stream()
                .flatMap(section -> section.puzzles().stream())
                .map(Verdict.Proved::puzzle)
                .toList();
        boolean tiny = sections.stream().anyMatch(section -> cell(section, perPage(section)) < CELL_FOR_OBELUS);
        this.signs = tiny && design.signs().divide() == '÷' ? design.signs().withDivide('/') : design.signs();
    }

    /** The PDF, which holds no answer. {@code progress} hears how many boards have been set. */
    public static byte[] puzzles(Design design, List<Section> sections, IntConsumer progress) throws IOException {
        try (PDDocument document = Documents.titled(design.title())) {
            Book book = new Book(design, sections, false, document);
            book.setTitlePage();
            book.setContents();
            return book.setSections(progress);
        }
    }

    public static byte[] key(Design design, List<Section> sections, IntConsumer progress) throws IOException {
        try (PDDocument document = Documents.titled(WorksheetWords.keyTitle(design.title()))) {
            return new Book(design, sections, true, document).setSections(progress);
        }
    }

    private void setTitlePage() throws IOException {
        try (PdfPage page = newPage()) {
            Area area = printable();
            float down = area.height() * 0.22f;
            down += page.write(title, Style.TITLE, area.width() / 12, Align.MIDDLE, area.strip(down, down * 1.5f));
            page.rule(new Area(area.left() + area.width() * 0.4f, area.top() + down + 14, area.width() * 0.2f, 0));
            page.write(
                    WorksheetWords.puzzles(puzzles.size()), Style.REGULAR, 14, Align.MIDDLE, area.strip(down + 30, 24));
            Area rules = new Area(area.left() + area.width() * 0.1f, area.top(), area.width() * 0.8f, area.height());
            page.write(
                    SheetRuleWords.of(puzzles, signs),
                    Style.REGULAR,
                    10.5f,
                    Align.MIDDLE,
                    rules.between(area.height() * 0.74f, 0));
        }
    }

    private void setContents() throws IOException {
        if (sections.size() == 1) {
            return;
        }
        int linesToAPage = (int) (body().height() / CONTENTS_LINE);
        int number = document.getNumberOfPages() + pages(sections.size(), linesToAPage) + 1;
        for (int first = 0; first < sections.size(); first += linesToAPage) {
            try (PdfPage page = newPage(translated(PublishWords.CONTENTS))) {
                float down = 0;
                for (Section section : slice(sections, first, linesToAPage)) {
                    Area line = body().strip(down, CONTENTS_LINE);
                    page.write(section.name(), Style.REGULAR, 12, Align.START, withoutEnd(line, PAGE_NUMBER_ROOM));
                    page.write(String.valueOf(number), Style.REGULAR, 12, Align.END, line);
                    number += pages(section.puzzles().size(), perPage(section));
                    down += CONTENTS_LINE;
                }
            }
        }
    }

    private byte[] setSections(IntConsumer progress) throws IOException {
        PDDocumentOutline bookmarks = new PDDocumentOutline();
        document.getDocumentCatalog().setDocumentOutline(bookmarks);
        for (Section section : sections) {
            int firstPage = document.getNumberOfPages();
            int perPage = perPage(section);
            Slots slots = slots(section, perPage);
            for (int first = 0; first < section.puzzles().size(); first += perPage) {
                try (PdfPage page = newPage(isKey ? WorksheetWords.keyTitle(section.name()) : section.name())) {
                    int place = 0;
                    for (Verdict.Proved proved : slice(section.puzzles(), first, perPage)) {
                        setBoard(page, proved, slots.at(place++, body()));
                        progress.accept(boardsSet);
                    }
                }
            }
            PDOutlineItem bookmark = new PDOutlineItem();
            bookmark.setTitle(section.name());
            bookmark.setDestination(document.getPage(firstPage));
            bookmarks.addLast(bookmark);
        }
        return Documents.bytes(document);
    }

    private void setBoard(PdfPage page, Verdict.Proved proved, Area slot) throws IOException {
        Picture picture = Picture.of(proved.puzzle(), signs);
        if (isKey) {
            picture.view().entries(proved.answer());
        }
        String name = WorksheetWords.puzzle(++boardsSet);
        Area caption = slot.strip(2, Slots.CAPTION - 2);
        float size = Math.max(LEAST_TYPE, Math.min(10.5f, slot.width() / 14));
        page.write(name, Style.BOLD, size, Align.START, caption);
        page.write(DealWords.level(proved.puzzle(), proved.level()), Style.REGULAR, size, Align.END, caption);
        // Where even a whole page is too small for its labels, an answer goes without them.
        boolean labelled = !isKey || slot.width() >= legibleWidth(picture);
        page.draw(labelled ? picture : withoutLabels(proved), slot.between(Slots.CAPTION, 0));
    }

    private static Picture withoutLabels(Verdict.Proved proved) {
        Puzzle puzzle = proved.puzzle();
        List<Figure.Shape> cages = puzzle.cages().stream()
                .map(cage -> new Figure.Shape(cage.cells(), ""))
                .toList();
        BoardLayout layout = new BoardLayout(new Figure(puzzle.size(), cages, List.of()), puzzle.values());
        return new Picture(new BoardView(layout, puzzle.givens()).entries(proved.answer()));
    }

    /** The width, in points, at which a picture's smallest label is set in the least type. */
    private static float legibleWidth(Picture picture) {
        BoardLayout layout = picture.view().layout();
        IntStream cages = IntStream.range(0, layout.size() * layout.size())
                .flatMap(cell -> layout.label(cell).stream().mapToInt(BoardLayout.Label::fontSize));
        IntStream seals = layout.figure().seals().stream().mapToInt(seal -> layout.sealFontSize(seal.label()));
        return LEAST_TYPE * picture.width() / IntStream.concat(cages, seals).reduce(layout.digitFontSize(), Math::min);
    }

    private PdfPage newPage() throws IOException {
        return new PdfPage(
                document, fonts, design.paper().width(), design.paper().height());
    }

    /** With a heading, and at the foot the title and, on the outer side, the page's number. */
    private PdfPage newPage(String heading) throws IOException {
        PdfPage page = newPage();
        Area area = printable();
        page.write(heading, Style.TITLE, 15, Align.START, area.strip(0, HEAD - 11));
        page.rule(area.strip(HEAD - 10, 0));
        Area foot = area.strip(area.height() - FOOT / 2, FOOT / 2);
        Area middle = new Area(foot.left() + PAGE_NUMBER_ROOM, foot.top(), foot.width() - 2 * PAGE_NUMBER_ROOM, FOOT);
        page.write(title, Style.REGULAR, 8, Align.MIDDLE, middle);
        int number = document.getNumberOfPages();
        page.write(String.valueOf(number), Style.BOLD, 8, number % 2 == 1 ? Align.END : Align.START, foot);
        return page;
    }

    /** Within the margins of the last page. An odd page has the spine on the side where reading starts. */
    private Area printable() {
        Paper paper = design.paper();
        float binding = design.binding() * Paper.MILLIMETRE;
        boolean spineOnLeft = (document.getNumberOfPages() % 2 == 1) != PdfPage.isRightToLeft();
        return new Area(
                paper.margin() + (spineOnLeft ? binding : 0),
                paper.margin(),
                paper.width() - 2 * paper.margin() - binding,
                paper.height() - 2 * paper.margin());
    }

    private Area body() {
        return printable().between(HEAD, FOOT);
    }

    private int perPage(Section section) {
        if (isKey) {
            double width = section.puzzles().stream()
                    .mapToDouble(proved -> legibleWidth(Picture.of(proved.puzzle(), design.signs())))
                    .max()
                    .orElseThrow();
            return IntStream.of(12, 9, 6, 4, 2)
                    .filter(count -> slots(section, count).side(body()) >= width)
                    .findFirst()
                    .orElse(1);
        }
        return design.perPage()
                .orElseGet(() -> IntStream.of(6, 4, 2)
                        .filter(count -> cell(section, count) >= CELL_TO_WRITE)
                        .findFirst()
                        .orElse(1));
    }

    /** The side of the section's smallest cells, in millimetres. */
    private float cell(Section section, int perPage) {
        int size = section.puzzles().stream()
                .mapToInt(proved -> proved.puzzle().size())
                .max()
                .orElseThrow();
        return slots(section, perPage).side(body()) / size / Paper.MILLIMETRE;
    }

    private Slots slots(Section section, int perPage) {
        double tallness = isKey
                ? 1
                : section.puzzles().stream()
                        .map(proved -> Picture.of(proved.puzzle(), design.signs()))
                        .mapToDouble(picture -> picture.height() / (double) picture.width())
                        .max()
                        .orElseThrow();
        return Slots.best(perPage, (float) tallness, body());
    }

    private static Area withoutEnd(Area line, float room) {
        return new Area(
                line.left() + (PdfPage.isRightToLeft() ? room : 0), line.top(), line.width() - room, line.height());
    }

    private static <T> List<T> slice(List<T> all, int first, int most) {
        return all.subList(first, Math.min(all.size(), first + most));
    }

    private static int pages(int count, int perPage) {
        return (count + perPage - 1) / perPage;
    }
}
