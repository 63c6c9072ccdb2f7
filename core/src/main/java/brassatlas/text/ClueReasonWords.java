package brassatlas.text;

import static brassatlas.text.HintWords.ofClue;
import static brassatlas.text.HintWords.ofLine;

import brassatlas.proof.Argument;
import brassatlas.proof.Limit;
import brassatlas.proof.Sighting;
import brassatlas.proof.Way;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reasons that rest on a cage or a seal. A clue is named by its label, so that one sentence serves both. */
final class ClueReasonWords {
    private ClueReasonWords() {}

    /** Null for an argument of another family. */
    static @Nullable Message of(Argument argument, int size) {
        if (argument instanceof Argument.Ways ways) {
            return listed(ways, size);
        }
        if (argument instanceof Argument.Pencil pencil) {
            List<String> facts = new ArrayList<>();
            for (Argument fact : pencil.clues()) {
                String text = pencilled(fact).text();
                facts.remove(text);
                facts.add(text);
            }
            String between =
                    Message.inContext("between the clauses of a list", "; ").text();
            return Message.of("Pencil in: {facts}.").with("facts", String.join(between, facts));
        }
        if (argument instanceof Argument.NoWay none) {
            return none.ways().isEmpty()
                    ? ofClue(Message.of("The candidates left cannot make the {clue}."), none.clue())
                    : ofWays(Message.of("{part} needs {ways}, which no longer fits."), none.clue(), none.ways());
        }
        if (argument instanceof Argument.Parity parity) {
            return ofClue(
                    parity.clue().operation() == Operation.EVEN
                            ? Message.of("The {clue} seal takes only even digits.")
                            : Message.of("The {clue} seal takes only odd digits."),
                    parity.clue());
        }
        if (argument instanceof Argument.LastCell last) {
            Message message = last.left().isEmpty()
                    ? Message.of("With {held}, nothing completes the {clue}.")
                    : last.clue() instanceof Seal
                            ? Message.of("Opposite {held}, the {clue} needs {left}.")
                            : Message.of("The {clue} has {held}, and still needs {left}.");
            return ofClue(message, last.clue())
                    .with("held", SumWords.allOf(last.held()))
                    .with("left", SumWords.oneOf(last.left()));
        }
        if (argument instanceof Argument.Partner partner) {
            Message message = partner.left().isEmpty()
                    ? Message.of("With {held}, nothing completes the {clue}.")
                    : partner.clue() instanceof Seal
                            ? Message.of("Opposite {held}, the {clue} needs {left}.")
                            : Message.of("Beside {held}, {part} needs {left}.");
            return ofPair(message, partner.clue())
                    .with("held", SumWords.oneOf(partner.theirs()))
                    .with("left", SumWords.oneOf(partner.left()));
        }
        if (argument instanceof Argument.NoPartner none) {
            Message message = none.partners().isEmpty()
                    ? Message.of("{part} cannot have {values} here, as no digit would complete it.")
                    : none.clue() instanceof Seal
                            ? Message.of("{part} cannot have {values} here, as the opposite cell cannot be {partners}.")
                            : Message.of("{part} cannot have {values} here, as its other cell cannot be {partners}.");
            return ofPair(message, none.clue())
                    .with("values", SumWords.oneOf(none.values()))
                    .with("partners", SumWords.oneOf(none.partners()));
        }
        if (argument instanceof Argument.NoFactor none && none.values().equals(List.of(0))) {
            return ofClue(Message.of("The {clue} cannot use 0, which would make the whole product 0."), none.clue());
        }
        if (argument instanceof Argument.NoFactor none) {
            return ofClue(
                            Message.plural(
                                    none.values().size(),
                                    "{part} cannot use {values}, which does not divide {product}.",
                                    "{part} cannot use {values}, which do not divide {product}."),
                            none.clue())
                    .with("part", none.product() == none.clue().target() ? part(none.clue(), false) : rest(none.clue()))
                    .with("values", SumWords.oneOf(none.values()))
                    .with("product", SumWords.number(none.product()));
        }
        if (argument instanceof Argument.Bound bound) {
            return ofClue(
                            bound.atLeast()
                                    ? Message.of("The rest of the {clue} makes at least {amount}.")
                                    : Message.of("The rest of the {clue} makes at most {amount}."),
                            bound.clue())
                    .with("amount", SumWords.number(bound.amount()));
        }
        if (argument instanceof Argument.Leftover leftover) {
            return ofWays(leftover(leftover), leftover.clue(), leftover.ways())
                    .with("value", Values.numberText(leftover.value()));
        }
        return ofTwo(argument, size);
    }

    static Message listed(Argument.Ways ways, int size) {
        return ofWays(ways(ways, size), ways.clue(), ways.ways());
    }

    /** Names the cells that the ways fill by counting their numbers, so that the two cannot disagree. */
    private static Message ofWays(Message message, Clue clue, List<Way> ways) {
        int filled = ways.isEmpty() ? clue.cells().size() : ways.get(0).values().size();
        String part =
                filled == 1 ? rest(clue) : part(clue, filled < clue.cells().size());
        return ofClue(message, clue).with("part", part).with("ways", SumWords.ways(ways));
    }

    /** For a sentence about two cells, which in a larger cage are the rest of it. */
    private static Message ofPair(Message message, Clue clue) {
        return ofClue(message, clue)
                .with("part", part(clue, clue instanceof Cage && clue.cells().size() > 2));
    }

    /** A clue, or a part of it. It is always the subject of its sentence, so that no language has to bend it. */
    private static String part(Clue clue, boolean partial) {
        Message name = !partial
                ? Message.inContext("the subject of a sentence", "the {clue}")
                : clue instanceof Seal
                        ? Message.inContext("the subject of a sentence", "a diagonal of the {clue}")
                        : Message.inContext("the subject of a sentence", "the rest of the {clue}");
        return ofClue(name, clue).text();
    }

    /** What is left of a cage, or of a seal's diagonal, beside the cells that are known. */
    private static String rest(Clue clue) {
        return clue instanceof Seal
                ? ofClue(Message.inContext("the subject of a sentence", "the rest of a diagonal of the {clue}"), clue)
                        .text()
                : part(clue, true);
    }

    /** One item of a list of what clues allow. */
    private static Message pencilled(Argument fact) {
        if (fact instanceof Argument.Ways ways) {
            return ofClue(Message.of("{clue} needs {ways}"), ways.clue()).with("ways", SumWords.ways(ways.ways()));
        }
        Clue seal = ((Argument.Parity) fact).clue();
        return ofClue(
                seal.operation() == Operation.EVEN ? Message.of("{clue} is even") : Message.of("{clue} is odd"), seal);
    }

    private static Message ways(Argument.Ways ways, int size) {
        Limit limit = ways.limit();
        if (limit instanceof Limit.Lines lines) {
            return lines(lines).with("values", SumWords.allOf(Sighting.valuesOf(lines.sightings())));
        }
        if (limit instanceof Limit.Without without) {
            return Message.of("With no room for {values}, {part} needs {ways}.")
                    .with("values", SumWords.oneOf(without.values()));
        }
        if (limit instanceof Limit.OneCell one) {
            return Message.of("With {values} in {cell}, {part} needs {ways}.")
                    .with("values", SumWords.oneOf(one.values()))
                    .with("cell", PuzzleWords.cell(size, one.cell()));
        }
        if (limit instanceof Limit.OnePlace place) {
            return Message.of("{part} needs {ways}, and has one place for its {value}.")
                    .with("value", Values.numberText(place.value()));
        }
        if (limit instanceof Limit.Struck struck) {
            return (struck.rulesOutWays()
                            ? Message.of("With {values} ruled out as shown, {part} needs {ways}.")
                            : Message.of("{part} needs {ways}, with {values} ruled out as shown."))
                    .with("values", SumWords.allOf(struck.values()));
        }
        if (limit instanceof Limit.Repeat) {
            return Message.of("{part} needs {ways}, with no digit twice in a line.");
        }
        return Message.of("{part} needs {ways}.");
    }

    private static Message lines(Limit.Lines lines) {
        Line line = lines.sightings().get(0).line();
        if (lines.sightings().size() > 1) {
            return lines.rulesOutWays()
                    ? Message.of("With the ringed {values} in its lines, {part} needs {ways}.")
                    : Message.of("{part} needs {ways}, clear of the ringed {values}.");
        }
        return lines.rulesOutWays()
                ? ofLine(
                        line,
                        Message.of("Row {line} has its {values}, so {part} needs {ways}."),
                        Message.of("Column {line} has its {values}, so {part} needs {ways}."))
                : ofLine(
                        line,
                        Message.of("{part} needs {ways}, and row {line} has its {values}."),
                        Message.of("{part} needs {ways}, and column {line} has its {values}."));
    }

    private static Message leftover(Argument.Leftover leftover) {
        if (leftover.count() == 0) {
            return Message.of("With {value} here, nothing completes the {clue}.");
        }
        return leftover.ways().isEmpty()
                ? Message.of(
                        "With {value} here, every way to complete the {clue} needs a digit that is ruled out as shown.")
                : Message.of("With {value} here, {part} needs {ways}, which its other cells cannot take.");
    }

    /** A clue with a line, or with another clue. */
    private static @Nullable Message ofTwo(Argument argument, int size) {
        if (argument instanceof Argument.Claim claim) {
            return ofClue(claim(claim), claim.clue()).with("values", SumWords.allOf(claim.values()));
        }
        if (argument instanceof Argument.OnlySource need) {
            Message message = need.ways().isEmpty()
                    ? ofLine(
                            need.line(),
                            Message.of("Only the {clue} can give row {line} its {values}."),
                            Message.of("Only the {clue} can give column {line} its {values}."))
                    : ofLine(
                            need.line(),
                            Message.of("Only the {clue} can give row {line} its {values}, which takes {ways}."),
                            Message.of("Only the {clue} can give column {line} its {values}, which takes {ways}."));
            return ofClue(message, need.clue())
                    .with("values", SumWords.allOf(need.values()))
                    .with("ways", SumWords.ways(need.ways()));
        }
        if (argument instanceof Argument.Diagonals diagonals) {
            Message message = diagonals.theirs().isEmpty()
                    ? Message.of("The diagonals of the {clue} cannot share a digit.")
                    : Message.of(
                            "One diagonal of the {clue} needs {ways}, and the other cannot share a digit with it.");
            return ofClue(message, diagonals.clue()).with("ways", SumWords.ways(diagonals.theirs()));
        }
        if (argument instanceof Argument.Neighbours pair) {
            return ofClue(neighbours(pair), pair.clue())
                    .with("other", PuzzleWords.label(pair.other()))
                    .with("cell", PuzzleWords.cell(size, pair.cells().get(0)))
                    .with("ways", SumWords.ways(pair.blocking()))
                    .with("values", SumWords.oneOf(pair.values()));
        }
        return null;
    }

    /** Where its ways are listed, this follows that list. */
    private static Message claim(Argument.Claim claim) {
        return claim.ways() == null
                ? ofLine(
                        claim.line(),
                        Message.of("However the {clue} is filled, it puts {values} in row {line}."),
                        Message.of("However the {clue} is filled, it puts {values} in column {line}."))
                : ofLine(
                        claim.line(),
                        Message.of("That rules out {values} in the rest of row {line}."),
                        Message.of("That rules out {values} in the rest of column {line}."));
    }

    private static Message neighbours(Argument.Neighbours pair) {
        if (pair.cells().size() > 1 || pair.values().size() > 1) {
            return pair.blocking().isEmpty()
                    ? Message.of("If the {clue} used {values}, nothing would fit the {other}.")
                    : Message.of("If the {clue} were {ways}, nothing would fit the {other}.");
        }
        return pair.blocking().isEmpty()
                ? Message.of("With {values} in {cell}, the {clue} would leave no way to meet the {other}.")
                : Message.of("With {values} in {cell}, the {clue} would be {ways}, and nothing would fit the {other}.");
    }
}
