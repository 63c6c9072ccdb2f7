package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Puzzles as spreadsheets, chats and mail deliver them. */
class PastedTextTest {
    private static final String MATHRAX_SHEET = ",,,,\n,,,1,\n,,,,\n,,,,\n,,,,\n4+,,,,\n,,3-,,\n,3-,,,\n,,,,\n";

    static List<Path> cases() throws IOException, URISyntaxException {
        try (Stream<Path> files =
                Files.list(Path.of(PastedTextTest.class.getResource("pasted").toURI()))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachCaseReadsAsItsPuzzles(Path file) throws IOException {
        String text = Files.readString(file);
        String name = file.getFileName().toString();
        List<String> expected = switch (name.substring(0, name.indexOf('-'))) {
            case "cages" -> List.of(Examples.CALCUDOKU_GRIDS);
            case "lettered" -> List.of(Examples.LETTERED);
            default -> text.contains("5:p3h") ? List.of(Examples.KEEN, Examples.MATHRAX_ID) : List.of(Examples.KEEN);
        };
        for (String spelling : List.of(
                text,
                text.replace("\n", "\r\n") + "\r\n",
                "From the club\n\n" + text,
                "25/12/2026\n" + text + "\nby A B")) {
            assertReads(spelling, expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"0,0,0", "1,0,0", "0,1,1", "1,1,1", "2,3,2"})
    void cagesAreFoundAmongMarginsAndGaps(int left, int top, int gap) {
        List<String> rows = new ArrayList<>(Examples.CALCUDOKU_GRIDS
                .replace(".", "")
                .replace(' ', ',')
                .lines()
                .skip(1)
                .toList());
        List<String> beside = new ArrayList<>();
        for (int row = 0; row < 4; row++) {
            beside.add(rows.get(row) + ",".repeat(gap + 1) + rows.get(row + 4));
        }
        rows.addAll(4, Collections.nCopies(gap, ",,,"));
        for (List<String> grids : List.of(rows, beside)) {
            StringBuilder sheet = new StringBuilder(",,,\n".repeat(top));
            grids.forEach(row -> sheet.append(",".repeat(left)).append(row).append('\n'));
            for (String separator : List.of(",", ";", "\t")) {
                assertReads(sheet.toString().replace(",", separator), List.of(Examples.CALCUDOKU_GRIDS));
                assertReads(("4,4\n" + sheet).replace(",", separator), List.of(Examples.CALCUDOKU_GRIDS));
            }
        }
    }

    @Test
    void aMathraxIsFoundAmongTrimmedRowsAndCaptions() {
        Reading trimmed =
                Examples.READER.read(MATHRAX_SHEET.replaceAll(",+\n", "\n").replace(',', '\t'));
        assertThat(((Refusal) trimmed).readings()).contains(Examples.read(Examples.MATHRAX_GRIDS));
        String captioned = "Givens\n" + MATHRAX_SHEET.replace("4+", "Seals,,,,\n4+");
        assertReads(captioned, List.of(Examples.MATHRAX_GRIDS));
        assertThat(Examples.READER.read(MATHRAX_SHEET.replace("1", "one"))).isInstanceOf(Refusal.class);
    }

    @Test
    void aLoneGivenInTheFirstRowIsNoSizeLineAndAnEmptySheetNoPuzzle() {
        Puzzle puzzle = Examples.read("3,,\n,,\n,,\n4+,,\n,,");
        assertThat(puzzle.givens()).hasToString("300000000");
        assertThat(Examples.READER.read((",".repeat(50) + "\n").repeat(50))).isEqualTo(Refusal.of(Refusal.Cause.EMPTY));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "25/12/2026, 10:31 - Ann Lee: AABB~CCDD~3412~4123~25/12/2026, 10:32 - Ann Lee: A: 3+, B: 1-, C: 6x, D: 4/",
                "[10:31 AM] Ann: A A B B~C C D D~3 4 1 2~4 1 2 3~[10:31 AM] Ann: A=3+ B=1- C=6x D=4/",
                "> AABB~> CCDD~> 3412~> 4123~> A → 3+~> B → 1-~> C -> 6\\*~> D) 4/",
                "AABB  A: 3+~CCDD  B: 1-~3412  C: 6x~4123  D: 4/",
                "A A B B   3+~C C D D   1-~3 4 1 2   6x~4 1 2 3   4/",
                "A,A,B,B,,A,3+~C,C,D,D,,B,1-~E,4,1,2,,C,6*~4,1,2,3,,D,4/~,,,,,E,3",
                "AABB~CCDD~E412~4123~A – 3+, B – 1-, C – 6x, D – 4/, E – 3",
                "┌───┬───┐~│A A│B B│~│C C│D D│~│3 4│1 2│~│4 1│2 3│~└───┴───┘~A:3+ B:1- C:·6 D:4/",
            })
    void aLetteredGridIsFoundInChatsAndBesideItsClues(String lines) {
        assertReads(lines.replace('~', '\n'), List.of(Examples.LETTERED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "On Monday at 10:30, Ann wrote:~> %s~Day 4: easy, I thought~> %s~Bye",
                "no;id;level~1;%s;3~2;%s;4",
                "1,%s,%s,easy",
                "Easy:~%s~Hard:~%s",
                "| 1 | %s | 12 |~| 2 | %s | 13 |",
            })
    void idsAreFoundAmongOtherLinesAndColumns(String frame) {
        String text = frame.replace('~', '\n').formatted(Examples.KEEN, Examples.MATHRAX_ID);
        assertReads(text, List.of(Examples.KEEN, Examples.MATHRAX_ID));
    }

    @Test
    void aMangledCodeIsReportedEvenInALetter() {
        assertThat(Examples.READER.readAll("Hello\nm50800220BAI0g2l\n" + Examples.KEEN + "\nBye"))
                .extracting(entry -> entry.reading() instanceof Refusal)
                .containsExactly(true, false);
    }

    @Test
    void aRefusalNamesTheLineWithTwoEqualGivens() {
        Puzzle twice = Examples.read("- 2 -\n- - -\n- 2 -\n4+ -\n- -");
        assertThat(ReadingWords.unplayable(Verdict.Unplayable.NO_ANSWER, twice))
                .isEqualTo("This puzzle has no answer: 2 is given twice in column 2.");
    }

    private static void assertReads(String text, List<String> expected) {
        assertThat(Examples.READER.readAll(text))
                .as(text)
                .extracting(PuzzleReader.Entry::reading)
                .isEqualTo(expected.stream().map(Examples.READER::read).toList());
    }
}
