package brassatlas.text;

import brassatlas.proof.Argument;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Sighting;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** A step of a hint in words: one sentence for its reason and, unless that says it, one for what follows. */
public final class HintWords {
    private HintWords() {}

    public static String sentences(Reasoning reasoning, int size) {
        Argument argument = reasoning.argument();
        Outcome outcome = reasoning.outcome();
        List<Message> messages = new ArrayList<>();
        Argument.Ways lead = reasoning.lead();
        if (lead != null) {
            messages.add(ClueReasonWords.listed(lead, size));
        }
        if (argument instanceof Argument.Total total && total.share() != null) {
            messages.add(TotalReasonWords.total(total.lines(), total.product(), total.total()));
        }
        if (!addWithDigit(argument, outcome, size, messages)) {
            messages.add(reason(argument, size));
            if (!(outcome instanceof Outcome.Said || isDeadEnd(argument) || argument instanceof Argument.LastInLine)) {
                messages.add(outcome(outcome, size));
            }
        }
        return Message.sentences(Lists.map(messages, message -> PuzzleWords.capitalized(message.text())));
    }

    /** Adds the sentences where a reason and the digit that it leaves share one, and tells whether they do. */
    private static boolean addWithDigit(Argument argument, Outcome outcome, int size, List<Message> messages) {
        if (!(outcome instanceof Outcome.Decided decided)) {
            return false;
        }
        boolean plain = outcome instanceof Outcome.Digit digit
                && digit.sightings().isEmpty()
                && digit.gone().isEmpty();
        Message both;
        if (argument instanceof Argument.Total total
                && total.aside() != null
                && !total.aside().result()
                && plain) {
            messages.add(TotalReasonWords.total(total.lines(), total.product(), total.total()));
            both = ofClue(
                            Message.of("The {clue} is {ways}, so {cell} is {value}."),
                            total.aside().clue())
                    .with("ways", SumWords.ways(total.aside().ways()));
        } else if (argument instanceof Argument.LastCell last && plain) {
            both = last.clue() instanceof Seal
                    ? Message.of("Opposite {held} across the {clue}, {cell} is {value}.")
                    : Message.of("The {clue} has {held}, so {cell} is {value}.");
            ofClue(both, last.clue()).with("held", SumWords.allOf(last.held()));
        } else if (argument instanceof Argument.Claim claim && claim.ways() != null) {
            both = ofLine(
                            claim.line(),
                            Message.of("That takes row {line}’s {values}, and leaves {cell} only {value}."),
                            Message.of("That takes column {line}’s {values}, and leaves {cell} only {value}."))
                    .with("values", SumWords.allOf(claim.values()));
        } else if (argument instanceof Argument.Refuted refuted) {
            both = Message.of("That is a dead end, so {cell} is not {wrong}. It is {value}.")
                    .with("wrong", Values.numberText(refuted.value()));
        } else {
            return false;
        }
        return messages.add(both.with("cell", PuzzleWords.cell(size, decided.cell()))
                .with("value", Values.numberText(decided.value())));
    }

    /** The template for a row or for a column, with {@code {line}} filled. */
    static Message ofLine(Line line, Message row, Message column) {
        return (line.axis() == Line.Axis.ROW ? row : column).with("line", line.index() + 1);
    }

    static Message ofClue(Message message, Clue clue) {
        return message.with("clue", PuzzleWords.label(clue));
    }

    private static boolean isDeadEnd(Argument argument) {
        return argument instanceof Argument.NoWay
                || (argument instanceof Argument.LastCell last && last.left().isEmpty())
                || (argument instanceof Argument.OnlyPlace place && place.places() == 0)
                || (argument instanceof Argument.TightSet set
                        && set.cells() != set.values().size());
    }

    private static Message reason(Argument argument, int size) {
        Message message = LineReasonWords.of(argument, size);
        message = message != null ? message : ClueReasonWords.of(argument, size);
        message = message != null ? message : TotalReasonWords.of(argument);
        return message != null ? message : trial(argument, size);
    }

    private static Message trial(Argument argument, int size) {
        if (argument instanceof Argument.Suppose suppose) {
            return Message.of("Suppose {cell} were {value}.")
                    .with("cell", PuzzleWords.cell(size, suppose.cell()))
                    .with("value", Values.numberText(suppose.value()));
        }
        if (argument instanceof Argument.Forced forced) {
            return Message.of(
                            forced.cells().size() == 1
                                    ? "That leaves only {values} for {cell}."
                                    : "That leaves each framed cell one digit in turn: {values}.")
                    .with("values", SumWords.allOf(forced.values()))
                    .with("cell", PuzzleWords.cell(size, forced.cells().get(0)));
        }
        Argument.Refuted refuted = (Argument.Refuted) argument;
        return Message.of("That is a dead end, so {cell} is not {value}.")
                .with("cell", PuzzleWords.cell(size, refuted.cell()))
                .with("value", Values.numberText(refuted.value()));
    }

    static Message outcome(Outcome outcome, int size) {
        if (outcome instanceof Outcome.Digit digit) {
            return digit(digit)
                    .with("cell", PuzzleWords.cell(size, digit.cell()))
                    .with("value", Values.numberText(digit.value()));
        }
        if (outcome instanceof Outcome.Leaves leaves) {
            return (leaves.seen()
                            ? Message.of("Without {lost} or the ringed digits, {cell} is left with {value}.")
                            : Message.of("Without {lost}, {cell} is left with {value}."))
                    .with("lost", SumWords.oneOf(leaves.lost()))
                    .with("cell", PuzzleWords.cell(size, leaves.cell()))
                    .with("value", Values.numberText(leaves.value()));
        }
        if (outcome instanceof Outcome.Keep keep) {
            return Message.of(keep.cells().size() == 1 ? "So {cell} is {values}." : "So each framed cell is {values}.")
                    .with("cell", PuzzleWords.cell(size, keep.cells().get(0)))
                    .with("values", SumWords.oneOf(keep.values()));
        }
        if (outcome instanceof Outcome.Lose lose) {
            return Message.of(
                            lose.cells().size() == 1 ? "So {cell} is not {values}." : "So no framed cell is {values}.")
                    .with("cell", PuzzleWords.cell(size, lose.cells().get(0)))
                    .with("values", SumWords.oneOf(lose.values()));
        }
        if (outcome instanceof Outcome.Struck struck) {
            return Message.of("That rules out {values} where struck.").with("values", SumWords.allOf(struck.values()));
        }
        Outcome.DeadEnd end = (Outcome.DeadEnd) outcome;
        return (end.gone().isEmpty()
                        ? Message.of("That leaves {cell} no digit.")
                        : Message.of("But {cell} can no longer be {gone}."))
                .with("cell", PuzzleWords.cell(size, end.cell()))
                .with("gone", SumWords.oneOf(end.gone()));
    }

    private static Message digit(Outcome.Digit digit) {
        List<Sighting> seen = digit.sightings();
        if (!digit.gone().isEmpty()) {
            return (seen.isEmpty()
                            ? Message.of("{cell} cannot be {gone}, so it is {value}.")
                            : Message.of("{cell} has {values} in its lines and cannot be {gone}, so it is {value}."))
                    .with("gone", SumWords.oneOf(digit.gone()))
                    .with("values", SumWords.allOf(Sighting.valuesOf(seen)));
        }
        if (seen.isEmpty()) {
            return Message.of("So {cell} is {value}.");
        }
        Message message = seen.size() > 1
                ? Message.of("Its row and column have {values}, so {cell} is {value}.")
                : ofLine(
                        seen.get(0).line(),
                        Message.of("Row {line} has its {values}, so {cell} is {value}."),
                        Message.of("Column {line} has its {values}, so {cell} is {value}."));
        return message.with("values", SumWords.allOf(Sighting.valuesOf(seen)));
    }
}
