package brassatlas.proof;

import static org.assertj.core.api.Assertions.assertThat;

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
}
