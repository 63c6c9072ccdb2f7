package brassatlas.scan;

import brassatlas.puzzle.Lists;
import brassatlas.scan.grid.FlatBoard;
import brassatlas.scan.grid.FlatBoard.Colour;
import brassatlas.scan.grid.Shades;
import brassatlas.scan.label.ClueWindow;
import brassatlas.scan.label.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Reads the givens of a Mathrax, which stand just where a player's entries do. The network passes over handwriting.
 * An app's entries are set in type, so they are told by their ink: another colour, or a lighter stroke. On a board
 * that is mostly filled, the givens are the fewer, even where they are the paler.
 */
final class Givens {
    private static final int OTHER_HUE = 22;

    /** Two weights of stroke are two inks where one is this many times the other. Beyond the second, surely. */
    private static final double OTHER_WEIGHT = 1.2;

    private static final double SURELY_OTHER_WEIGHT = 1.4;

    /** Likewise for two shades of ink. Uneven light can pass for this, so it counts only on a board mostly filled. */
    private static final double OTHER_DARKNESS = 1.12;

    /** The chances that a digit in another ink is no given. Even the first leaves it open to a repair. */
    private static final double SURE = 0.995;

    private static final double UNSURE = 0.55;

    private static final Colour GREY = new Colour(0, 128, 128);

    /** A digit that reads as type. */
    private record Printed(int cell, String text, Colour ink, Stroke stroke) {}

    /** Its weight is its width times its darkness. */
    private record Stroke(double darkness, double weight) {}

    /** Digits parted at the widest step in some measure. The stronger are {@code ratio} times the weaker, or more. */
    private record Split(List<Printed> weaker, List<Printed> stronger, double ratio) {
        static Split of(List<Printed> printed, ToDoubleFunction<Stroke> measure) {
            ToDoubleFunction<Printed> of = digit -> measure.applyAsDouble(digit.stroke());
            List<Printed> sorted =
                    Lists.sorted(printed, (a, b) -> Double.compare(of.applyAsDouble(a), of.applyAsDouble(b)));
            Split widest = new Split(List.of(), sorted, 1);
            for (int i = 1; i < sorted.size(); i++) {
                double step = of.applyAsDouble(sorted.get(i)) / of.applyAsDouble(sorted.get(i - 1));
                if (step > widest.ratio) {
                    widest = new Split(sorted.subList(0, i), sorted.subList(i, sorted.size()), step);
                }
            }
            return widest;
        }
    }

    private Givens() {}

    static List<Question> read(Inscriptions inscriptions) {
        int size = inscriptions.board.size();
        List<Question> questions = new ArrayList<>();
        List<Printed> printed = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            Question question = Question.of(
                    Doubt.Subject.LABEL,
                    cell,
                    inscriptions.study(ClueWindow.DIGIT, cell),
                    clue -> clue.isBare() && clue.target() >= 1 && clue.target() <= size ? 1 : 0,
                    true);
            questions.add(question);
            if (!question.best().text().isEmpty()) {
                printed.add(new Printed(
                        cell, question.best().text(), ink(inscriptions.board, cell), stroke(inscriptions.board, cell)));
            }
        }
        if (!printed.isEmpty()) {
            dropOtherStrokes(dropColoured(printed, questions), questions);
        }
        return questions;
    }

    /** A thin stroke takes on much of the paper's colour, so this goes on from the paper through the stroke to black. */
    private static Colour ink(FlatBoard board, int cell) {
        Colour stroke = board.colour(cell, 0.25, 0, 15);
        Colour paper = board.colour(cell, 0.16, 50, 90);
        double onward = Math.min(4, 0.85 * paper.shade() / Math.max(1, paper.shade() - stroke.shade()));
        return new Colour(
                0,
                paper.blueness() + (int) (onward * (stroke.blueness() - paper.blueness())),
                paper.redness() + (int) (onward * (stroke.redness() - paper.redness())));
    }

    /** Givens have the greyest ink. Returns them. */
    private static List<Printed> dropColoured(List<Printed> printed, List<Question> questions) {
        printed.sort((a, b) -> a.ink().hueDistanceTo(GREY) - b.ink().hueDistanceTo(GREY));
        List<Printed> kept = new ArrayList<>();
        for (Printed digit : printed) {
            if (digit.ink().hueDistanceTo(printed.get(0).ink()) < OTHER_HUE) {
                kept.add(digit);
            } else {
                weigh(digit, SURE, questions);
            }
        }
        // With no grey digit to compare, these may be the entries on a board that has no givens.
        if (printed.get(0).ink().hueDistanceTo(GREY) >= OTHER_HUE) {
            kept.forEach(digit -> weigh(digit, 1 - UNSURE, questions));
        }
        return kept;
    }

    private static void dropOtherStrokes(List<Printed> printed, List<Question> questions) {
        Split shades = Split.of(printed, Stroke::darkness);
        Split weights = Split.of(printed, Stroke::weight);
        if (shades.ratio() > OTHER_DARKNESS && 2 * shades.stronger().size() > questions.size()) {
            shades.stronger().forEach(digit -> weigh(digit, SURE, questions));
        } else if (weights.ratio() > OTHER_WEIGHT) {
            double chance = weights.ratio() > SURELY_OTHER_WEIGHT ? SURE : UNSURE;
            weights.weaker().forEach(digit -> weigh(digit, chance, questions));
        }
    }

    private static void weigh(Printed digit, double chanceOfEntry, List<Question> questions) {
        Guess given = new Guess(digit.text(), 1 - chanceOfEntry);
        Guess entry = new Guess("", chanceOfEntry);
        questions.set(
                digit.cell(),
                new Question(
                        Doubt.Subject.LABEL,
                        digit.cell(),
                        chanceOfEntry > 0.5 ? List.of(entry, given) : List.of(given, entry)));
    }

    /** The width is all the ink, over the length of its outline. */
    private static Stroke stroke(FlatBoard board, int cell) {
        int side = 40;
        int row = cell / board.size();
        int[] shades = board.shades(cell % board.size() + 0.23, row + 0.23, 74, side, side);
        Shades all = Shades.of(shades);
        int paper = all.percentile(75);
        int depth = Math.max(1, paper - all.percentile(2));
        int cut = paper - depth / 6;
        double ink = 0;
        double outline = 1;
        for (int y = 1; y < side; y++) {
            for (int at = y * side + 1; at < (y + 1) * side; at++) {
                int here = Math.min(cut, shades[at]);
                int across = here - Math.min(cut, shades[at - 1]);
                int down = here - Math.min(cut, shades[at - side]);
                ink += cut - here;
                outline += Math.sqrt(across * across + down * down);
            }
        }
        double darkness = 1.0 * depth / Math.max(1, paper);
        return new Stroke(darkness, (ink + 1) / outline * darkness);
    }
}
