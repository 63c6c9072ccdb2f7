package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.DealRequest;
import brassatlas.engine.Responder;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolboxTest {
    @ParameterizedTest
    @CsvSource({
        "4, EASY, false, false",
        "6, MEDIUM, false, false",
        "7, EASY, true, false",
        "6, HARD, true, false",
        "6, EXPERT, true, true"
    })
    void aBoardShowsTheToolsThatItCallsFor(int size, Level level, boolean highlight, boolean suppose) {
        DealRequest request = new DealRequest(Recipe.of(Game.CALCUDOKU, size, level), 1);
        Deal.Dealt dealt = (Deal.Dealt) request.decodeReply(new Responder().reply(request.encode()));
        Toolbox toolbox = new TestScreen(dealt.proved()).play.commands().toolbox();

        assertThat(toolbox.showsHighlight()).isEqualTo(highlight);
        assertThat(toolbox.showsSuppose()).isEqualTo(suppose);
    }

    @Test
    void aToolOnceUsedShowsOnLaterBoards() {
        TestScreen first = new TestScreen(TestScreen.CAGES).run(Command.Tool.SUPPOSE);
        TestScreen second = new TestScreen(first.page, TestScreen.SEALS, Origin.PLAIN);
        Toolbox toolbox = second.play.commands().toolbox();
        assertThat(toolbox.showsSuppose()).isTrue();
        assertThat(toolbox.showsHighlight()).isFalse();

        second.run(new Command.Lock(2));
        assertThat(toolbox.showsHighlight()).isTrue();
        assertThat(toolbox.showsSuppose()).isTrue();
    }
}
