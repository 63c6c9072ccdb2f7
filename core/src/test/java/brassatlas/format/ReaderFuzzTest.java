package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReaderFuzzTest {
    @Test
    void damagedTextGivesASoundPuzzleOrAWordedRefusal() {
        List<String> samples = new ArrayList<>(Examples.ALL);
        samples.add("Title\n4\nAABB\nCCDD\n3412\n4123\n3+\n1-\n6x\n4:");
        samples.add("24*,2/,,3-\n,,7+,\n3-,5+,,3\n,,2/,\n1,2,2,3\n1,1,4,3\n5,6,4,7\n5,6,8,8");
        samples.add("https://example.org/keen.html#4%3Aa_7a__a_aaba%2Cd2s2m8m3d2a6a4s1");
        samples.add(",,,\n,,,2\n,,,\n,,,\n,,,\n,,5+,\n2-,1/,,\n,,,");
        samples.add("3\n3+ 1,2\n3/ 3,6\n6x 4 7\n3 5\n1- 8,9");
        samples.add("(0,0) (0,1) add 3\n(0,2) (1,2) div 3\n(1,0) (2,0) mul 6\nB2 = 3\nr3c2 r3c3 - 1");
        samples.add("0 0 1\n2 3 1\n2 4 4\n0: 3+\n1: 3/\n2: 6x\n3: 3\n4: 1-");
        samples.add(Examples.LETTERED + "\nTuesday\n" + Examples.LETTERED.replace('A', '$'));
        for (int seed = 0; seed < 6; seed++) {
            Puzzle puzzle = RandomPuzzles.any(seed * 7919L);
            samples.add(PuzzleCode.write(puzzle));
            samples.add(TwoGridsWriter.write(puzzle));
        }
        Puzzle wider = Examples.read("Values: -2 -1 0\nA A 0\nB B B\n-1 C C\nA: (−3)+, B: 3-, C: 0/");
        samples.add(PuzzleCode.write(wider));
        samples.add(TwoGridsWriter.write(wider));
        new Fuzzer(samples).run(text -> {
            requireSound(Examples.READER.read(text));
            Examples.READER.readAll(text).forEach(entry -> requireSound(entry.reading()));
        });
    }

    @Test
    void aDamagedCodeIsRefusedUnlessItIsStillTheOneCodeOfAPuzzle() {
        List<String> codes =
                Examples.ALL.stream().map(Examples::read).map(PuzzleCode::write).toList();
        new Fuzzer(codes)
                .run(text -> PuzzleCode.parse(text)
                        .ifPresent(
                                puzzle -> assertThat(PuzzleCode.write(puzzle)).isEqualTo(text)));
    }

    private static void requireSound(Reading reading) {
        if (reading instanceof Reading.Read read) {
            assertThat(PuzzleCode.parse(PuzzleCode.write(read.puzzle()))).contains(read.puzzle());
        } else {
            assertThat(ReadingWords.refusal((Refusal) reading)).endsWith(".").hasSizeBetween(15, 200);
        }
    }
}
