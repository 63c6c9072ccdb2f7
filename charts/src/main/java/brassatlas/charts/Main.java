package brassatlas.charts;

import brassatlas.charts.press.CannotSet;
import brassatlas.charts.publish.CannotPublish;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point, which lends its three streams to each {@link Subcommand}. */
@Command(
        name = "charts",
        description = "Solves, explains, makes, prints, publishes and proves Mathrax and Calcudoku puzzles.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Version.class,
        subcommands = {
            ServeCommand.class,
            SolveCommand.class,
            ScanCommand.class,
            ExplainCommand.class,
            GenerateCommand.class,
            RenderCommand.class,
            BookCommand.class,
            VerifyCommand.class,
            AddClaimsCommand.class,
            PublishAtlasCommand.class,
            PublishDailiesCommand.class,
            ExtractMessagesCommand.class,
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the release's number.")
    boolean version;

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;

    Main(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = Terminal.forResults(out);
        this.err = Terminal.forMessages(err);
    }

    public static void main(String[] args) {
        System.exit(new Main(System.in, System.out, System.err).run(args));
    }

    int run(String... args) {
        int exitCode = new CommandLine(this)
                .setOut(out)
                .setErr(err)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setExecutionStrategy(this::execute)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                .execute(args);
        err.flush();
        return exitCode;
    }

    /** Help is printed outside any command, and its output can fail too. */
    private int execute(CommandLine.ParseResult parsed) {
        try {
            int exitCode = new CommandLine.RunLast().execute(parsed);
            out.flush();
            return exitCode;
        } catch (CommandFailure failure) {
            return report(failure);
        }
    }

    InputStream in() {
        return in;
    }

    /** For results. */
    PrintWriter out() {
        return out;
    }

    /** For messages and progress. */
    PrintWriter err() {
        return err;
    }

    private int report(Exception failure) {
        if (failure instanceof CommandFailure || failure instanceof CannotSet || failure instanceof CannotPublish) {
            err.println(failure.getMessage());
        } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            err.println("A file could not be read or written: " + failure.getMessage());
        } else {
            failure.printStackTrace(err);
        }
        return Exit.FAILURE;
    }
}
