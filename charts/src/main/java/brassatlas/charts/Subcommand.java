package brassatlas.charts;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** One command of the tool. Its call gives the exit code. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    Main main;

    @Spec
    private CommandSpec spec;

    /** Thrown, it prints the message with the command's usage, and exits with {@link Exit#WRONG_CALL}. */
    final ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final void require(boolean condition, String otherwise) {
        if (!condition) {
            throw wrongCall(otherwise);
        }
    }
}
