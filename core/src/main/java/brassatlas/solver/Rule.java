package brassatlas.solver;

import brassatlas.proof.Technique;

/** How the solver finds the steps of one technique. */
interface Rule {
    Technique technique();

    /**
     * Strikes what the technique rules out. The rules before it in {@link Rules} have found nothing here.
     *
     * @param since the position's time at this rule's last look; whatever has not changed since can be skipped
     */
    void scan(Position position, int since, FoundSteps found);
}
