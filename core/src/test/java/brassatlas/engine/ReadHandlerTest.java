package brassatlas.engine;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.Examples;
import org.junit.jupiter.api.Test;

class ReadHandlerTest {
    @Test
    void thePuzzleComesBackFromTheWorker() {
        assertThat(ask(Examples.LETTERED)).isEqualTo(new ReadRequest.Read(Examples.read(Examples.LETTERED)));
    }

    @Test
    void aHugeTextIsRefusedInWordsWithoutBeingSent() {
        String huge = Examples.KEEN + " ".repeat(1_000_000);
        assertThat(new ReadRequest(huge).encode().length()).isLessThan(21_000);
        assertThat(ask(huge))
                .isEqualTo(new ReadRequest.Refused("This is too long to be a puzzle: the limit is 20000 characters."));
    }

    private static ReadRequest.Reply ask(String text) {
        ReadRequest request = new ReadRequest(text);
        return request.decodeReply(new Responder().reply(request.encode()));
    }
}
