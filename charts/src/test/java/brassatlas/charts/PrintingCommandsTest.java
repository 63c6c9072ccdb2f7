package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class PrintingCommandsTest {
    private static final String KEEN = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1\n";
    private static final String KEEN_ANSWER = "2134341212434321";
    private static final String MATHRAX = "5:p3h,dA6S0dA4aS1c\n";
    private static final String MARKUP = "</title><b>Łódź & (x) \\";

    @TempDir
    Path folder;

    @Test
    void aPictureKeepsItsTitleAsTextAndHoldsTheAnswerOnlyWhenAsked() throws Exception {
        Run.withInput(KEEN, "render", "--out", file("a.svg"), "--title", MARKUP, "-");
        Run.withInput(KEEN, "render", "--out", file("b.pdf"), "--answer", "-");

        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("a.svg").toFile());
        assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(MARKUP);
        assertThat(svg.getElementsByTagName("text").getLength()).isEqualTo(8);
        assertThat(pages("b.pdf").get(0).replaceAll("\\s", "")).startsWith(KEEN_ANSWER);
    }

    @Test
    void aPictureOfOtherNumbersListsThem() throws IOException {
        String code = Run.of("generate --game calcudoku --size 4 --level easy --values primes --seed 1".split(" "))
                .out();
        Run.withInput(code, "render", "--out", file("a.svg"), "-");
        Run.withInput(code, "render", "--out", file("a.png"), "-");

        assertThat(folder.resolve("a.svg")).content().contains("2, 3, 5");
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getHeight()).isGreaterThan(1800);
    }

    @Test
    void theToolEmbedsTheSitesOwnFont() {
        assertThat(Path.of("src/main/resources/fonts/inter.woff2"))
                .hasSameBinaryContentAs(Path.of("../assets/fonts/inter.woff2"));
    }

    @Test
    void aBookHasATitleContentsAndSectionsAndOnlyItsKeyHasAnswers() throws IOException {
        Files.writeString(folder.resolve("two.txt"), MATHRAX.repeat(2));

        Run run = book(
                KEEN.repeat(5), "--answers", file("key.pdf"), "--title", MARKUP, "--per-page", "4", file("two.txt"));

        assertThat(run.exitCode()).as(run.err()).isZero();
        List<String> pages = pages("book.pdf");
        assertThat(pages).hasSize(5);
        assertThat(pages.get(0).replaceAll("\\s", "")).contains(MARKUP.replace(" ", ""), "7puzzles");
        assertThat(pages.get(1)).containsPattern("Mathrax 3\\s+4×4 \\w+ Calcudoku 4");
        assertThat(pages.get(4)).contains("Puzzle 7").doesNotContain("Puzzle 6");
        assertThat(String.join("", pages).replaceAll("\\s", "")).doesNotContain(KEEN_ANSWER);
        assertThat(String.join("", pages("key.pdf")).replaceAll("\\s", ""))
                .contains(KEEN_ANSWER, "Puzzle7", MARKUP.replace(" ", ""));
        try (PDDocument document = Loader.loadPDF(folder.resolve("book.pdf").toFile())) {
            for (PDPage page : document.getPages()) {
                for (COSName name : page.getResources().getFontNames()) {
                    assertThat(page.getResources().getFont(name).isEmbedded()).isTrue();
                }
            }
        }
    }

    @Test
    void noTypeInAKeyIsUnderSevenPointsOnAnyPaper() throws IOException {
        List<String> sections = new ArrayList<>();
        for (String kind :
                List.of("calcudoku 3", "calcudoku 6", "calcudoku 9", "calcudoku 12", "mathrax 9", "sealed 6")) {
            String call = "generate --level easy --seed 1 --count 2 --game " + kind.replace(" ", " --size ");
            sections.add(Files.writeString(
                            folder.resolve(kind), Run.of(call.split(" ")).out())
                    .toString());
        }
        for (String paper : List.of("a4", "letter", "a5", "6x9", "a5 --binding 30")) {
            List<String> options = new ArrayList<>(List.of(("--paper " + paper).split(" ")));
            options.addAll(List.of("--answers", file("key.pdf")));
            options.addAll(sections);
            assertThat(book(KEEN, options.toArray(String[]::new)).exitCode()).isZero();
            List<Float> sizes = new ArrayList<>();
            try (PDDocument document = Loader.loadPDF(folder.resolve("key.pdf").toFile())) {
                new PDFTextStripper() {
                    @Override
                    protected void processTextPosition(TextPosition letter) {
                        sizes.add(letter.getTextMatrix().getScalingFactorY());
                    }
                }.getText(document);
            }
            assertThat(Collections.min(sizes)).as(paper).isGreaterThan(6.999f);
        }
    }

    @Test
    void theMarginIsWiderAtTheSpine() throws IOException {
        book(KEEN.repeat(2), "--per-page", "1", "--binding", "20");

        List<Float> headings = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(folder.resolve("book.pdf").toFile())) {
            new PDFTextStripper() {
                @Override
                protected void writeString(String text, List<TextPosition> positions) {
                    if (text.startsWith("4×4")) {
                        headings.add(positions.get(0).getX() * 25.4f / 72);
                    }
                }
            }.getText(document);
        }
        assertThat(headings.get(1) - headings.get(0)).isCloseTo(20, within(0.1f));
    }

    @Test
    void paperAndWordsFollowTheLanguage() throws IOException {
        assertThat(width("--language", "en-US")).isEqualTo(612);
        assertThat(width("--paper", "6x9")).isEqualTo(432);
        assertThat(width("--language", "de")).isEqualTo(595);
        assertThat(pages("book.pdf").get(1)).contains("8·", "2:").doesNotContain("Easy");
    }

    @Test
    void aBeginnersPuzzleIsCalledSoInABook() throws IOException {
        book("1c4G8000QNK5zz0Kpx\n");

        assertThat(String.join("", pages("book.pdf"))).contains("Beginner").doesNotContain("Easy");
    }

    @Test
    void whatCannotBePrintedIsNamedAndTheOldBookStays() throws IOException {
        Files.writeString(folder.resolve("book.pdf"), "old");

        assertThat(book(KEEN + "4:zz\n" + KEEN).err()).contains("standard input:2", "1 of 3");
        assertThat(book(KEEN, "--title", "a\u0378").err()).contains("U+0378", "--font");
        assertThat(book(KEEN, "--title", "हिन्दी").err()).contains("Devanagari");
        assertThat(book(KEEN, "--font", file("book.pdf")).err()).contains("cannot be used");
        assertThat(book(KEEN, "--answers", file("./book.pdf")).exitCode()).isEqualTo(Exit.WRONG_CALL);
        assertThat(book(KEEN, "--per-page", "0").exitCode()).isEqualTo(Exit.WRONG_CALL);
        assertThat(folder.resolve("book.pdf")).hasContent("old");
    }

    private int width(String... options) throws IOException {
        book(KEEN, options);
        try (PDDocument document = Loader.loadPDF(folder.resolve("book.pdf").toFile())) {
            return Math.round(document.getPage(0).getMediaBox().getWidth());
        }
    }

    private Run book(String input, String... options) {
        return Run.withInput(
                input,
                Stream.of(List.of("book", "--out", file("book.pdf")), List.of(options), List.of("-"))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }

    private List<String> pages(String name) throws IOException {
        try (PDDocument document = Loader.loadPDF(folder.resolve(name).toFile())) {
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setPageEnd("\f");
            return stripper.getText(document).transform(text -> List.of(text.split("\f")));
        }
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
