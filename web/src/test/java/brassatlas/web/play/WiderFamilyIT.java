package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Pdf;
import brassatlas.web.browser.Tab;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WiderFamilyIT extends BrowserTest {
    @ParameterizedTest
    @CsvSource({"12, From 1, ONE, false", "6, Negatives, NEGATIVE, true"})
    void aKindFromMoreIsDealtPlayedHintedKeptAndPrinted(int size, String numbers, Values values, boolean otherCages) {
        Tab tab = open(Device.ANDROID, Boards.KEEN);
        tab.tap(tab.button("Menu")).tap(tab.button("New")).tap(tab.button("More"));
        Sizes.choose(tab, size).tap(tab.button(numbers));
        if (otherCages) {
            tab.tap(tab.page().getByText("three or more cells")).tap(tab.page().getByText("Large cages"));
        }
        tab.assertAccessible().tap(tab.button("Start"));
        assertThat(tab.page()).hasURL(Pattern.compile("#/play/2c"));

        Verdict.Proved proved = Boards.shown(tab);
        Puzzle puzzle = proved.puzzle();
        assertThat(puzzle.size()).isEqualTo(size);
        assertThat(puzzle.values()).isEqualTo(values);
        assertThat(puzzle.hasLongCages()).isEqualTo(otherCages);
        assertThat(CageSizes.of(puzzle, proved.level()) == CageSizes.LARGE).isEqualTo(otherCages);

        int cell = puzzle.cages().get(0).firstCell();
        String right = values.text(proved.answer().digit(cell));
        tab.tap(tab.cell(cell)).tap(tab.button(right));
        tab.tap(tab.button("Hint")).tap(tab.button("Show why")).tap(tab.button("Apply"));
        assertThat(tab.reload().cell(cell)).hasAttribute("data-value", right);
        assertThat(tab.board().locator("[role=gridcell]:not([data-value=''])"))
                .hasCount(puzzle.givens().filledCount() + 2);

        Pdf printed = tab.print("A4");
        assertThat(printed.pageCount()).isEqualTo(1);
        assertThat(printed.text()).contains(values.text(size));
    }
}
