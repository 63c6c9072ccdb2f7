package brassatlas.engine;

import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.hint.Hints;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Asks for the next deduction on a board. {@link Hints#next} says what each field means. */
public record HintRequest(Puzzle puzzle, Grid digits, List<Integer> notes, List<String> proved)
        implements Request<HintReply> {

    public HintRequest {
        notes = List.copyOf(notes);
    }

    /** Takes each cell's notes from a function, such as a board's {@code visibleNotes}. */
    public static HintRequest of(Puzzle puzzle, Grid digits, IntUnaryOperator notesAt) {
        List<Integer> notes = Lists.generate(puzzle.cellCount(), notesAt::applyAsInt);
        return new HintRequest(puzzle, digits, notes, List.of());
    }

    @Override
    public String encode() {
        Wire.Writer out = Wire.request(Kind.HINT).puzzle(puzzle).grid(digits).numbers(notes);
        return out.list(proved, out::text).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Hints hints) {
        HintReply reply = hints.next(in.puzzle(), in.grid(), in.numbers(), in.list(in::text));
        out.flag(reply instanceof Hint);
        if (reply instanceof Hint hint) {
            out.text(hint.pointer()).numbers(hint.focus()).list(hint.steps(), step -> writeStep(step, out));
            writeConclusion(hint.conclusion(), out);
            out.list(hint.remembered(), out::text);
        } else {
            out.constant((HintReply.NoHint) reply);
        }
    }

    @Override
    public HintReply decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        if (!in.flag()) {
            return in.constant(HintReply.NoHint.values());
        }
        return new Hint(in.text(), in.numbers(), in.list(() -> readStep(in)), readConclusion(in), in.list(in::text));
    }

    static void writeConclusion(Hint.Conclusion conclusion, Wire.Writer out) {
        out.constant(conclusion.kind()).number(conclusion.cell()).number(conclusion.digit());
    }

    static Hint.Conclusion readConclusion(Wire.Reader in) {
        return new Hint.Conclusion(in.constant(Hint.Kind.values()), in.number(), in.number());
    }

    static void writeStep(Hint.Explanation step, Wire.Writer out) {
        out.constant(step.technique()).constant(step.track());
        out.text(step.sentence()).numbers(step.cells());
        out.list(step.lines(), line -> out.constant(line.axis()).number(line.index()));
        writeMarks(step.marks(), out);
        out.flag(step.folded()).text(step.headline());
        out.list(step.sum(), figure -> out.text(figure.text()).number(figure.colour()));
        out.list(
                step.drawing().parts(),
                part -> out.numbers(part.cells()).number(part.colour()).text(part.badge()));
        out.numbers(step.drawing().named()).numbers(step.drawing().witnesses());
        writeMarks(step.drawing().ghosts(), out);
        out.list(
                step.facts(),
                fact -> writeMarks(fact.marks(), out.number(fact.first()).number(fact.last())));
        writeMarks(
                step.progress().notes(),
                out.number(step.progress().leg()).text(step.progress().proof()));
    }

    static Hint.Explanation readStep(Wire.Reader in) {
        return new Hint.Explanation(
                in.constant(Technique.values()),
                in.constant(Game.values()),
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
                        in.numbers(),
                        readMarks(in)),
                in.list(() -> new Hint.Fact(in.number(), in.number(), readMarks(in))),
                new Hint.Progress(in.number(), in.text(), readMarks(in)));
    }

    private static void writeMarks(List<Hint.Mark> marks, Wire.Writer out) {
        out.list(
                marks,
                mark -> out.number(mark.cell())
                        .number(mark.kept())
                        .number(mark.removed())
                        .number(mark.faint()));
    }

    private static List<Hint.Mark> readMarks(Wire.Reader in) {
        return in.list(() -> new Hint.Mark(in.number(), in.number(), in.number(), in.number()));
    }
}
