package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mathrax boards in spreadsheets whose blanks are empty cells. {@code -Dsheet.boards} gives a longer run. */
class SheetLayoutTest {
    private static final int LAYOUTS_PER_BOARD = 25;

    private enum Outcome {
        RIGHT,
        ASKED,
        REFUSED
    }

    /** The empty cells that a spreadsheet leaves off when it saves. */
    private enum Trim {
        NONE,
        LAST_ROWS,
        LAST_ROWS_AND_CELLS,
        ALL_ROUND
    }

    private final Solver solver = new Solver();
    private final PuzzleReader reader = new PuzzleReader(solver::mayHaveOneAnswer);

    @Test
    void noLayoutIsReadAsAnotherPuzzle() {
        Random random = new Random(23);
        Dealer dealer = new Dealer(solver);
        Map<Outcome, Integer> counts = new TreeMap<>();
        int boards = Integer.getInteger("sheet.boards", 36);
        for (int seed = 0; seed < boards; seed++) {
            int size = 4 + seed % 6;
            List<Level> levels = Stream.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)
                    .filter(level -> Recipe.isOffered(Game.MATHRAX, size, level))
                    .toList();
            Recipe recipe = Recipe.of(Game.MATHRAX, size, levels.get(random.nextInt(levels.size())));
            Puzzle puzzle = ((Deal.Dealt) dealer.deal(recipe, seed)).proved().puzzle();
            for (int layout = 0; layout < LAYOUTS_PER_BOARD; layout++) {
                counts.merge(outcome(puzzle, sheet(puzzle, random)), 1, Integer::sum);
            }
        }
        System.out.println("Sheets: " + counts);
        assertThat(counts.get(Outcome.RIGHT)).isGreaterThan(boards * LAYOUTS_PER_BOARD / 3);
        assertThat(counts.getOrDefault(Outcome.REFUSED, 0)).isLessThan(boards * LAYOUTS_PER_BOARD / 30);
    }

    @ParameterizedTest
    @CsvSource({
        "mathrax-empty-row-above.csv, 3412123443212143",
        "mathrax-empty-row-below.csv, 3412123421434321",
        "mathrax-gap-last-row-dropped.csv, 3412123443212143"
    })
    void everySoundPlacingIsOffered(String file, String answer) {
        Refusal refusal = (Refusal) reader.read(Examples.file("sheets/" + file));
        assertThat(refusal.cause()).isEqualTo(Refusal.Cause.GRIDS_UNCLEAR);
        assertThat(refusal.readings()).map(this::answer).hasSizeGreaterThan(1).contains(answer);
    }

    @Test
    void aSheetWithOneSoundPlacingIsRead() {
        assertThat(answer(Examples.read(Examples.file("sheets/mathrax-plain.csv"))))
                .isEqualTo("3412123443212143");
    }

    @Test
    void markingTheBlanksSettlesIt() {
        String marked = ",,,\n.,.,.,2\n.,.,.,.\n.,.,.,.\n.,.,.,.\n.,.,5+,\n2-,1/,.,\n.,.,.,\n";
        assertThat(answer(Examples.read(marked))).isEqualTo("3412123443212143");
    }

    private String answer(Puzzle puzzle) {
        return solver.answers(puzzle).first().toString();
    }

    private Outcome outcome(Puzzle puzzle, String sheet) {
        Reading reading = reader.readAll(sheet).get(0).reading();
        if (!(reading instanceof Refusal refusal)) {
            assertThat(reading).as(sheet).isEqualTo(new Reading.Read(puzzle));
            return Outcome.RIGHT;
        }
        // A sheet that was trimmed down to a block of seals shows no sign of being one.
        assertThat(refusal.cause()).as(sheet).isIn(Refusal.Cause.GRIDS_UNCLEAR, Refusal.Cause.NOT_A_PUZZLE);
        if (refusal.readings().isEmpty()) {
            return Outcome.REFUSED;
        }
        assertThat(refusal.readings()).as(sheet).contains(puzzle);
        return Outcome.ASKED;
    }

    private static String sheet(Puzzle puzzle, Random random) {
        int size = puzzle.size();
        int top = margin(random);
        int left = margin(random);
        int gap = random.nextInt(10) == 0 ? 6 : margin(random);
        int down = random.nextBoolean() ? size + gap : 0;
        int right = down == 0 ? size + gap : 0;
        String[][] cells = new String[top + Math.max(size, down + size - 1) + margin(random)]
                [left + Math.max(size, right + size - 1) + margin(random)];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, ""));
        List<String> written = TwoGridsWriter.write(puzzle).lines().skip(1).toList();
        for (int row = 0; row < written.size(); row++) {
            String[] words = written.get(row).replaceAll("(?<![0-9])-", "").split(" ", -1);
            int at = row < size ? top + row : top + down + row - size;
            System.arraycopy(words, 0, cells[at], row < size ? left : left + right, words.length);
        }
        List<String> rows = new ArrayList<>(
                Arrays.stream(cells).map(row -> String.join(",", row)).toList());
        trim(rows, Trim.values()[random.nextInt(Trim.values().length)]);
        return (String.join("\n", rows) + "\n").replace(',', ",;\t".charAt(random.nextInt(3)));
    }

    private static void trim(List<String> rows, Trim trim) {
        while (trim != Trim.NONE && rows.get(rows.size() - 1).matches(",*")) {
            rows.remove(rows.size() - 1);
        }
        if (trim == Trim.LAST_ROWS_AND_CELLS) {
            rows.replaceAll(row -> row.replaceAll(",+$", ""));
        } else if (trim == Trim.ALL_ROUND) {
            while (rows.get(0).matches(",*")) {
                rows.remove(0);
            }
            while (rows.stream().allMatch(row -> row.startsWith(","))) {
                rows.replaceAll(row -> row.substring(1));
            }
            while (rows.stream().allMatch(row -> row.endsWith(","))) {
                rows.replaceAll(row -> row.substring(0, row.length() - 1));
            }
        }
    }

    private static int margin(Random random) {
        return random.nextBoolean() ? 0 : 1 + random.nextInt(2);
    }
}
