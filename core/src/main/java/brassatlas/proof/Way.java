package brassatlas.proof;

import brassatlas.puzzle.Operation;
import java.util.List;

/** One way to meet a clue, in any order: such as 2×6. */
public record Way(Operation operation, List<Integer> values) {}
