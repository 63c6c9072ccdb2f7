package brassatlas.scan;

import brassatlas.puzzle.Cage;
import brassatlas.scan.BoardReader.Sheet;
import brassatlas.scan.grid.Lattice;
import brassatlas.scan.label.Guess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Holds a reading against the puzzle's own arithmetic. One answer does not prove a reading, and blind repair often
 * finds a wrong puzzle. So it changes two texts at most, only to readings that the network offered, and doubts both.
 */
final class Proofreader {
    /** A reading that is less likely is doubted even where the puzzle has one answer. */
    private static final double SURE = 0.5;

    /** Where it has not, something is wrong. The weakest readings are doubted, until they hold this much of the risk. */
    private static final double RISK_DOUBTED = 0.8;

    /** Even then, one this likely is doubted only where nothing else is. */
    private static final double SURE_AMID_FAULTS = 0.97;

    /** A second reading this likely is doubted if it gives one answer too. */
    private static final double RIVAL = 0.01;

    /** A player's right entry, taken for a given, always leaves one answer. So that alone says little for it. */
    private static final double RIVAL_OF_NOTHING = 0.15;

    private static final int MOST_TRIES = 80;

    /** A text read otherwise, with its chance against that of the best reading. */
    private record Change(Question question, String text, double odds) {}

    private record Repair(List<Change> changes, double odds) {
        int mended(List<Question> questions) {
            int mended = 0;
            for (Change change : changes) {
                mended += questions.contains(change.question()) ? 1 : 0;
            }
            return mended;
        }
    }

    private final Sheet sheet;
    private final AnswerCounter counter;
    private final List<Change> changes = new ArrayList<>();
    private final List<Doubt> doubts;

    /** The labels whose best reading no digits could meet. */
    private final List<Question> impossible = new ArrayList<>();

    Proofreader(Sheet sheet, AnswerCounter counter) {
        this.sheet = sheet;
        this.counter = counter;
        doubts = new ArrayList<>(sheet.wallDoubts());
        for (Question question : sheet.questions()) {
            if (!isPossible(question, question.best())) {
                impossible.add(question);
            }
            for (Guess option : question.options().subList(1, question.options().size())) {
                if (isPossible(question, option)) {
                    changes.add(new Change(
                            question,
                            option.text(),
                            option.chance() / question.best().chance()));
                }
            }
        }
        changes.sort((a, b) -> Double.compare(b.odds(), a.odds()));
    }

    /** A quick test of a cage by itself, which saves the tries of a repair for readings that have a chance. */
    private boolean isPossible(Question question, Guess reading) {
        Transcript alone =
                new Transcript(sheet.size(), sheet.walls()).with(question.subject(), question.cell(), reading.text());
        for (Cage cage : alone.draft().cages()) {
            for (int first = 1; first <= sheet.size(); first++) {
                for (int second = 1; second <= sheet.size(); second++) {
                    int[] digits = Arrays.copyOf(
                            new int[] {first, second}, cage.cells().size());
                    if (digits.length == 2
                            ? first != second && cage.holds(digits)
                            : cage.mayHold(digits, 2, sheet.size())) {
                        return true;
                    }
                }
            }
            return false;
        }
        return true;
    }

    ScannedBoard check(Lattice lattice) {
        Transcript transcript = new Transcript(sheet.size(), sheet.walls());
        for (Question question : sheet.questions()) {
            transcript = transcript.with(
                    question.subject(), question.cell(), question.best().text());
        }
        int answers = count(transcript);
        List<Change> repair = answers == 0 && transcript.draft().isComplete() ? repair(transcript) : List.of();
        for (Change change : repair) {
            doubt(change.question(), List.of(change.text()));
        }
        transcript = changed(transcript, repair);
        boolean oneAnswer = answers == 1 || !repair.isEmpty();
        if (oneAnswer) {
            doubtRivals(transcript);
        }
        for (Question question : sheet.questions()) {
            if (question.best().chance() < SURE || impossible.contains(question)) {
                doubt(question, List.of());
            }
        }
        if (!oneAnswer) {
            doubtWeakest();
        }
        doubts.sort((a, b) -> a.cell() - b.cell());
        return new ScannedBoard(lattice, transcript, List.copyOf(doubts), oneAnswer);
    }

    /** The likeliest one or two changes that give one answer; none where there are no such. */
    private List<Change> repair(Transcript transcript) {
        List<Repair> repairs = new ArrayList<>();

        for (int i = 0; i < changes.size(); i++) {
            Change change = changes.get(i);
            repairs.add(new Repair(List.of(change), change.odds()));
            for (Change other : changes.subList(0, Math.min(i, MOST_TRIES))) {
                if (!other.question().equals(change.question())) {
                    repairs.add(new Repair(List.of(other, change), other.odds() * change.odds()));
                }
            }
        }
        repairs.removeIf(repair -> repair.mended(impossible) < impossible.size());
        repairs.sort((a, b) -> Double.compare(b.odds(), a.odds()));
        for (Repair repair : repairs.subList(0, Math.min(MOST_TRIES, repairs.size()))) {
            if (count(changed(transcript, repair.changes())) == 1) {
                return repair.changes();
            }
        }
        return List.of();
    }

    private void doubtRivals(Transcript transcript) {
        for (Change change : changes.subList(0, Math.min(MOST_TRIES, changes.size()))) {
            Question question = change.question();
            boolean addsGiven = question.subject() == Doubt.Subject.LABEL
                    && question.best().text().isEmpty();
            if (change.odds() > (addsGiven ? RIVAL_OF_NOTHING : RIVAL)
                    && !isDoubted(question)
                    && count(changed(transcript, List.of(change))) == 1) {
                doubt(question, List.of(question.best().text(), change.text()));
            }
        }
    }

    private void doubtWeakest() {
        List<Question> weakestFirst = new ArrayList<>(sheet.questions());
        weakestFirst.sort((a, b) -> Double.compare(a.best().chance(), b.best().chance()));
        double risk = 0;
        for (Question question : weakestFirst) {
            risk += 1 - question.best().chance();
        }
        double doubted = 0;
        for (Question question : weakestFirst) {
            if (doubts.isEmpty()
                    || (doubted < RISK_DOUBTED * risk && question.best().chance() < SURE_AMID_FAULTS)) {
                doubt(question, List.of());
            }
            doubted += 1 - question.best().chance();
        }
    }

    private void doubt(Question question, List<String> first) {
        if (!isDoubted(question)) {
            doubts.add(question.doubt(first));
        }
    }

    private boolean isDoubted(Question question) {
        for (Doubt doubt : doubts) {
            if (doubt.subject() == question.subject() && doubt.cell() == question.cell()) {
                return true;
            }
        }
        return false;
    }

    private static Transcript changed(Transcript transcript, List<Change> changes) {
        Transcript changed = transcript;
        for (Change change : changes) {
            changed =
                    changed.with(change.question().subject(), change.question().cell(), change.text());
        }
        return changed;
    }

    private int count(Transcript transcript) {
        return transcript.draft().puzzle().map(counter::count).orElse(0);
    }
}
