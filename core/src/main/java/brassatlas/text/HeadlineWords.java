package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Argument;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;

/** What a player would call each kind of step. The rule's own name is in {@link TechniqueWords}. */
public final class HeadlineWords {
    private HeadlineWords() {}

    public static String within(Argument.Suppose trial) {
        return translated("Trying {value}", Values.numberText(trial.value()));
    }

    public static String of(Argument argument) {
        return headline(argument).text();
    }

    public static String nakedSet(int cells) {
        return set(true, cells).text();
    }

    private static Message headline(Argument argument) {
        if (argument instanceof Argument.LastInLine
                || argument instanceof Argument.Seen
                || argument instanceof Argument.Recalled) {
            return Message.of("Last digit");
        }
        if (argument instanceof Argument.OnlyPlace) {
            return Message.of("Only place");
        }
        if (argument instanceof Argument.TightSet set) {
            return set(set.naked(), set.values().size());
        }
        if (argument instanceof Argument.Crossing crossing) {
            return switch (crossing.lines().size()) {
                case 2 -> Message.of("X-wing");
                case 3 -> Message.of("Swordfish");
                default -> Message.of("Jellyfish");
            };
        }
        if (argument instanceof Argument.LastCell last) {
            return last.clue() instanceof Seal ? Message.of("Opposite cell") : Message.of("Last cell");
        }
        if (argument instanceof Argument.Partner || argument instanceof Argument.NoPartner) {
            return Message.of("Partners");
        }
        if (argument instanceof Argument.Parity parity) {
            return parity.clue().operation() == Operation.EVEN ? Message.of("Evens") : Message.of("Odds");
        }
        if (argument instanceof Argument.Pencil) {
            return Message.of("Notes");
        }
        if (argument instanceof Argument.NoFactor || argument instanceof Argument.Factors) {
            return Message.of("Factors");
        }
        if (argument instanceof Argument.Bound bound) {
            return bound.atLeast() ? Message.of("Too large") : Message.of("Too small");
        }
        if (argument instanceof Argument.Claim) {
            return Message.of("Claim");
        }
        if (argument instanceof Argument.OnlySource) {
            return Message.of("Only source");
        }
        if (argument instanceof Argument.Diagonals) {
            return Message.of("Diagonals");
        }
        if (argument instanceof Argument.Neighbours) {
            return Message.of("Neighbours");
        }
        if (argument instanceof Argument.Total total) {
            return total.product() ? Message.of("Line product") : Message.of("Line sum");
        }
        return argument instanceof Argument.Refuted ? Message.of("Dead end") : Message.of("Combinations");
    }

    private static Message set(boolean naked, int count) {
        return switch (count) {
            case 2 -> naked ? Message.of("Naked pair") : Message.of("Hidden pair");
            case 3 -> naked ? Message.of("Naked triple") : Message.of("Hidden triple");
            case 4 -> naked ? Message.of("Naked quad") : Message.of("Hidden quad");
            default -> naked ? Message.of("Naked set") : Message.of("Hidden set");
        };
    }
}
