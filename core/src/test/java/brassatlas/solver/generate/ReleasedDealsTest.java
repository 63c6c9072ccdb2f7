package brassatlas.solver.generate;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.CertificateCode;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The released jar wrote the fixture. Links and drills name puzzles by their seeds, so it never changes. */
class ReleasedDealsTest {
    private static final Solver SOLVER = new Solver();

    @ParameterizedTest
    @CsvFileSource(resources = "released-deals.csv")
    void aSeedDealsTheReleasedPuzzleWithTheReleasedCertificate(
            Game game,
            int size,
            Level level,
            OperationPreset preset,
            boolean hidden,
            int seed,
            String code,
            int certificateHash) {
        Deal deal = new Dealer(SOLVER).deal(Recipe.of(game, size, level, preset.operations(), hidden), seed);
        Puzzle puzzle = ((Deal.Dealt) deal).proved().puzzle();
        assertThat(PuzzleCode.write(puzzle)).isEqualTo(code);
        assertThat(CertificateCode.write(SOLVER.rate(puzzle).certificate()).hashCode())
                .isEqualTo(certificateHash);
    }
}
