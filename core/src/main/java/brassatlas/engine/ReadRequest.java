package brassatlas.engine;

import brassatlas.format.PuzzleReader;
import brassatlas.format.Reading;
import brassatlas.format.Refusal;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.text.ReadingWords;

/** Asks for the puzzle in a link. The worker reads it and words any refusal, so that a first board downloads neither. */
public record ReadRequest(String text) implements Request<ReadRequest.Reply> {

    /** What the text held. */
    public sealed interface Reply {}

    /** A well-formed puzzle, which has not been examined yet. */
    public record Read(Puzzle puzzle) implements Reply {}

    /** No puzzle, and why not, in words for the player. */
    public record Refused(String reason) implements Reply {}

    @Override
    public String encode() {
        // One character past the limit is enough to be refused, and a huge text is not copied to the worker.
        String sent = text.substring(0, Math.min(text.length(), PuzzleReader.MAX_LENGTH + 1));
        return Wire.request(Kind.READ).text(sent).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        Reading reading = new PuzzleReader(solver::mayHaveOneAnswer).read(in.text());
        if (reading instanceof Reading.Read read) {
            out.flag(true).puzzle(read.puzzle());
        } else {
            out.flag(false).text(ReadingWords.refusal((Refusal) reading));
        }
    }

    @Override
    public Reply decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return in.flag() ? new Read(in.puzzle()) : new Refused(in.text());
    }
}
