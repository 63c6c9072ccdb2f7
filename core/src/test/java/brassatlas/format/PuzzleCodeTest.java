package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCodeTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1m50800220BAI0g2l | 5:h1p,A4eS3bS3f",
                "1c4wmwBql8xW314wJ2U | 4:a_7a__a_aaba,d2s2m8m3d2a6a4s1",
                "1s3AFMsc2BsggUC4 | 3 - 6~5+ - -~2- - -~1 1 2~3 3 2~4 4 2~O -~- 4+"
            })
    void codesOfTheFirstVersionKeepTheirMeaning(String code, String clues) {
        Puzzle puzzle = Examples.read(clues.replace('~', '\n'));
        assertThat(PuzzleCode.parse(code)).contains(puzzle);
        assertThat(PuzzleCode.write(puzzle)).isEqualTo(code);
    }

    @Test
    void theLongestPossibleCodeIsWithinTheLimit() {
        List<Cage> cages = new ArrayList<>();
        List<Seal> seals = new ArrayList<>();
        for (int cell = 0; cell < 72; cell++) {
            if (cell / 9 % 2 == 0) {
                cages.add(Cage.standard(Operation.DIVIDE, Clue.MAX_TARGET, List.of(cell, cell + 9)));
            } else if (cell >= 63 && cell % 2 == 0) {
                cages.add(Cage.standard(Operation.HIDDEN, Clue.MAX_TARGET, List.of(cell + 8, cell + 9)));
            }
            if (cell % 9 < 8) {
                seals.add(Seal.at(9, cell, Operation.DIVIDE, Clue.MAX_TARGET));
            }
        }
        Puzzle puzzle = new Puzzle(Grid.empty(9).with(80, 1), cages, seals);
        assertThat(PuzzleCode.parse(PuzzleCode.write(puzzle))).contains(puzzle);
    }

    @Property(tries = 300, seed = "1")
    void aCodeIsOnePlainWordThatReadsBackAsItsPuzzle(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.any(seed);
        String code = PuzzleCode.write(puzzle);
        assertThat(code).matches("[0-9A-Za-z]+");
        assertThat(PuzzleCode.parse(code)).contains(puzzle);
    }

    @Property(tries = 300, seed = "7")
    void theSecondVersionHoldsOnlyWhatTheFirstCannot(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.wider(seed);
        String code = PuzzleCode.write(puzzle);
        assertThat(code).matches((puzzle.isPlain() && !puzzle.hasLongCages() ? "1" : "2") + "[cms][3-9][0-9A-Za-z]+");
        assertThat(PuzzleCode.parse(code)).contains(puzzle);
        assertThat(PuzzleCode.read(code.substring(0, code.length() / 2 + 1))).isEqualTo(PuzzleCode.Fault.CUT_SHORT);
    }

    @Property(tries = 60, seed = "2")
    void everyTruncationIsRefusedAsCutShort(@ForAll long seed) {
        String code = PuzzleCode.write(RandomPuzzles.any(seed));
        for (int length = 3; length < code.length(); length++) {
            assertThat(PuzzleCode.read(code.substring(0, length))).isEqualTo(PuzzleCode.Fault.CUT_SHORT);
        }
    }

    @Property(tries = 60, seed = "3")
    void aChangedCharacterIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        String code = PuzzleCode.write(RandomPuzzles.any(seed));
        for (int at = 0; at < code.length(); at++) {
            int symbol = Bits.SYMBOLS.indexOf(code.charAt(at)) + 1 + random.nextInt(61);
            String changed = code.substring(0, at) + Bits.SYMBOLS.charAt(symbol % 62) + code.substring(at + 1);
            assertThat(PuzzleCode.parse(changed)).isEmpty();
        }
    }
}
