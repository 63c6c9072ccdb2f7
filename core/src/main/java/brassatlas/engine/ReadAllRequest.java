package brassatlas.engine;

import brassatlas.format.PuzzleReader;
import brassatlas.format.Reading;
import brassatlas.format.Refusal;
import brassatlas.solver.Solver;
import java.util.List;

/** Asks for every puzzle in a text that was pasted or opened, and for why any could not be read. */
public record ReadAllRequest(String text) implements Request<List<PuzzleReader.Entry>> {

    @Override
    public String encode() {
        return Wire.request(Kind.READ_ALL).text(text).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        out.list(new PuzzleReader(solver::mayHaveOneAnswer).readAll(in.text()), entry -> {
            out.number(entry.line()).flag(entry.reading() instanceof Refusal);
            if (entry.reading() instanceof Refusal refusal) {
                write(refusal, out);
            } else {
                out.puzzle(((Reading.Read) entry.reading()).puzzle());
            }
        });
    }

    @Override
    public List<PuzzleReader.Entry> decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return in.list(
                () -> new PuzzleReader.Entry(in.number(), in.flag() ? readRefusal(in) : new Reading.Read(in.puzzle())));
    }

    private static void write(Refusal refusal, Wire.Writer out) {
        out.constant(refusal.cause())
                .number(refusal.line())
                .number(refusal.row())
                .number(refusal.column());
        out.text(refusal.subject()).number(refusal.found()).number(refusal.expected());
        out.list(refusal.readings(), out::puzzle);
    }

    private static Refusal readRefusal(Wire.Reader in) {
        return new Refusal(
                in.constant(Refusal.Cause.values()),
                in.number(),
                in.number(),
                in.number(),
                in.text(),
                in.number(),
                in.number(),
                in.list(in::puzzle));
    }
}
