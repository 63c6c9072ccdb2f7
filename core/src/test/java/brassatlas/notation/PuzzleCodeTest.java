package brassatlas.notation;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Puzzle;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PuzzleCodeTest {
    @Property(tries = 300, seed = "1")
    void aCodeIsOnePlainWordThatReadsBackAsItsPuzzle(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.any(seed);
        String code = PuzzleCode.write(puzzle);
        assertThat(code).matches("[0-9A-Za-z]+");
        assertThat(PuzzleCode.parse(code)).contains(puzzle);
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
