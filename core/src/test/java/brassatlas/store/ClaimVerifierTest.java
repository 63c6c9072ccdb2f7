package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.game.Aids;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.game.Names;
import brassatlas.game.Origin;
import brassatlas.store.ClaimVerifier.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimVerifierTest {
    private final List<Claim.TimedMove> moves = new ArrayList<>();

    @BeforeEach
    void solveTheChartInEightSeconds() {
        for (int cell = 0; cell < 8; cell++) {
            moves.add(new Claim.TimedMove(
                    1000 * (cell + 1),
                    FakeDevice.entry(cell, FakeDevice.SMALL.answer().digit(cell))));
        }
    }

    @Test
    void aClaimIsReadFromALinkInASentence() {
        assertThat(verify("Beat this: https://example.org/atlas/#/claim/" + payload(17, 8000, "A") + ". Go on!"))
                .isInstanceOf(ClaimVerifier.Verified.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"_%s_", "(%s)", "%sThanks", "%s%%20Go%%20on", "%s?utm_source=chat", "Look:\n%s\nAda"})
    void aRaceIsReadWhateverAChatPutsAroundItOrWhereItBreaksTheLine(String message) {
        String link = "https://example.org/#/race/" + payload(17, 8000, "A");
        assertThat(verify(message.formatted(link))).isInstanceOf(ClaimVerifier.Verified.class);
        assertThat(verify(message.formatted(link.substring(0, 50) + "\r\n" + link.substring(50))))
                .isInstanceOf(ClaimVerifier.Verified.class);
    }

    @Test
    void onlyAnUnaidedChartMayBidForARecord() {
        BoardId plain = BoardId.of(Origin.PLAIN, FakeDevice.SMALL.puzzle());
        Aids hinted = new Aids(1, true, false, false);
        assertThat(List.of(
                        new Claim(plain, "A", 8000, Aids.NONE, true, moves),
                        new Claim(new BoardId(FakeDevice.CHART, ""), "A", 8000, hinted, true, moves)))
                .map(claim -> verify(ClaimText.payload(claim)))
                .containsOnly(Refusal.DAMAGED);
    }

    @Test
    void everyTruncationIsRefused() {
        String payload = payload(17, 8000, "A");
        for (int length = 0; length < payload.length(); length++) {
            assertThat(verify(payload.substring(0, length))).isEqualTo(Refusal.DAMAGED);
        }
    }

    @Test
    void aForgedHeadingIsRefusedWithItsReason() {
        assertThat(verify(payload(17, 7999, "A"))).isEqualTo(Refusal.WRONG_TIME);
        assertThat(verify(payload(161, 8000, "A"))).isEqualTo(Refusal.NOT_PUBLISHED);
        assertThat(verify(payload(17, 8000, "two\nlines"))).isEqualTo(Refusal.UNFIT_NAME);
        assertThat(verify(payload(17, 8000, "A".repeat(25)))).isEqualTo(Refusal.UNFIT_NAME);
        assertThat(verify(Packed.checked("3AAAA"))).isEqualTo(Refusal.NEWER);
    }

    @ParameterizedTest
    @CsvSource({
        "7, 8000, 7, 2, NOT_SOLVED",
        "0, 0, 0, 1, TIMES_DO_NOT_RISE",
        "3, 4000, 8, 1, ILLEGAL_MOVE",
        "3, 4000, 3, 5, ILLEGAL_MOVE",
        "3, 4000, 3, 0, ILLEGAL_MOVE",
        "3, 4000, 16, 1, ILLEGAL_MOVE"
    })
    void aForgedMoveIsRefusedWithItsReason(int index, int millis, int cell, int digit, Refusal reason) {
        moves.set(index, new Claim.TimedMove(millis, FakeDevice.entry(cell, digit)));
        assertThat(verify(payload(17, 8000, "A"))).isEqualTo(reason);
    }

    @Test
    void anOversizedClaimIsRefused() {
        assertThat(verify("A".repeat(ClaimVerifier.MAX_LENGTH + 1))).isEqualTo(Refusal.TOO_LARGE);
        moves.clear();
        for (int move = 1; move <= Claim.MAX_MOVES + 1; move++) {
            moves.add(new Claim.TimedMove(move, FakeDevice.entry(0, 2 + move % 2)));
        }

        assertThat(verify(payload(17, 8000, "A"))).isEqualTo(Refusal.TOO_LARGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<img src=x onerror=f()>", "لاعب ماهر", "玩家", "a|b, 100% \"c\""})
    void aNameOfAnyScriptTravelsAsTyped(String name) {
        assertThat(((ClaimVerifier.Verified) verify(payload(17, 8000, name)))
                        .claim()
                        .name())
                .isEqualTo(name);
    }

    @Test
    void namesAreCountedAsAReaderWouldAndLoseWhatCouldDisturbTheirSurroundings() {
        String astronaut = "👩🏽\u200d🚀";
        assertThat(Names.tidied(astronaut.repeat(25))).isEqualTo(astronaut.repeat(24));
        assertThat(Names.tidied("  A\u202e\tB \ud83d")).isEqualTo("AB");
        assertThat(Names.isFit(" ")).isFalse();
    }

    private String payload(int chart, int millis, String name) {
        return ClaimText.payload(Claim.ofRecord(new KnownTime(chart, millis, name), moves));
    }

    private static ClaimVerifier.Result verify(String text) {
        return ClaimVerifier.verify(
                text,
                origin -> Optional.of(FakeDevice.SMALL.puzzle()).filter(puzzle -> origin.equals(FakeDevice.CHART)));
    }
}
