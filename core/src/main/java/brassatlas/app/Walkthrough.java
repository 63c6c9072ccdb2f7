package brassatlas.app;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.Citation;
import brassatlas.text.HintPanelWords;
import brassatlas.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A proof that the reader turns through, one step at a time. Why opens the folded steps behind a fact, to any depth. */
public final class Walkthrough {
    /** Steps that are turned through together: those that are not folded, or those behind one fact. */
    private static final class Run {
        final List<Integer> places;
        int index;

        /** Which citation of the step on show was opened last; -1 for none. */
        int opened = -1;

        Run(List<Integer> places) {
            this.places = places;
        }
    }

    private final Host host;
    private final Puzzle puzzle;

    /** The last is on show. */
    private final List<Run> runs = new ArrayList<>();

    private List<Hint.Explanation> steps;

    public Walkthrough(Host host, Puzzle puzzle, List<Hint.Explanation> steps) {
        this.host = host;
        this.puzzle = puzzle;
        this.steps = steps;
        rewind();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Hint.Explanation step() {
        return steps.get(run().places.get(run().index));
    }

    /** The place, among all the proof's steps, of the one on show, or of the one whose Why is open. */
    public int place() {
        return runs.get(0).places.get(runs.get(0).index);
    }

    /** Counts from 0. */
    public int index() {
        return run().index;
    }

    public int count() {
        return run().places.size();
    }

    public boolean canTurn(int by) {
        return index() + by >= 0 && index() + by < count();
    }

    /** Turns as far as it can. */
    public void turn(int by) {
        run().index = Math.max(0, Math.min(count() - 1, index() + by));
        run().opened = -1;
        announce();
    }

    /** Turns one step, or past either end of a Why goes back out of it, and tells whether it could do either. */
    public boolean move(int by) {
        if (!canTurn(by)) {
            return closeWhy();
        }
        turn(by);
        return true;
    }

    /** Goes back to the first step, with every Why closed. */
    public void rewind() {
        runs.clear();
        runs.add(new Run(Hint.unfolded(steps)));
    }

    /** The lines under the step on show. */
    public List<Citation> citations() {
        return citations(run());
    }

    /** Opens the proof of one of the {@link #citations}. */
    public void why(int citation) {
        run().opened = citation;
        runs.add(new Run(citations().get(citation).proof()));
        turn(0);
    }

    /** How many Whys are open. */
    public int depth() {
        return runs.size() - 1;
    }

    /** What the innermost open Why proves. */
    public Optional<Citation> question() {
        if (depth() == 0) {
            return Optional.empty();
        }
        Run outer = runs.get(depth() - 1);
        return Optional.of(citations(outer).get(outer.opened));
    }

    /** Whether the reader has just come back from this citation's proof. */
    public boolean isBackFrom(int citation) {
        return run().opened == citation;
    }

    /** Goes back out of the innermost Why, and tells whether one was open. */
    public boolean closeWhy() {
        if (depth() == 0) {
            return false;
        }
        runs.remove(depth());
        announce();
        return true;
    }

    private void announce() {
        host.whenDownloaded(() -> host.announce(spoken()));
    }

    /** Takes the same proof in another language. The reader keeps their place. */
    public void reword(List<Hint.Explanation> reworded) {
        steps = reworded;
    }

    /** The step's words, the candidates that it draws and the facts that it cites. */
    public String spoken() {
        List<String> sentences = new ArrayList<>(List.of(HintPanelWords.spokenStep(index(), count(), step(), puzzle)));
        citations().forEach(citation -> sentences.add(citation.spoken(puzzle)));
        return Message.sentences(sentences);
    }

    private Run run() {
        return runs.get(depth());
    }

    private List<Citation> citations(Run run) {
        return Citation.of(steps, run.places, run.places.get(run.index));
    }
}
