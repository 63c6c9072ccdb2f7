package brassatlas.service;

import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.engine.ReadAllRequest;
import brassatlas.notation.PuzzleReader;
import brassatlas.notation.Reading;
import brassatlas.notation.Refusal;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/** Reads a list of puzzles, and words the first refusal. */
final class ReadAllHandler implements Handler {
    @Override
    public String name() {
        return ReadAllRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        List<Puzzle> puzzles = new ArrayList<>();
        String refusal = "";
        for (PuzzleReader.Entry entry : PuzzleReader.readAll(request.text())) {
            if (entry.reading() instanceof Reading.Read read) {
                puzzles.add(read.puzzle());
            } else if (refusal.isEmpty()) {
                refusal = WorksheetWords.unreadLine(entry.line(), ReadingWords.refusal((Refusal) entry.reading()));
            }
        }
        reply.list(puzzles, reply::puzzle).text(refusal);
    }
}
