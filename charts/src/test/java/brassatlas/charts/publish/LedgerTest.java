package brassatlas.charts.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerTest {
    /** Never edit these: players' times, saves and claims depend on the puzzles that they stand for. */
    private static final List<String> FIRST_EDITION = List.of(
            "atlas 66fe9d0d1906ad22fbb5ac26031ef46480cf35bd7399179307b3de237149db1d",
            "dailies 2026-01-01 2028-12-31 5f5387145745cada032139e5b34cc97fff00f62e0dfc196e65d230a463eadd44");

    @Test
    void nothingThatWasPublishedHasChanged() {
        assertThat(Committed.FOLDER.read(Ledger.PATH).lines().limit(2)).isEqualTo(FIRST_EDITION);
        assertThat(new Ledger(Committed.FOLDER).changes()).isEmpty();
    }
}
