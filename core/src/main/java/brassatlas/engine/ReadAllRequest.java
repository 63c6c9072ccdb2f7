package brassatlas.engine;

import brassatlas.format.PuzzleReader;
import brassatlas.format.Reading;
import brassatlas.format.Refusal;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/** Asks for every puzzle in a list of codes, IDs and links. */
public record ReadAllRequest(String text) implements Request<ReadAllRequest.Reply> {

    /** {@code refusal} names the first line that cannot be read, and is empty where all can. */
    public record Reply(List<Puzzle> puzzles, String refusal) {}

    @Override
    public String encode() {
        return Wire.request(Kind.READ_ALL).text(text).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out) {
        List<Puzzle> puzzles = new ArrayList<>();
        String refusal = "";
        for (PuzzleReader.Entry entry : PuzzleReader.readAll(in.text())) {
            if (entry.reading() instanceof Reading.Read read) {
                puzzles.add(read.puzzle());
            } else if (refusal.isEmpty()) {
                refusal = WorksheetWords.unreadLine(entry.line(), ReadingWords.refusal((Refusal) entry.reading()));
            }
        }
        out.list(puzzles, out::puzzle).text(refusal);
    }

    @Override
    public Reply decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return new Reply(in.list(in::puzzle), in.text());
    }
}
