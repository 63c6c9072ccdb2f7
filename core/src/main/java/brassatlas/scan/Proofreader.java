package brassatlas.scan;

import brassatlas.scan.BoardReader.Sheet;
import brassatlas.scan.grid.Lattice;
import brassatlas.scan.label.Guess;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds a reading against the puzzle's own arithmetic. One answer does not prove a reading, and blind repair often
 * finds a wrong puzzle. So it changes two texts at most, only to readings that the network offered, and doubts both.
 */
final class Proofreader {
    /** A reading that is less likely is doubted even where the puzzle has one answer. */
    private static final double SURE = 0.6;

    /** Where it has not, something is wrong, and a reading must be this likely to go undoubted. */
    private static final double SURE_AMID_FAULTS = 0.97;

    /** A second reading this likely is doubted if it gives one answer too. */
    private static final double RIVAL = 0.01;

    private static final int MOST_TRIES = 80;

    /** A text read otherwise, with its chance against that of the best reading. */
    private record Change(Question question, String text, double odds) {}

    private record Repair(List<Change> changes, double odds) {}

    private final Sheet sheet;
    private final AnswerCounter counter;
    private final List<Change> changes = new ArrayList<>();
    private final List<Doubt> doubts;

    Proofreader(Sheet sheet, AnswerCounter counter) {
        this.sheet = sheet;
        this.counter = counter;
        doubts = new ArrayList<>(sheet.wallDoubts());
        for (Question question : sheet.questions()) {
            for (Guess option : question.options().subList(1, question.options().size())) {
                changes.add(new Change(
                        question,
                        option.text(),
                        option.chance() / question.best().chance()));
            }
        }
        changes.sort((a, b) -> Double.compare(b.odds(), a.odds()));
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
        doubtUnsure(oneAnswer);
        doubts.sort((a, b) -> a.cell() - b.cell());
        return new ScannedBoard(lattice, transcript, List.copyOf(doubts), oneAnswer);
    }

    /** The likeliest one or two changes that give one answer; none where there are no such. */
    private List<Change> repair(Transcript transcript) {
        List<Repair> repairs = new ArrayList<>();
        List<Change> likely = changes.subList(0, Math.min(MOST_TRIES, changes.size()));
        for (int i = 0; i < likely.size(); i++) {
            Change change = likely.get(i);
            repairs.add(new Repair(List.of(change), change.odds()));
            for (Change other : likely.subList(0, i)) {
                if (!other.question().equals(change.question())) {
                    repairs.add(new Repair(List.of(other, change), other.odds() * change.odds()));
                }
            }
        }
        repairs.sort((a, b) -> Double.compare(b.odds(), a.odds()));
        for (Repair repair : repairs.subList(0, Math.min(MOST_TRIES, repairs.size()))) {
            if (count(changed(transcript, repair.changes())) == 1) {
                return repair.changes();
            }
        }
        return List.of();
    }

    private void doubtRivals(Transcript transcript) {
        for (Change change : changes.subList(0, Math.min(MOST_TRIES / 4, changes.size()))) {
            Question question = change.question();
            if (change.odds() > RIVAL && !isDoubted(question) && count(changed(transcript, List.of(change))) == 1) {
                doubt(question, List.of(question.best().text(), change.text()));
            }
        }
    }

    private void doubtUnsure(boolean oneAnswer) {
        Question weakest = sheet.questions().get(0);
        for (Question question : sheet.questions()) {
            weakest = question.best().chance() < weakest.best().chance() ? question : weakest;
            if (question.best().chance() < (oneAnswer ? SURE : SURE_AMID_FAULTS) && !isDoubted(question)) {
                doubt(question, List.of());
            }
        }
        if (!oneAnswer && doubts.isEmpty()) {
            doubt(weakest, List.of());
        }
    }

    private void doubt(Question question, List<String> first) {
        doubts.add(question.doubt(first));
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
