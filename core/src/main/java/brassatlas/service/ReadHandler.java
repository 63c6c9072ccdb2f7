package brassatlas.service;

import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.engine.ReadRequest;
import brassatlas.notation.PuzzleReader;
import brassatlas.notation.Reading;
import brassatlas.notation.Refusal;
import brassatlas.text.ReadingWords;

/** Reads a puzzle from text, or words the refusal. */
final class ReadHandler implements Handler {
    @Override
    public String name() {
        return ReadRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        Reading reading = PuzzleReader.read(request.text());
        if (reading instanceof Reading.Read read) {
            reply.flag(true).puzzle(read.puzzle());
        } else {
            reply.flag(false).text(ReadingWords.refusal((Refusal) reading));
        }
    }
}
