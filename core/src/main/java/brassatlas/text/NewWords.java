package brassatlas.text;

import brassatlas.puzzle.Operation;
import brassatlas.puzzle.OperationPreset;

/** The New dialog. */
public final class NewWords {
    public static final String TITLE = "New puzzle";
    public static final String GAME = "Game";
    public static final String SIZE = "Size";
    public static final String LEVEL = "Level";
    public static final String OPERATIONS = "Operations";
    public static final String HIDDEN = "Hide the operations";
    public static final String CHALLENGE = "Challenge: the third mistake loses";
    public static final String START = "Start";

    private NewWords() {}

    public static String signs(OperationPreset preset) {
        StringBuilder signs = new StringBuilder();
        for (Operation operation : Operation.ARITHMETIC) {
            signs.append(preset.operations().contains(operation) ? PuzzleWords.sign(operation) + " " : "");
        }
        return preset == OperationPreset.ALL ? "All" : signs.toString().trim();
    }
}
