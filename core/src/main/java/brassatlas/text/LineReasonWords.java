package brassatlas.text;

import static brassatlas.text.HintWords.ofLine;

import brassatlas.proof.Argument;
import brassatlas.proof.Sighting;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reasons that need only the rule that a line holds each digit once. */
final class LineReasonWords {
    private LineReasonWords() {}

    /** Null for an argument of another family. */
    static @Nullable Message of(Argument argument, int size) {
        if (argument instanceof Argument.LastInLine last) {
            return ofLine(
                            last.line(),
                            Message.of("Row {line} lacks only its {value}."),
                            Message.of("Column {line} lacks only its {value}."))
                    .with("value", Values.numberText(last.value()));
        }
        if (argument instanceof Argument.Seen seen) {
            return seen(seen.sightings());
        }
        if (argument instanceof Argument.OnlyPlace place) {
            return onlyPlace(place).with("value", Values.numberText(place.value()));
        }
        if (argument instanceof Argument.TightSet set) {
            return tightSet(set).with("values", SumWords.allOf(set.values()));
        }
        if (argument instanceof Argument.Crossing crossing) {
            return ofLine(
                            crossing.lines().get(0),
                            Message.of(
                                    "Rows {lines} can take {value} only in columns {crossing}, so no other row can have it there."),
                            Message.of(
                                    "Columns {lines} can take {value} only in rows {crossing}, so no other column can have it there."))
                    .with("lines", SumWords.lines(crossing.lines()))
                    .with("crossing", SumWords.lines(crossing.crossing()))
                    .with("value", Values.numberText(crossing.value()));
        }
        return null;
    }

    private static Message seen(List<Sighting> seen) {
        Sighting first = seen.get(0);
        Message message = seen.size() == 1
                ? ofLine(
                        first.line(),
                        Message.of("Row {line} has its {values}."),
                        Message.of("Column {line} has its {values}."))
                : Message.of("Row {row} has its {values}, and column {column} its {others}.")
                        .with("row", first.line().index() + 1)
                        .with("column", seen.get(1).line().index() + 1)
                        .with("others", SumWords.allOf(seen.get(1).values()));
        return message.with("values", SumWords.allOf(first.values()));
    }

    private static Message onlyPlace(Argument.OnlyPlace place) {
        Line line = place.line();
        List<String> clues = Lists.map(place.passedOver(), PuzzleWords::label);
        if (clues.isEmpty() && place.bySight() && place.places() == 1) {
            return ofLine(
                    line,
                    Message.of("Row {line} needs its {value}, and every other free column already has one."),
                    Message.of("Column {line} needs its {value}, and every other free row already has one."));
        }
        if (clues.isEmpty()) {
            return place.places() == 0
                    ? ofLine(
                            line,
                            Message.of("Row {line} has no place left for its {value}."),
                            Message.of("Column {line} has no place left for its {value}."))
                    : ofLine(
                            line,
                            Message.of("Row {line} has one place left for its {value}."),
                            Message.of("Column {line} has one place left for its {value}."));
        }
        Message message = place.places() == 0
                ? ofLine(
                        line,
                        Message.of("Row {line} has no place left for its {value}: it is ruled out by the {clues}."),
                        Message.of("Column {line} has no place left for its {value}: it is ruled out by the {clues}."))
                : ofLine(
                        line,
                        Message.of(
                                "Row {line} has one place left for its {value}: the others are ruled out by the {clues}."),
                        Message.of(
                                "Column {line} has one place left for its {value}: the others are ruled out by the {clues}."));
        return message.with("clues", Message.allOf(clues));
    }

    private static Message tightSet(Argument.TightSet set) {
        if (set.cells() != set.values().size()) {
            return set.naked()
                    ? Message.of("The marked cells have only {values} between them: too few digits.")
                    : Message.of("That leaves {values} too few places in this line.");
        }
        return set.naked()
                ? ofLine(
                        set.line(),
                        Message.of("These cells take {values} between them, so the rest of row {line} cannot."),
                        Message.of("These cells take {values} between them, so the rest of column {line} cannot."))
                : ofLine(
                        set.line(),
                        Message.of("Only these cells of row {line} can take {values}, so they take nothing else."),
                        Message.of("Only these cells of column {line} can take {values}, so they take nothing else."));
    }
}
