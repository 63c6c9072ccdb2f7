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
    void aStepSaysWhatItNewlyFindsAndCitesWhatItInherits() {
        assertThat(Run.withInput(
                                "1c9QViB890i1G9oH0wgkQ7ciy9a4Aohx5y1ykXFqt3kAoqGY3e5GH4lxpai8CrEx8o0xHc",
                                "explain",
                                "-")
                        .out())
                .contains("Column 6 has its 7, so the 22+ needs 5+8+9.")
                .contains(
                        "Row 1, column 7 has 1 and 4 in its lines and cannot be 3 or 5, so it is 2.",
                        "r1c7 not 3 (hint 11); r1c7 not 5 (hint 11)")
                .contains(
                        "= 17 or 20. Rows 1 and 2 add up to 90. Of the results, the part marked ? can make only 17, with 8 and 9.");
    }

    @Test
    void aReasonInSightComesBeforeARememberedOne() {
        assertThat(Run.withInput("1m7000000a501abgUEw24xj5G49jg3dI", "explain", "-")
                        .out())
                .contains(
                        "The E seal takes only even digits. Its row and column have 2 and 6, so row 7, column 6 is 4.");
    }

    @Test
    void needsAFile() {
        assertThat(Run.of("explain").exitCode()).isEqualTo(2);
    }
}
