package brassatlas.proof;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Level;
import org.junit.jupiter.api.Test;

class TechniqueTest {
    @Test
    void keepsThePlacesThatPublishedCertificatesStore() {
        assertThat(Technique.values())
                .extracting(Technique::id)
                .startsWith(
                        "only-candidate",
                        "only-place",
                        "combinations",
                        "current-combinations",
                        "arrangements",
                        "clue-claims",
                        "line-claims",
                        "line-sums",
                        "line-products",
                        "crossing-lines",
                        "clue-pairs",
                        "trial");
    }

    /** A rare technique changes few deals, so a sample of released seeds can miss it. */
    @Test
    void keepsTheTechniquesThatDecideWhatASeedDeals() {
        assertThat(Technique.values())
                .filteredOn(technique -> technique.level().compareTo(Level.MASTER) < 0)
                .as("Techniques below Master. Pupil links name puzzles by seed, so a change needs a new link version")
                .extracting(Technique::level)
                .containsExactly(
                        Level.EASY,
                        Level.EASY,
                        Level.EASY,
                        Level.MEDIUM,
                        Level.HARD,
                        Level.EXPERT,
                        Level.EXPERT,
                        Level.EXPERT,
                        Level.EXPERT,
                        Level.EXPERT,
                        Level.EXPERT);
    }
}
