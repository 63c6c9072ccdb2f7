package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.text.PuzzleWords;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleReaderTest {
    private static final String GRID = "AABB\nCCDD\n3412\n4123\n";
    private static final String CLUES = "A: 3+, B: 1-, C: 6*, D: 4/";

    @ParameterizedTest
    @CsvSource({
        "0, 2134341212434321",
        "1, 3145212543452315312424315",
        "2, 1234234134124123",
        "4, 1234523514354214125354132"
    })
    void eachFormIsReadToCluesThatItsAnswerMeets(int example, String answer) {
        Puzzle puzzle = Examples.read(Examples.ALL.get(example));
        assertThat(puzzle.isSolvedBy(Grid.parse(puzzle.size(), answer))).isTrue();
        assertThat(puzzle.clues()).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void twoGridsGiveCagesAndGivens() {
        Puzzle puzzle = Examples.read(Examples.CALCUDOKU_GRIDS);
        assertThat(puzzle.cages()).hasSize(7).contains(Cage.standard(Operation.MULTIPLY, 24, List.of(0, 4, 5)));
        assertThat(puzzle.givens()).hasToString("0000000000030000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                GRID + CLUES,
                CLUES + "\n\n" + GRID,
                "4\n" + GRID + "3+\n1-\n6x\n4:",
                "4x4\n3+\n1-\n6X\n4/\n" + GRID,
                "4\n+3\n-1\nx6\n:4\n" + GRID,
                "4 4\n" + GRID + "3+, 1-, 6*, 4/",
                "4 × 4\n" + GRID + "3 +\n1 –\n6 x\n÷ 4",
                "Easy\n" + GRID + CLUES,
                "Puzzle 12: a gentle one\nSize: 4\n\n" + GRID + "\nClues:\nA=3+\nB=1-\nC=6x\nD=4:\nGood luck!",
                "A 4x4 for Monday\n" + GRID + "Clues: A = +3 B = −1 C = x 6 D = : 4.",
                GRID + "a:3+;b:1-;c:6x;d::4",
                GRID + "A 3+\nB 1-\nC 6 x\nD 4/",
                GRID + "- Cage A: 3+\n- Cage B: 1-\n- Cage C: 6×\n- Cage D: 4÷",
                "aAbb\nccDd\n3412\n4123\n" + CLUES,
                "A,A,B,B\r\nC,C,D,D\r\n3,4,1,2\r\n4,1,2,3\r\n,,,\r\nA,3+,,\r\nB,1-,,\r\nC,6*,,\r\nD,4/,,",
                "\"A\";\"A\";\"B\";\"B\"\rC;C;D;D\r3;4;1;2\r4;1;2;3\r" + CLUES,
                "\uFEFFA\tA\tB\tB\n\nC\u00A0C\u00A0D\u00A0D\n\n3 4 1 2\n\n4 1 2 3\n\n" + CLUES,
                "|A|A|B|B|\n|---|---|---|---|\n|C|C|D|D|\n|3|4|1|2|\n|4|1|2|3|\n" + CLUES,
                "AA AA AB AB\nX X x x\n3 4 1 2\n4 1 2 3\nAA: 3+ AB: 1- X: 6 x x: 4/",
                "WWXX\nYYZZ\n3412\n4123\nW: 3+ X: 1- Y: 6x Z: 4/",
                "AABB\nCCDD\nE412\n4123\n" + CLUES + " E: 3",
                "AABB\nCCaa\n3412\n4123\n3+\n1-\n6*\n4/",
                "ＡＡＢＢ\nＣＣＤＤ\n３４１２\n４１２３\nＡ：３＋，Ｂ：１－，Ｃ：６＊，Ｄ：４／",
            })
    void aLetteredGridIsReadAsPeopleTypeIt(String text) {
        assertThat(Examples.read(text)).isEqualTo(Examples.read(Examples.LETTERED));
    }

    @Test
    void aLeadingNumberIsAClueWhereTheCagesNeedIt() {
        Puzzle puzzle = Examples.read("4\n6+\nABBB\n1234\n2341\n3412");
        assertThat(puzzle.givens().digit(0)).isEqualTo(4);
        assertThat(puzzle.cages()).containsExactly(Cage.standard(Operation.ADD, 6, List.of(1, 2, 3)));
    }

    @Test
    void aBareTargetHidesItsOperationEvenBeforeACageNamedX() {
        Puzzle puzzle = Examples.read("WWXX\n2341\n3412\n4123\nW: 3 X: 12");
        assertThat(puzzle.cages()).extracting(Cage::operation).containsExactly(Operation.HIDDEN, Operation.HIDDEN);
    }

    @Test
    void zeroIsABlankButZeroWithASignIsASeal() {
        Puzzle puzzle = Examples.read("0 0 0\n0 2 0\n0 0 0\n0- 0\no e");
        assertThat(puzzle.seals())
                .containsExactly(
                        Seal.at(3, 0, Operation.SUBTRACT, 0),
                        Seal.at(3, 3, Operation.ODD, 0),
                        Seal.at(3, 4, Operation.EVEN, 0));
    }

    @Property(tries = 300, seed = "4")
    void twoGridsSurviveEverySpelling(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.any(seed);
        assertThat(Examples.read(TwoGridsWriter.write(puzzle))).isEqualTo(puzzle);
        Random random = new Random(seed);
        String separator = pick(random, " ", "\t", ",", ";", ", ", "\u00A0", "   ");
        String blank = separator.length() == 1 && "\t,;".contains(separator)
                ? pick(random, "", ".")
                : pick(random, "-", ".", "0");
        String lineEnd = blank.isEmpty() ? "\r\n" : pick(random, "\n", "\r\n", "\r", "\n\n");
        String size = "" + puzzle.size();
        String text = TwoGridsWriter.write(puzzle)
                .substring("N N\n".length())
                .replaceAll("(?<![0-9])-", blank)
                .replaceAll("([0-9]+)([-+*/])", pick(random, "$1$2", "$2$1"))
                .replace("*", pick(random, "*", "x", "X", "×"))
                .replace("/", pick(random, "/", ":", "÷"))
                .replace("-", pick(random, "-", "−", "–"))
                .replace("O", pick(random, "O", "o"))
                .replace(" ", separator)
                .replace("\n", lineEnd);
        String title = pick(random, "", "Puzzle\n", "No. 17 of 2026\n\n", "Mathrax 5 - easy\n");
        String sizeLine = pick(random, "", size + "\n", size + "x" + size + "\n", size + separator + size + "\n");
        assertThat(Examples.read(title + sizeLine + text)).isEqualTo(puzzle);
    }

    @Property(tries = 300, seed = "8")
    void twoGridsHoldTheWiderFamily(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.wider(seed);
        String text = TwoGridsWriter.write(puzzle);
        assertThat(Examples.read(text)).isEqualTo(puzzle);
        assertThat(Examples.read(text.replace('-', '−').replace(' ', '\t'))).isEqualTo(puzzle);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Values: -2 -1 0", "Numbers −2 to 0", "values = negative", "Digits: {-2, -1, 0}"})
    void aLetteredGridMayHaveNegativeNumbers(String values) {
        Puzzle puzzle = Examples.read(values + "\nA A 0\nB B C\n-1 D C\nA: (−3)+, B: 2-, C: -1×, D: -2");
        assertThat(puzzle.givens()).hasToString("003000210");
        assertThat(puzzle.cages()).map(PuzzleWords::label).containsExactly("(−3)+", "2−", "(−1)×");
    }

    @Test
    void aMinusMayTakeThreeCells() {
        Puzzle puzzle = Examples.read("12\nA A A\nB B 1\n3 C C\nA: 0-, B: 6x, C: 3+");
        assertThat(puzzle.isSolvedBy(Grid.parse(3, "123231312"))).isTrue();
    }

    @Property(tries = 500, seed = "6")
    void letteredGridsSurviveEverySpelling(@ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = RandomPuzzles.of(Game.CALCUDOKU, 3 + random.nextInt(7), true, random);
        String separator = pick(random, "", " ", "\t", ",", "; ");
        String form = pick(random, "%s: %s\n", "%s=%s, ", "%s:%s ", "%s = %s; ", "%2$s\n");
        String[] cells = puzzle.givens().toString().split("");
        StringBuilder clues = new StringBuilder();
        for (int i = 0; i < puzzle.cages().size(); i++) {
            Cage cage = puzzle.cages().get(i);
            String name = i < 26
                    ? "" + (char) ('A' + i)
                    : (separator.isEmpty() ? "" + (char) ('a' + i - 26) : "A" + (char) ('A' + i - 26));
            cage.cells().forEach(cell -> cells[cell] = name);
            String sign = PuzzleWords.sign(cage.operation())
                    .replace("?", "")
                    .replace("×", pick(random, "x", "X", "*"))
                    .replace("÷", pick(random, "/", ":"));
            clues.append(form.formatted(name, random.nextBoolean() ? sign + cage.target() : cage.target() + sign));
        }
        StringBuilder grid = new StringBuilder();
        for (int row = 0; row < puzzle.size(); row++) {
            grid.append(String.join(
                            separator, Arrays.copyOfRange(cells, row * puzzle.size(), (row + 1) * puzzle.size())))
                    .append('\n');
        }
        String heading = pick(random, "", "KenKen\n", "Puzzle 7\n", "Easy\n", "Day 3: a hard one\n")
                + pick(random, "", puzzle.size() + "\n", puzzle.size() + "x" + puzzle.size() + "\n");
        assertThat(Examples.read(heading + (random.nextBoolean() ? grid + "" + clues : clues + "\n" + grid)))
                .isEqualTo(puzzle);
    }

    @Property(tries = 200, seed = "5")
    void aKeenIdReadsBackAsItsPuzzle(@ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = RandomPuzzles.of(Game.CALCUDOKU, 3 + random.nextInt(7), false, random);
        assertThat(Examples.read(KeenId.write(puzzle).orElseThrow())).isEqualTo(puzzle);
    }

    @Test
    void aKeenIdIsWrittenAsKeenWritesItOrNotAtAll() {
        assertThat(KeenId.write(Examples.read(Examples.KEEN))).contains(Examples.KEEN);
        assertThat(KeenId.write(Examples.read(Examples.MATHRAX_ID))).isEmpty();
        assertThat(KeenId.write(Examples.read(GRID + "3\n1-\n6*\n4/"))).isEmpty();
        assertThat(KeenId.write(Examples.read("AAAAAA\n".repeat(6) + "126+"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  %s. ",
                "https://example.org:8080/a/#/play/%s",
                "http://127.0.0.1:8080/#/play/%s?from=chat",
                "<%s>",
                "Try this at 10:30, it is good: %s. Enjoy!",
                "Game ID: %s\n",
                "Hello,\n\n%s\n\nBye"
            })
    void codesAndIdsAreFoundInLinksAndSentences(String frame) {
        for (String id : List.of(Examples.KEEN, Examples.MATHRAX_ID, PuzzleCode.write(Examples.read(Examples.KEEN)))) {
            String encoded = id.replace(":", "%3A").replace(",", "%2c");
            for (String spelling : List.of(id, encoded, encoded.replace("%", "%25"), id.replace(",", " , "))) {
                assertThat(Examples.read(frame.replace("%s", spelling))).isEqualTo(Examples.read(id));
            }
        }
    }

    @Test
    void aStraySpaceOrLineBreakAnywhereInAnIdIsClosedUp() {
        for (String id : List.of(Examples.KEEN, Examples.MATHRAX_ID, PuzzleCode.write(Examples.read(Examples.KEEN)))) {
            for (int at = 0; at < id.length(); at++) {
                String text = id.substring(0, at) + (at % 2 == 0 ? " " : "\n") + id.substring(at);
                assertThat(Examples.read(text)).isEqualTo(Examples.read(id));
            }
        }
    }

    @Test
    void lettersAfterTheSizeAreIgnored() {
        assertThat(Examples.read(Examples.KEEN.replace("4:", "4dh:"))).isEqualTo(Examples.read(Examples.KEEN));
    }

    @Test
    void aFileHoldsOneTypedPuzzleOrAnIdOnEachLine() {
        assertThat(Examples.READER.readAll(Examples.LETTERED)).hasSize(1);
        List<PuzzleReader.Entry> entries =
                Examples.READER.readAll("# two good ones\n" + Examples.KEEN + "\n\nnonsense\n" + Examples.MATHRAX_ID);
        assertThat(entries).extracting(PuzzleReader.Entry::line).containsExactly(2, 4, 5);
        assertThat(entries)
                .extracting(entry -> entry.reading() instanceof Refusal)
                .containsExactly(false, true, false);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
