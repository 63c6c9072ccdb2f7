package brassatlas.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists of cages, names other than letters, several puzzles in a file, and files that are not what they should be. */
class TypedFormsTest {
    private static final String SMALL = "AAB\nC3B\nCDD\n";
    private static final String SMALL_CLUES = "A 3+\nB 3/\nC 6x\nD 1-\n";

    @ParameterizedTest
    @CsvSource({
        "cage-list-a1.txt, 3412412323411234",
        "cage-list-numbers.txt, 3412412323411234",
        "numbered-cages.txt, 3412412323411234",
        "symbol-names.txt, 3412412323411234",
        "japanese-comma.txt, 1234234134124123",
        "arabic-digits.txt, 1234234134124123",
        "remarks-column.csv, 3124243112434312"
    })
    void eachFileIsReadToCluesThatItsAnswerMeets(String file, String answer) {
        Puzzle puzzle = Examples.read(Examples.file("typed/" + file));
        assertThat(puzzle.isSolvedBy(Grid.parse(4, answer))).isTrue();
        assertThat(puzzle.cages())
                .hasSizeGreaterThanOrEqualTo(4)
                .noneMatch(cage -> cage.operation() == Operation.HIDDEN);
    }

    @Property(tries = 600, seed = "9")
    void aListOfCagesSurvivesEverySpelling(@ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = RandomPuzzles.of(Game.CALCUDOKU, 4 + random.nextInt(6), false, random);
        int size = puzzle.size();
        int base = random.nextInt(2);
        IntFunction<String> cell = pick(
                random,
                List.of(
                        at -> "" + (at + base),
                        at -> "" + (char) ('A' + at % size) + (at / size + 1),
                        at -> "r" + (at / size + 1) + "c" + (at % size + 1),
                        at -> "(" + (at / size + base) + "," + (at % size + base) + ")",
                        at -> (at / size + base) + " " + (at % size + base),
                        at -> (at / size + base) + "" + (at % size + base)));
        String form = pick(
                random,
                List.of(
                        "T$ C",
                        "T $ C",
                        "$ T C",
                        "C T$",
                        "C $ T",
                        "$ C T",
                        "T$: C",
                        "C -> T$",
                        "- T$ C",
                        "Cage #: T$, cells C",
                        "#. C = T $"));
        List<String> signs = pick(
                random,
                List.of(
                        List.of("+", "-", "*", "/"),
                        List.of("+", "−", "x", "÷"),
                        List.of(" add ", " sub ", " mult ", " div "),
                        List.of(" Sum ", " Difference ", " Product ", " Quotient ")));
        String between = pick(random, List.of(" ", ",", ", ", "\t", "、"));
        StringBuilder text =
                new StringBuilder(pick(random, List.of("", size + "\n", "Monday\n" + size + "x" + size + "\n")));
        int number = 1;
        for (List<Integer> cells : Regions.of(puzzle).list()) {
            Cage cage = cells.size() > 1 ? (Cage) puzzle.cluesAt(cells.get(0)).get(0) : null;
            String listed = cells.stream().map(cell::apply).collect(Collectors.joining(between));
            text.append(form.replace("Cage", "cage")
                            .replace("C", "@")
                            .replace("#", "" + number++)
                            .replace("T", "" + (cage == null ? puzzle.givens().digit(cells.get(0)) : cage.target()))
                            .replace("$", cage == null ? "" : signs.get(Operation.ARITHMETIC.indexOf(cage.operation())))
                            .replace("@", listed))
                    .append('\n');
        }
        assertThat(Examples.read(text.toString())).as("%s", text).isEqualTo(puzzle);
    }

    @Property(tries = 200, seed = "10")
    void numbersMayNameTheCages(@ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = RandomPuzzles.of(Game.CALCUDOKU, 4 + random.nextInt(6), true, random);
        String form = pick(random, List.of("%d: %s\n", "%d %s\n", "%d=%s, ", "%d,%s\n", "Cage %d: %s\n"));
        String[] names = new String[puzzle.cellCount()];
        StringBuilder clues = new StringBuilder();
        int name = random.nextInt(2);
        for (List<Integer> cells : Regions.of(puzzle).list()) {
            Cage cage = cells.size() > 1 ? (Cage) puzzle.cluesAt(cells.get(0)).get(0) : null;
            for (int cell : cells) {
                names[cell] = name + (cell % puzzle.size() == puzzle.size() - 1 ? "\n" : " ");
            }
            clues.append(form.formatted(
                    name++,
                    cage == null
                            ? "" + puzzle.givens().digit(cells.get(0))
                            : "" + cage.target() + cage.operation().sign()));
        }
        assertThat(Examples.read(String.join("", names) + clues)).isEqualTo(puzzle);
    }

    @Test
    void severalLetteredPuzzlesAreReadInTurn() {
        String large = "AABB\nCCDD\n3412\n4123\n";
        for (String text : List.of(
                Examples.file("typed/two-lettered-puzzles.txt"),
                SMALL_CLUES + SMALL + "A 3+ B 1- C 6x D 4/\n" + large,
                "3+\n3/\n6x\n1-\n" + SMALL + "\n3+\n1-\n6x\n4/\n" + large,
                "3\n" + SMALL + "3+\n3/\n6x\n1-\n\n4\n" + large + "3+\n1-\n6x\n4/")) {
            assertThat(Examples.READER.readAll(text))
                    .as(text)
                    .map(entry -> ((Reading.Read) entry.reading()).puzzle())
                    .containsExactly(Examples.read(SMALL + SMALL_CLUES), Examples.read(Examples.LETTERED));
            assertThat(Examples.READER.read(text)).isEqualTo(Refusal.of(Cause.SEVERAL_PUZZLES));
        }
    }

    @Test
    void aLineOfValuesBelongsToTheGridBelowIt() {
        String fromZero = "Values: 0 1 2\nAAB\nCCB\nCDD\nA 1+\nB 2+\nC 5+\nD 1+\n";
        String fromOne = "AAB\nCCB\nCDD\n" + SMALL_CLUES;
        assertThat(Examples.READER.readAll(fromOne + fromZero))
                .map(PuzzleReader.Entry::reading)
                .containsExactly(Examples.READER.read(fromOne), Examples.READER.read(fromZero));
    }

    @Test
    void aListOfCagesMayComeFromASpreadsheet() {
        String sheet =
                "target,op,cells,note\n3.0,+,\"1,2\",seen\n3.0,/,\"3,6\",\n6.0,*,\"4,7\",\n3.0,=,5,seen\n1.0,-,\"8,9\",";
        assertThat(Examples.read(sheet)).isEqualTo(Examples.read(SMALL + SMALL_CLUES));
    }

    @Test
    void aFaultInOneOfSeveralPuzzlesNamesItsOwnLine() {
        assertThat(said(Examples.LETTERED + SMALL + "A 3+\nB 3/\nC: six\nD 1-"))
                .containsExactly("read", "Line 11: “C: six” cannot be read as a cage’s clue, such as 12× or A: 3+.");
    }

    @Test
    void theFirstCellThatASpreadsheetMangledIsNamed() {
        assertThat(said(Examples.file("typed/bad-cell-row-count.csv")))
                .singleElement()
                .asString()
                .startsWith("Line 3: “3E+00”");
    }

    @Test
    void jsonAndXmlGetOneMessage() {
        for (String text : List.of(
                Examples.file("typed/cages.json"),
                "[[1, 2],\n[3, 4]]",
                "<?xml version=\"1.0\"?>\n<p size=\"4:a,b\"/>\n<p size=\"4:a,c\"/>",
                "<puzzle>\n<cage>7+</cage>\n</puzzle>")) {
            assertThat(said(text)).singleElement().asString().startsWith("This is JSON or XML");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "89504E470D0A, PICTURE",
        "FFD8FFE000104A464946, PICTURE",
        "255044462D, PDF",
        "504B0304, DOCUMENT",
        "D0CF11E0A1B11AE1, DOCUMENT"
    })
    void aFileThatIsNoTextIsKnownOnceDecoded(String head, Cause cause) {
        assertThat(FileKind.notText(new String(HexFormat.of().parseHex(head), UTF_8)))
                .contains(Refusal.of(cause));
        assertThat(FileKind.notText(Examples.LETTERED)).isEmpty();
    }

    @Test
    void aSignThatWasLostInDecodingIsBlamedOnTheEncoding() {
        List<String> texts = new ArrayList<>();
        for (String text : List.of(
                SMALL + SMALL_CLUES.replace("x", "×"),
                SMALL + "3+\n3÷\n×6\n1-",
                Examples.CALCUDOKU_GRIDS.replace("/", "÷"),
                Examples.CALCUDOKU_GRIDS.replace(" ", "\u00A0"),
                Examples.file("sheets/mathrax-plain.csv").replace("/", "÷"),
                Examples.file("typed/cage-list-a1.txt").replace("*", "×"))) {
            texts.add(new String(text.getBytes(ISO_8859_1), UTF_8));
        }
        texts.add(new String(Examples.LETTERED.getBytes(UTF_16LE), UTF_8));
        assertThat(texts)
                .allSatisfy(text ->
                        assertThat(said(text)).singleElement().asString().contains("Save it as UTF-8"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Énigme nº 3\n", "Rätsel für Montag,,,\n", "Été,,,\n"})
    void aTitleThatWasLostInDecodingDoesNoHarm(String typed) {
        String title = new String(typed.getBytes(ISO_8859_1), UTF_8);
        for (String text : List.of(
                Examples.LETTERED,
                Examples.CALCUDOKU_GRIDS,
                Examples.file("sheets/mathrax-plain.csv"),
                Examples.file("typed/cage-list-a1.txt"))) {
            assertThat(Examples.read(title + text)).isEqualTo(Examples.read(text));
        }
        assertThat(said(title + SMALL + "A 3+\nB 3/\nC 6x")).containsExactly("Row 3, column 2: cage D has no clue.");
    }

    private static List<String> said(String text) {
        return Examples.READER.readAll(text).stream()
                .map(entry -> entry.reading() instanceof Refusal refusal ? ReadingWords.refusal(refusal) : "read")
                .toList();
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
