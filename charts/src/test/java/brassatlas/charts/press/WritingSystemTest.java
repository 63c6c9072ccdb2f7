package brassatlas.charts.press;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WritingSystemTest {
    @Test
    void arabicIsJoinedAndRunsFromTheRightButItsArithmeticDoesNot() {
        // Lam, ghain and zain: initial, medial and final.
        assertThat(WritingSystem.ordered(WritingSystem.shaped("لغز \u20666 ÷ 2\u2069"), true))
                .isEqualTo("6 ÷ 2 \uFEB0\uFED0\uFEDF");
    }

    @Test
    void anArabicHeadingThatStartsWithAGamesNameRunsFromTheRight() {
        assertThat(WritingSystem.isRightToLeft("Mathrax: الحلول", true)).isTrue();
        assertThat(WritingSystem.isRightToLeft("Mathrax: الحلول", false)).isFalse();
        assertThat(WritingSystem.isRightToLeft("Winter puzzles!", true)).isFalse();
    }

    @Test
    void aVowelSignStaysOverItsLetter() {
        assertThat(WritingSystem.shaped("ل\u064Fغز")).isEqualTo("\uFEDF\u064F\uFED0\uFEB0");
    }
}
