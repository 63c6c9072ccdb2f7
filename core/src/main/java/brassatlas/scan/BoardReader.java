package brassatlas.scan;

import brassatlas.puzzle.Operation;
import brassatlas.scan.label.ClueWindow;
import brassatlas.scan.label.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out which game an upright board is of, and what there is to read on it. It asks no solver. */
final class BoardReader {
    /** A board's walls, and its texts with all their readings. */
    record Sheet(int size, Walls walls, List<Doubt> wallDoubts, List<Question> questions) {
        /** The share of its clues that were read without hesitation. */
        double clarity() {
            int clear = 0;
            int all = wallDoubts.size();
            for (Question question : questions) {
                boolean sure = question.best().chance() > 0.9;
                boolean empty = question.best().text().isEmpty();
                clear += sure && !empty ? 1 : 0;
                all += sure && empty ? 0 : 1;
            }
            return (double) clear / Math.max(1, all);
        }
    }

    /** The weight of a label that is out of keeping with the others, the size of the board or the shape of its cage. */
    private static final double UNUSUAL = 0.01;

    private final Inscriptions inscriptions;
    private final int size;

    BoardReader(Inscriptions inscriptions) {
        this.inscriptions = inscriptions;
        size = inscriptions.board.size();
    }

    /** Empty for a grid that has neither labelled cages nor seals. */
    Optional<Sheet> read() {
        List<Question> questions = seals();
        WallReader wallReader = new WallReader(inscriptions);
        WallReader.Result found = wallReader.read();
        List<List<Integer>> regions = found.walls().regions();
        int cages = 0;
        int labelled = 0;
        int signed = 0;
        for (List<Integer> cells : regions) {
            if (cells.size() > 1) {
                int holder = wallReader.holder(cells);
                cages++;
                labelled += inscriptions.chance(ClueWindow.LABEL, holder, clue -> true) > 0.5 ? 1 : 0;
                signed += inscriptions.chance(ClueWindow.LABEL, holder, clue -> !clue.isBare()) > 0.5 ? 1 : 0;
            }
        }
        boolean sealed = false;
        for (Question seal : questions) {
            sealed |= !seal.best().text().isEmpty() && seal.best().chance() > 0.5;
        }
        // Notes can pass for bare labels, but the walls around them then fit badly.
        boolean trusted = 2 * signed > cages || found.cost() < (sealed ? 0.5 : 1.5) * cages;
        if (!sealed) {
            // Where four rounded outlines meet, they look a little like a seal.
            questions.clear();
        }
        if (labelled >= size - 1 && 2 * labelled > cages && trusted) {
            for (List<Integer> cells : regions) {
                questions.add(
                        cells.size() == 1
                                ? given(cells.get(0))
                                : label(cells, wallReader.holder(cells), 2 * signed > labelled));
            }
            return Optional.of(new Sheet(size, found.walls(), found.doubts(), questions));
        }
        if (!sealed) {
            return Optional.empty();
        }
        questions.addAll(Givens.read(inscriptions));
        return Optional.of(new Sheet(size, new Walls(size, edge -> true), List.of(), questions));
    }

    private List<Question> seals() {
        List<Question> seals = new ArrayList<>();
        for (int cell : inscriptions.inked(ClueWindow.SEAL)) {
            List<Guess> guesses = new ArrayList<>(inscriptions.study(ClueWindow.SEAL, cell));
            // A lone 0 in a seal can only be the letter.
            guesses.replaceAll(guess -> guess.text().equals("0") ? new Guess("O", guess.chance()) : guess);
            seals.add(Question.of(Doubt.Subject.SEAL, cell, guesses, clue -> clue.isBare() ? 0 : 1, true));
        }
        return seals;
    }

    /** A cell on its own has a label as cages have, or else its digit in the middle. */
    private Question given(int cell) {
        ClueWindow place = inscriptions.chance(ClueWindow.LABEL, cell, clue -> true) > 0.5
                        || !inscriptions.hasInk(ClueWindow.DIGIT, cell)
                ? ClueWindow.LABEL
                : ClueWindow.DIGIT;
        List<Guess> guesses = new ArrayList<>();
        for (Guess guess : inscriptions.study(place, cell)) {
            ClueText clue = ClueText.parse(guess.text());
            guesses.add(clue == null ? guess : new Guess(String.valueOf(clue.target()), guess.chance()));
        }
        return Question.of(
                Doubt.Subject.LABEL, cell, guesses, clue -> clue.target() >= 1 && clue.target() <= size ? 1 : 0, false);
    }

    private Question label(List<Integer> cells, int holder, boolean signsShown) {
        Question near = label(cells, inscriptions.study(ClueWindow.LABEL, holder), signsShown);
        boolean mayRunOn = holder % size < size - 1 && cells.contains(holder + 1);
        if (!mayRunOn || inscriptions.at(ClueWindow.LABEL, holder).get(0).text().length() < 4) {
            return near;
        }
        Question far = label(cells, inscriptions.longLabelAt(holder), signsShown);
        boolean longer = far.best().text().length() > near.best().text().length()
                && far.best().chance() > 0.7;
        return longer || (near.best().chance() < 0.5 && far.best().chance() > 0.5) ? far : near;
    }

    private Question label(List<Integer> cells, List<Guess> guesses, boolean signsShown) {
        return Question.of(
                Doubt.Subject.LABEL, cells.get(0), guesses, clue -> usual(clue, cells.size(), signsShown), false);
    }

    private double usual(ClueText clue, int cells, boolean signsShown) {
        Operation operation = clue.operation();
        if (!operation.hasTarget() || (clue.target() == 0 && operation != Operation.SUBTRACT)) {
            return 0;
        }
        // A difference or a quotient is mostly of two cells.
        double shape = operation.needsTwoCells() && cells > 2 ? 5 * UNUSUAL : 1;
        boolean inRange = switch (operation) {
            case ADD -> clue.target() >= 3;
            case SUBTRACT -> clue.target() < size;
            case DIVIDE -> clue.target() <= size;
            default -> true;
        };
        return shape * (inRange ? 1 : UNUSUAL) * (clue.isBare() == signsShown ? UNUSUAL : 1);
    }
}
