package brassatlas.proof;

import java.util.List;

/**
 * Whether a drill's technique justifies a move.
 *
 * @param steps why it does, or why it does not
 */
public record Judgement(boolean accepted, List<Hint.Explanation> steps) {}
