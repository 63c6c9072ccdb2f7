package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExplainCommandTest {
    @Test
    void printsOneHintForEachEmptyCellAndThenTheAnswer() {
        Run run = Run.withInput("4:a_7a__a_aaba,d2s2m8m3d2a6a4s1", "explain", "-");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .startsWith("standard input: Calcudoku, 4×4 Easy")
                .contains("\n16. Finish ", "The 3× needs 1 and 3.", "Solved: 2134341212434321")
                .doesNotContain("\n17. ");
    }

    @Test
    void refusesAPuzzleWithSeveralAnswersAndStillExplainsTheNext() {
        Run run = Run.withInput("4:p,i\n5:h1p,A4eS3bS3f", "explain", "-");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("more than one answer");
        assertThat(run.out()).contains("Solved: 1234523514354214125354132");
    }

    @Test
    void needsAFile() {
        assertThat(Run.of("explain").exitCode()).isEqualTo(2);
    }
}
