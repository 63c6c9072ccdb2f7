package brassatlas.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class RequestQueueTest {
    private record Echo(String text) implements Request<String> {
        @Override
        public String encode() {
            return text;
        }

        @Override
        public String decodeReply(String reply) {
            return reply;
        }
    }

    private static final class FakeWorker implements RequestQueue.Channel {
        final Consumer<String> toPage;
        final Runnable crash;
        final List<String> received = new ArrayList<>();
        boolean closed;

        FakeWorker(Consumer<String> toPage, Runnable crash) {
            this.toPage = toPage;
            this.crash = crash;
        }

        @Override
        public void send(String message) {
            received.add(message);
        }

        @Override
        public void close() {
            closed = true;
        }

        void load() {
            toPage.accept("ready");
        }

        void echo() {
            toPage.accept(received.get(received.size() - 1));
        }
    }

    private final List<FakeWorker> workers = new ArrayList<>();
    private final List<String> outcomes = new ArrayList<>();
    private final Engine engine = new RequestQueue((onMessage, onBroken) -> {
        workers.add(new FakeWorker(onMessage, onBroken));
        return worker();
    });

    private FakeWorker worker() {
        return workers.get(workers.size() - 1);
    }

    private Engine.Ticket ask(String text) {
        return engine.ask(new Echo(text), outcomes::add, () -> outcomes.add("failed " + text));
    }

    @Test
    void startsOneWorkerOnDemandAndFeedsItInTurnOnceItIsReady() {
        assertThat(workers).isEmpty();
        ask("a b");
        ask("c");
        assertThat(worker().received).isEmpty();

        worker().load();
        assertThat(worker().received).containsExactly("a b");
        worker().echo();
        worker().echo();

        assertThat(outcomes).containsExactly("a b", "c");
        assertThat(workers).hasSize(1);
    }

    @Test
    void cancellingTheRunningRequestEndsItsWorkerAndKeepsTheOthers() {
        Engine.Ticket first = ask("a");
        ask("b");
        FakeWorker ended = worker();
        ended.load();

        first.cancel();
        ended.echo();
        ended.crash.run();
        worker().load();
        worker().echo();

        assertThat(ended.closed).isTrue();
        assertThat(outcomes).containsExactly("b");
    }

    @Test
    void cancellingAWaitingOrAnsweredRequestLeavesTheWorkerAlone() {
        Engine.Ticket answered = ask("a");
        Engine.Ticket waiting = ask("b");
        ask("c");
        worker().load();

        waiting.cancel();
        worker().echo();
        answered.cancel();
        worker().echo();

        assertThat(outcomes).containsExactly("a", "c");
        assertThat(workers).hasSize(1);
    }

    @Test
    void aCrashFailsOnlyTheRequestThatCausedIt() {
        ask("a");
        ask("b");
        worker().load();

        worker().crash.run();
        worker().load();
        worker().echo();

        assertThat(outcomes).containsExactly("failed a", "b");
    }

    @Test
    void aWorkerThatCannotLoadFailsEveryRequestAndTheNextOneTriesAgain() {
        ask("a");
        ask("b");
        worker().crash.run();
        assertThat(workers).hasSize(1);

        ask("c");
        worker().load();
        worker().echo();

        assertThat(outcomes).containsExactly("failed a", "failed b", "c");
    }

    @Test
    void aRequestThatTheWorkerRefusesIsAFailure() {
        ask(Request.FAILED);
        worker().load();
        worker().echo();

        assertThat(outcomes).containsExactly("failed " + Request.FAILED);
    }
}
