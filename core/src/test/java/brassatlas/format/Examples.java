package brassatlas.format;

import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.text.ReadingWords;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** One example of each outside form. */
public final class Examples {
    public static final String KEEN = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
    public static final String MATHRAX_ID = "5:p3h,dA6S0dA4aS1c";
    public static final String LETTERED = "A A B B\nC C D D\n3 4 1 2\n4 1 2 3\nA: 3+, B: 1−, C: 6×, D: 4÷\n";
    public static final String CALCUDOKU_GRIDS =
            "4 4\n24* 2/ . 3-\n. . 7+ .\n3- 5+ . 3\n. . 2/ .\n1 2 2 3\n1 1 4 3\n5 6 4 7\n5 6 8 8\n";
    public static final String MATHRAX_GRIDS =
            "5 5\n- - - - -\n- - - 1 -\n- - - - -\n- - - - -\n- - - - -\n4+ - - -\n- - 3- -\n- 3- - -\n- - - -\n";
    public static final List<String> ALL = List.of(KEEN, MATHRAX_ID, LETTERED, CALCUDOKU_GRIDS, MATHRAX_GRIDS);

    public static final PuzzleReader READER = new PuzzleReader(puzzle -> new Solver().mayHaveOneAnswer(puzzle));

    private Examples() {}

    /** A file among this package's resources. */
    public static String file(String path) {
        try (InputStream in = Examples.class.getResourceAsStream(path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails with the refusal's words where the text holds no puzzle. */
    public static Puzzle read(String text) {
        Reading reading = READER.read(text);
        if (reading instanceof Refusal refusal) {
            throw new AssertionError(ReadingWords.refusal(refusal) + "\n" + text);
        }
        return ((Reading.Read) reading).puzzle();
    }
}
