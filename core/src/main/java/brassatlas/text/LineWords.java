package brassatlas.text;

import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** The words for steps that need only the rule that a line holds each digit once. */
public final class LineWords {
    private static final List<String> SET_NAMES = List.of("single", "pair", "triple", "quad");

    private LineWords() {}

    /** The lines along which a step of Only one candidate sees its digit. */
    public static List<Line> linesOf(Step step, int size) {
        int source = step.subject().cell();
        List<Line> lines = new ArrayList<>();
        for (Line line : List.of(Line.row(source / size), Line.column(source % size))) {
            for (Removal removal : step.removals()) {
                if (line.contains(size, removal.cell()) && !lines.contains(line)) {
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    /** Several steps of Only one candidate, about one cell or one digit. The scene makes all their removals. */
    public static List<String> sighting(StepScene scene, List<Step> steps) {
        List<Line> lines = new ArrayList<>();
        List<Integer> seen = new ArrayList<>();
        int digits = Digits.NONE;
        for (Step step : steps) {
            digits |= step.subject().digits();
            for (Line line : linesOf(step, scene.size())) {
                if (!lines.contains(line)) {
                    lines.add(line);
                    seen.add(Digits.NONE);
                }
                seen.set(
                        lines.indexOf(line),
                        seen.get(lines.indexOf(line)) | step.subject().digits());
            }
        }
        String reason;
        if (Digits.isSingle(digits)) {
            reason = Phrases.lines(lines)
                    + (lines.size() == 1 ? " already has " : " already have ")
                    + Phrases.one(Digits.lowest(digits));
        } else if (lines.size() == 1 && Digits.count(digits) == scene.size() - 1) {
            reason = Phrases.lines(lines) + " has every digit but " + Phrases.all(Digits.upTo(scene.size()) & ~digits);
        } else {
            List<String> clauses = new ArrayList<>();
            for (int i = 0; i < lines.size(); i++) {
                clauses.add(PuzzleWords.line(lines.get(i))
                        + (i == 0 ? " already has " : " has ")
                        + (Digits.isSingle(seen.get(i))
                                ? Phrases.one(Digits.lowest(seen.get(i)))
                                : Phrases.all(seen.get(i))));
            }
            reason = String.join(", and ", clauses);
        }
        int cell = scene.targets().get(0);
        boolean settles = scene.targets().size() == 1 && Digits.isSingle(scene.after(cell));
        return List.of(
                Phrases.sentence(reason),
                settles
                        ? "That leaves only " + Phrases.all(scene.after(cell)) + " for " + scene.cellName(cell) + "."
                        : Phrases.outcome(scene));
    }

    static List<String> onlyPlace(StepScene scene) {
        Subject subject = scene.step().subject();
        String needs = PuzzleWords.line(subject.line()) + " needs " + Phrases.one(subject.digit());
        List<Integer> places = scene.places(subject.digits());
        if (places.isEmpty()) {
            return List.of(Phrases.sentence(needs + ", and has no place left for it"));
        }
        return List.of(
                Phrases.sentence(needs + ", and has only one place left for it"),
                "So " + scene.cellName(places.get(0)) + " must be " + subject.digit() + ".");
    }

    static List<String> arrangement(StepScene scene) {
        Subject subject = scene.step().subject();
        int count = Digits.count(subject.digits());
        boolean naked = scene.isNakedSet();
        List<Integer> cells = naked ? scene.confinedCells() : scene.places(subject.digits());
        String line = PuzzleWords.line(subject.line());
        String where = Phrases.within(subject.line(), cells, scene.size());
        String fact = naked
                ? PuzzleWords.capitalized(Phrases.number(cells.size())) + " cells of " + line + ", in " + where
                        + ", can only be " + Phrases.any(subject.digits())
                : PuzzleWords.capitalized(line) + " has room for " + Phrases.all(subject.digits())
                        + (cells.isEmpty() ? " nowhere" : " only in " + where);
        if (cells.size() != count) {
            return List.of(
                    fact + ".", naked ? "That is too few digits to go round." : "That is too few places to go round.");
        }
        String name = (naked ? "a naked " : "a hidden ") + SET_NAMES.get(Math.min(count, SET_NAMES.size()) - 1);
        String why = naked
                ? "Between them they take " + (count == 2 ? "both" : "all " + Phrases.number(count))
                : "They fill those " + Phrases.number(count) + " cells";
        return List.of(fact + ".", why + " (" + name + ").", Phrases.outcome(scene));
    }

    static List<String> crossing(StepScene scene) {
        Subject subject = scene.step().subject();
        List<Line> crossing = subject.crossingLines(scene.size(), scene.candidates());
        String fact = PuzzleWords.capitalized(Phrases.lines(subject.lines())) + " have room for "
                + Phrases.one(subject.digit()) + " "
                + (crossing.isEmpty() ? "nowhere" : "only in " + Phrases.lines(crossing)) + ".";
        if (crossing.size() < subject.lines().size()) {
            return List.of(fact, "That is too few places to go round.");
        }
        String why =
                "Whichever way round, those " + Phrases.noun(crossing.get(0).axis()) + "s get their " + subject.digit()
                        + "s there" + (crossing.size() == 2 ? " (an X-wing)." : ".");
        return List.of(fact, why, Phrases.outcome(scene));
    }
}
