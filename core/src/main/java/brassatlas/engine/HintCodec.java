package brassatlas.engine;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;

/** Hints and their steps as fields of a message. */
public final class HintCodec {
    private HintCodec() {}

    public static void write(HintReply reply, MessageWriter out) {
        out.flag(reply instanceof Hint);
        if (reply instanceof Hint hint) {
            out.text(hint.pointer()).numbers(hint.focus()).list(hint.steps(), step -> writeStep(step, out));
            writeConclusion(hint.conclusion(), out);
        } else {
            out.constant((HintReply.NoHint) reply);
        }
    }

    public static HintReply read(MessageReader in) {
        if (!in.flag()) {
            return in.constant(HintReply.NoHint.values());
        }
        return new Hint(in.text(), in.numbers(), in.list(() -> readStep(in)), readConclusion(in));
    }

    static void writeConclusion(Hint.Conclusion conclusion, MessageWriter out) {
        out.constant(conclusion.kind()).number(conclusion.cell()).number(conclusion.digit());
    }

    static Hint.Conclusion readConclusion(MessageReader in) {
        return new Hint.Conclusion(in.constant(Hint.Kind.values()), in.number(), in.number());
    }

    static void writeStep(Hint.Explanation step, MessageWriter out) {
        out.constant(step.technique()).constant(step.track());
        out.text(step.title()).text(step.sentence()).numbers(step.cells());
        out.list(step.lines(), line -> out.constant(line.axis()).number(line.index()));
        out.list(
                step.marks(),
                mark -> out.number(mark.cell()).number(mark.kept()).number(mark.removed()));
        out.flag(step.folded());
    }

    static Hint.Explanation readStep(MessageReader in) {
        return new Hint.Explanation(
                in.constant(Technique.values()),
                in.constant(Game.values()),
                in.text(),
                in.text(),
                in.numbers(),
                in.list(() -> new Line(in.constant(Line.Axis.values()), in.number())),
                in.list(() -> new Hint.Mark(in.number(), in.number(), in.number())),
                in.flag());
    }
}
