package brassatlas.charts.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerTest {
    /** Never edit these: players' times, saves and claims depend on the puzzles that they stand for. */
    private static final List<String> PUBLISHED = List.of(
            "atlas 66fe9d0d1906ad22fbb5ac26031ef46480cf35bd7399179307b3de237149db1d",
            "dailies 2026-01-01 2028-12-31 5f5387145745cada032139e5b34cc97fff00f62e0dfc196e65d230a463eadd44",
            "dailies/mini 2026-12-01 2028-12-31 edea6b43a2efe6a0dd43177ff88c1e8a04cc61d12cbb5d7de6ea7663de21b5d0",
            "dailies/grand 2026-12-01 2028-12-31 ffdd9b4310ed42943b9df8c6dfb3f093a7730c429174efaf60fa5a6b3f15b8ed");

    @Test
    void nothingThatWasPublishedHasChanged() {
        assertThat(Committed.FOLDER.read(Ledger.PATH).lines().limit(PUBLISHED.size()))
                .isEqualTo(PUBLISHED);
        assertThat(new Ledger(Committed.FOLDER).changes()).isEmpty();
    }
}
