package brassatlas.solver.hint;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of a pattern in a search, with the links that it rests on. */
final class Link {
    final Pattern pattern;

    /** What it removes from each cell of the pattern's scope. */
    final int[] removed;

    final List<Link> premises;
    final int weight;

    /** Whether the player's notes show all that it removes, so that it and its premises cost nothing to use. */
    final boolean noted;

    /** Its weight, with that of all that it rests on. */
    final int cost;

    /** Its turn among the links that were taken. */
    int turn = Integer.MAX_VALUE;

    /** The link whose cost was last added up through this one. */
    private @Nullable Link countedFor;

    Link(Pattern pattern, int[] removed, List<Link> premises, int weight, boolean noted) {
        this.pattern = pattern;
        this.removed = removed;
        this.premises = premises;
        this.weight = weight;
        this.noted = noted;
        cost = weight + weightOf(premises);
    }

    /** All that it rests on in turn, and then itself. */
    List<Link> chain() {
        List<Link> chain = new ArrayList<>(List.of(this));
        for (int i = 0; i < chain.size(); i++) {
            for (Link premise : chain.get(i).premises) {
                if (!chain.contains(premise)) {
                    chain.add(premise);
                }
            }
        }
        chain.sort((a, b) -> Integer.compare(a.turn, b.turn));
        return chain;
    }

    private int weightOf(List<Link> links) {
        int total = 0;
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            if (link.countedFor != this && !link.noted) {
                link.countedFor = this;
                total += link.weight + weightOf(link.premises);
            }
        }
        return total;
    }
}
