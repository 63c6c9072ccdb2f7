package brassatlas.text;

import static brassatlas.text.HintWords.ofClue;
import static brassatlas.text.HintWords.ofLine;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Seal;
import java.util.List;

/** The first thing that a hint says: where to look, with no digit given away. */
public final class PointerWords {
    private PointerWords() {}

    public static String almostFull(Line line) {
        return ofLine(line, Message.of("Finish row {line}."), Message.of("Finish column {line}."))
                .text();
    }

    /** Points at a step by its lines, its clues or a cell, whichever its technique is about. */
    public static String at(Technique technique, List<Line> lines, List<Clue> clues, int cell, int size) {
        Message message = switch (technique) {
            case ONLY_CANDIDATE -> Message.of("What is left for {cell}?");
            case TRIAL -> Message.of("Try out the candidates of {cell}.");
            case ONLY_PLACE ->
                ofLine(
                        lines.get(0),
                        Message.of("Which digit has one place in row {line}?"),
                        Message.of("Which digit has one place in column {line}?"));
            case LINE_ARRANGEMENTS ->
                ofLine(
                        lines.get(0),
                        Message.of("Which cells of row {line} share the same few digits?"),
                        Message.of("Which cells of column {line} share the same few digits?"));
            case LINE_SUM ->
                ofLine(
                        lines.get(0),
                        Message.plural(lines.size(), "Add up row {lines}.", "Add up rows {lines}."),
                        Message.plural(lines.size(), "Add up column {lines}.", "Add up columns {lines}."));
            case LINE_PRODUCT ->
                ofLine(
                        lines.get(0),
                        Message.plural(lines.size(), "Multiply out row {lines}.", "Multiply out rows {lines}."),
                        Message.plural(lines.size(), "Multiply out column {lines}.", "Multiply out columns {lines}."));
            case CROSSING_LINES ->
                ofLine(
                        lines.get(0),
                        Message.of("Follow one digit through rows {lines}."),
                        Message.of("Follow one digit through columns {lines}."));
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS ->
                clues.get(0) instanceof Seal
                        ? Message.of("Look at the {clue} under row {row}.")
                        : Message.of("Look at the {clue} in row {row}.");
            case CLUE_CLAIMS_DIGIT ->
                ofLine(
                        lines.get(0),
                        Message.of("What must the {clue} put in row {line}?"),
                        Message.of("What must the {clue} put in column {line}?"));
            case LINE_CLAIMS_DIGIT ->
                ofLine(
                        lines.get(0),
                        Message.of("What does row {line} need from the {clue}?"),
                        Message.of("What does column {line} need from the {clue}?"));
            case CLUE_PAIR ->
                Message.of("Compare the {clue} in row {row} with the {other}.")
                        .with("other", PuzzleWords.label(clues.get(1)));
        };
        if (!clues.isEmpty()) {
            ofClue(message, clues.get(0)).with("row", clues.get(0).firstCell() / size + 1);
        }
        return message.with("lines", SumWords.lines(lines))
                .with("cell", PuzzleWords.cell(size, cell))
                .text();
    }
}
