package brassatlas.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The choices of allowed operations that New and worksheets offer. */
public enum OperationPreset {
    ALL("all", Recipe.ALL_OPERATIONS),
    ADD("add", Set.of(Operation.ADD)),
    ADD_SUBTRACT("add-subtract", Set.of(Operation.ADD, Operation.SUBTRACT)),
    MULTIPLY("multiply", Set.of(Operation.MULTIPLY)),
    MULTIPLY_DIVIDE("multiply-divide", Set.of(Operation.MULTIPLY, Operation.DIVIDE));

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Operation> operations;

    OperationPreset(String id, Set<Operation> operations) {
        this.id = id;
        this.operations = operations;
    }

    /** The name in stored choices. */
    public String id() {
        return id;
    }

    public Set<Operation> operations() {
        return operations;
    }

    public static Optional<OperationPreset> withId(String id) {
        return Lists.first(List.of(values()), preset -> preset.id.equals(id));
    }
}
