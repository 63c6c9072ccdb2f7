package brassatlas.proof;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one step says.
 *
 * @param sum its arithmetic; empty where it has none
 */
public record Reasoning(Argument argument, List<Term> sum, Outcome outcome) {
    /** The list of ways, if any, that is told before the argument itself. */
    public Argument.@Nullable Ways lead() {
        return argument instanceof Argument.Claim claim
                ? claim.ways()
                : argument instanceof Argument.Neighbours pair ? pair.theirs() : null;
    }
}
