package brassatlas.engine;

import brassatlas.proof.Drill;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import java.util.Optional;

/** Asks for a drill. The same seed gives the same one; the reply is empty where the budget ran out. */
public record DrillRequest(Technique technique, Game game, int seed) implements Request<Optional<Drill>> {
    public static final String NAME = "drill";

    /** Reads the fields that follow the name. */
    public static DrillRequest read(MessageReader in) {
        return new DrillRequest(in.constant(Technique.values()), in.constant(Game.values()), in.number());
    }

    public static void writeReply(Optional<Drill> reply, MessageWriter out) {
        out.flag(reply.isPresent());
        reply.ifPresent(drill -> {
            out.puzzle(drill.puzzle()).number(drill.round()).numbers(drill.candidates());
            out.text(drill.pointer()).numbers(drill.focus());
            out.list(drill.solution(), step -> HintCodec.writeStep(step, out));
        });
    }

    @Override
    public String encode() {
        return MessageWriter.request(NAME)
                .constant(technique)
                .constant(game)
                .number(seed)
                .toString();
    }

    @Override
    public Optional<Drill> decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        if (!in.flag()) {
            return Optional.empty();
        }
        return Optional.of(new Drill(
                in.puzzle(),
                in.number(),
                in.numbers(),
                in.text(),
                in.numbers(),
                in.list(() -> HintCodec.readStep(in))));
    }
}
