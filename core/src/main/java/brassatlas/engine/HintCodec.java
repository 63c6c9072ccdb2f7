package brassatlas.engine;

import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import java.util.List;

/** Hints and their steps as fields of a message. */
public final class HintCodec {
    private HintCodec() {}

    public static void write(HintReply reply, MessageWriter out) {
        out.flag(reply instanceof Hint);
        if (reply instanceof Hint hint) {
            out.text(hint.pointer()).numbers(hint.focus()).list(hint.steps(), step -> writeStep(step, out));
            writeConclusion(hint.conclusion(), out);
            out.list(hint.remembered(), out::text);
        } else {
            out.constant((HintReply.NoHint) reply);
        }
    }

    public static HintReply read(MessageReader in) {
        if (!in.flag()) {
            return in.constant(HintReply.NoHint.values());
        }
        return new Hint(in.text(), in.numbers(), in.list(() -> readStep(in)), readConclusion(in), in.list(in::text));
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
        writeMarks(step.marks(), out);
        out.flag(step.folded()).text(step.headline());
        out.list(step.sum(), figure -> out.text(figure.text()).number(figure.colour()));
        out.list(
                step.drawing().parts(),
                part -> out.numbers(part.cells()).number(part.colour()).text(part.badge()));
        writeMarks(step.drawing().ghosts(), out.numbers(step.drawing().witnesses()));
        writeMarks(
                step.progress().notes(),
                out.number(step.progress().leg()).text(step.progress().proof()));
    }

    static Hint.Explanation readStep(MessageReader in) {
        return new Hint.Explanation(
                in.constant(Technique.values()),
                in.constant(Game.values()),
                in.text(),
                in.text(),
                in.numbers(),
                in.list(() -> new Line(in.constant(Line.Axis.values()), in.number())),
                readMarks(in),
                in.flag(),
                in.text(),
                in.list(() -> new Hint.Figure(in.text(), in.number())),
                new Hint.Drawing(
                        in.list(() -> new Hint.Part(in.numbers(), in.number(), in.text())),
                        in.numbers(),
                        readMarks(in)),
                new Hint.Progress(in.number(), in.text(), readMarks(in)));
    }

    private static void writeMarks(List<Hint.Mark> marks, MessageWriter out) {
        out.list(
                marks,
                mark -> out.number(mark.cell())
                        .number(mark.kept())
                        .number(mark.removed())
                        .number(mark.faint()));
    }

    private static List<Hint.Mark> readMarks(MessageReader in) {
        return in.list(() -> new Hint.Mark(in.number(), in.number(), in.number(), in.number()));
    }
}
