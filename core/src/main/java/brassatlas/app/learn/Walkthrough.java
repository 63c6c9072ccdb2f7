package brassatlas.app.learn;

import brassatlas.app.Host;
import brassatlas.proof.Hint;
import brassatlas.text.HintPanelWords;
import brassatlas.text.LearnWords;
import java.util.List;

/** Steps that the reader turns through, one at a time. */
public final class Walkthrough {
    private final Host host;
    private final int size;
    private final List<Hint.Explanation> steps;
    private int index;

    public Walkthrough(Host host, int size, List<Hint.Explanation> steps) {
        this.host = host;
        this.size = size;
        this.steps = List.copyOf(steps);
    }

    public Hint.Explanation step() {
        return steps.get(index);
    }

    /** Counts from 0. */
    public int index() {
        return index;
    }

    public int count() {
        return steps.size();
    }

    public boolean canTurn(int by) {
        return index + by >= 0 && index + by < steps.size();
    }

    public void turn(int by) {
        if (canTurn(by)) {
            index += by;
            host.announce(spoken());
        }
    }

    /** The step's sentence, and the candidates that it draws. */
    String spoken() {
        String sentence = count() == 1 ? step().sentence() : HintPanelWords.spokenStep(index, count(), step());
        return sentence + LearnWords.spokenMarks(size, step().marks());
    }
}
