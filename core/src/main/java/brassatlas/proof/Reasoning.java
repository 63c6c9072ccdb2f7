package brassatlas.proof;

import java.util.List;

/**
 * All that one step says.
 *
 * @param sum its arithmetic; empty where it has none
 */
public record Reasoning(Argument argument, List<Term> sum, Outcome outcome) {}
