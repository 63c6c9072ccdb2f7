package brassatlas.engine;

import brassatlas.format.PuzzleReader;
import brassatlas.format.Reading;
import brassatlas.format.Refusal;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.solver.drill.DrillFinder;
import brassatlas.solver.drill.Judge;
import brassatlas.solver.generate.Dealer;
import brassatlas.solver.hint.Hints;
import brassatlas.solver.workshop.Reviewer;
import brassatlas.solver.workshop.SlipFinder;
import brassatlas.solver.workshop.Suggester;
import brassatlas.text.ReadingWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The handlers that each worker bundle holds. A request has one line here: how it is read, done and answered. */
public final class Handlers {
    private Handlers() {}

    private record Listed<Q, R>(
            String name, Function<MessageReader, Q> reader, Function<Q, R> work, BiConsumer<R, MessageWriter> writer)
            implements Handler {
        @Override
        public void handle(MessageReader request, MessageWriter reply) {
            writer.accept(work.apply(reader.apply(request)), reply);
        }
    }

    /** What it takes to put a board on the screen. The page's download budget allows for no more. */
    public static List<Handler> basic(Solver solver) {
        Dealer dealer = new Dealer(solver);
        return List.of(
                new ExamineHandler(solver),
                new Listed<>(
                        DealRequest.NAME,
                        DealRequest::read,
                        asked -> dealer.deal(asked.recipe(), asked.seed()),
                        DealRequest::writeReply));
    }

    /** Every handler, for the worker that is loaded on demand. */
    public static List<Handler> all(Solver solver) {
        Reviewer reviewer = new Reviewer(solver);
        List<Handler> handlers = new ArrayList<>(basic(solver));
        handlers.addAll(List.of(
                new Listed<>(HintRequest.NAME, HintRequest::read, new Hints(solver)::next, HintCodec::write),
                new Listed<>(ReadRequest.NAME, MessageReader::text, Handlers::read, ReadRequest::writeReply),
                new Listed<>(ReadAllRequest.NAME, MessageReader::text, Handlers::readAll, ReadAllRequest::writeReply),
                new Listed<>(
                        DrillRequest.NAME, DrillRequest::read, new DrillFinder(solver)::find, DrillRequest::writeReply),
                new Listed<>(JudgeRequest.NAME, JudgeRequest::read, new Judge(solver)::judge, JudgeRequest::writeReply),
                new Listed<>(
                        ReviewRequest.NAME,
                        ReviewRequest::read,
                        asked -> reviewer.review(asked.draft()),
                        ReviewRequest::writeReply),
                new Listed<>(
                        SuggestRequest.NAME,
                        SuggestRequest::read,
                        asked -> new Suggester(solver, asked.seed()).suggest(asked.draft()),
                        SuggestRequest::writeReply),
                new Listed<>(
                        FixRequest.NAME,
                        FixRequest::read,
                        asked -> SlipFinder.fixes(solver, asked.draft()),
                        FixRequest::writeReply)));
        return handlers;
    }

    private static ReadRequest.Reply read(String text) {
        Reading reading = PuzzleReader.read(text);
        return reading instanceof Reading.Read read
                ? new ReadRequest.Read(read.puzzle())
                : new ReadRequest.Refused(ReadingWords.refusal((Refusal) reading));
    }

    private static ReadAllRequest.Reply readAll(String text) {
        List<Puzzle> puzzles = new ArrayList<>();
        String refusal = "";
        for (PuzzleReader.Entry entry : PuzzleReader.readAll(text)) {
            if (entry.reading() instanceof Reading.Read read) {
                puzzles.add(read.puzzle());
            } else if (refusal.isEmpty()) {
                refusal = WorksheetWords.unreadLine(entry.line(), ReadingWords.refusal((Refusal) entry.reading()));
            }
        }
        return new ReadAllRequest.Reply(puzzles, refusal);
    }
}
