package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import java.nio.charset.StandardCharsets;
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
        for (int seed = 0; seed < 6; seed++) {
            Puzzle puzzle = RandomPuzzles.any(seed * 7919L);
            samples.add(PuzzleCode.write(puzzle));
            samples.add(TwoGridsWriter.write(puzzle));
        }
        Puzzle wider = Examples.read("Values: -2 -1 0\nA A 0\nB B B\n-1 C C\nA: (−3)+, B: 3-, C: 0/");
        samples.add(PuzzleCode.write(wider));
        samples.add(TwoGridsWriter.write(wider));
        new Fuzzer(samples).run(text -> {
            requireSound(PuzzleReader.read(text));
            PuzzleReader.readAll(text).forEach(entry -> requireSound(entry.reading()));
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

    @Test
    void anyBytesGiveText() {
        new Fuzzer(List.of("Ã\u0097 ð\u009F\u0098\u0080 â\u0088\u0092 3+", "ÿþA\0:\0")).run(text -> {
            byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
            assertThat(TextBytes.decode(bytes).length()).isLessThanOrEqualTo(bytes.length);
        });
    }

    private static void requireSound(Reading reading) {
        if (reading instanceof Reading.Read read) {
            assertThat(PuzzleCode.parse(PuzzleCode.write(read.puzzle()))).contains(read.puzzle());
        } else {
            assertThat(ReadingWords.refusal((Refusal) reading)).endsWith(".").hasSizeBetween(15, 200);
        }
    }
}
