package brassatlas.charts.press;

import static brassatlas.text.Message.translated;

import brassatlas.charts.press.Fonts.Style;
import brassatlas.charts.press.PdfPage.Align;
import brassatlas.drawing.Picture;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.PublishWords;
import brassatlas.text.PuzzleWords;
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

    /** The least side of a cell, in millimetres: to write notes in, to read an answer in, and to tell ÷ from +. */
    private static final float CELL_TO_WRITE = 11.5f;

    private static final float CELL_TO_READ = 5;
    private static final float CELL_FOR_OBELUS = 8.5f;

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
        try (PdfPage leaf = newLeaf()) {
            Area page = printable();
            float down = page.height() * 0.22f;
            down += leaf.write(title, Style.TITLE, page.width() / 12, Align.MIDDLE, page.strip(down, down * 1.5f));
            leaf.rule(new Area(page.left() + page.width() * 0.4f, page.top() + down + 14, page.width() * 0.2f, 0));
            leaf.write(
                    WorksheetWords.puzzles(puzzles.size()), Style.REGULAR, 14, Align.MIDDLE, page.strip(down + 30, 24));
            Area rules = new Area(page.left() + page.width() * 0.1f, page.top(), page.width() * 0.8f, page.height());
            leaf.write(
                    WorksheetWords.rules(puzzles, signs),
                    Style.REGULAR,
                    10.5f,
                    Align.MIDDLE,
                    rules.between(page.height() * 0.74f, 0));
        }
    }

    private void setContents() throws IOException {
        if (sections.size() == 1) {
            return;
        }
        int linesToAPage = (int) (body().height() / CONTENTS_LINE);
        int number = document.getNumberOfPages() + pages(sections.size(), linesToAPage) + 1;
        for (int first = 0; first < sections.size(); first += linesToAPage) {
            try (PdfPage leaf = newLeaf(translated(PublishWords.CONTENTS))) {
                float down = 0;
                for (Section section : slice(sections, first, linesToAPage)) {
                    Area line = body().strip(down, CONTENTS_LINE);
                    leaf.write(section.name(), Style.REGULAR, 12, Align.START, withoutEnd(line, PAGE_NUMBER_ROOM));
                    leaf.write(String.valueOf(number), Style.REGULAR, 12, Align.END, line);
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
                try (PdfPage leaf = newLeaf(isKey ? WorksheetWords.keyTitle(section.name()) : section.name())) {
                    int place = 0;
                    for (Verdict.Proved proved : slice(section.puzzles(), first, perPage)) {
                        setBoard(leaf, proved, slots.at(place++, body()));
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

    private void setBoard(PdfPage leaf, Verdict.Proved proved, Area slot) throws IOException {
        Picture picture = Picture.of(proved.puzzle(), signs);
        if (isKey) {
            picture.view().entries(proved.answer());
        }
        String name = WorksheetWords.puzzle(++boardsSet);
        Area caption = slot.strip(2, Slots.CAPTION - 2);
        float size = Math.min(10.5f, slot.width() / 14);
        leaf.write(name, Style.BOLD, size, Align.START, caption);
        leaf.write(PuzzleWords.level(proved.level()), Style.REGULAR, size, Align.END, caption);
        leaf.draw(picture, slot.between(Slots.CAPTION, 0));
    }

    private PdfPage newLeaf() throws IOException {
        return new PdfPage(
                document, fonts, design.paper().width(), design.paper().height());
    }

    /** With a heading, and at the foot the title and, on the outer side, the page's number. */
    private PdfPage newLeaf(String heading) throws IOException {
        PdfPage leaf = newLeaf();
        Area page = printable();
        leaf.write(heading, Style.TITLE, 15, Align.START, page.strip(0, HEAD - 11));
        leaf.rule(page.strip(HEAD - 10, 0));
        Area foot = page.strip(page.height() - FOOT / 2, FOOT / 2);
        Area middle = new Area(foot.left() + PAGE_NUMBER_ROOM, foot.top(), foot.width() - 2 * PAGE_NUMBER_ROOM, FOOT);
        leaf.write(title, Style.REGULAR, 8, Align.MIDDLE, middle);
        int number = document.getNumberOfPages();
        leaf.write(String.valueOf(number), Style.BOLD, 8, number % 2 == 1 ? Align.END : Align.START, foot);
        return leaf;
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
        if (!isKey && design.perPage().isPresent()) {
            return design.perPage().getAsInt();
        }
        return (isKey ? IntStream.of(12, 6, 4, 2) : IntStream.of(6, 4, 2))
                .filter(count -> cell(section, count) >= (isKey ? CELL_TO_READ : CELL_TO_WRITE))
                .findFirst()
                .orElse(1);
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
