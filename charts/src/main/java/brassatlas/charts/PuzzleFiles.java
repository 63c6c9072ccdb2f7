package brassatlas.charts;

import brassatlas.charts.publish.TextFiles;
import brassatlas.format.FileKind;
import brassatlas.format.PuzzleReader;
import brassatlas.format.Reading;
import brassatlas.format.Refusal;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.text.ReadingWords;
import java.io.InputStream;
import java.util.List;

/** Reads the puzzles of an {@link InputFile}. */
final class PuzzleFiles {
    /** Room for about a hundred thousand codes. */
    private static final int MAX_MEGABYTES = 8;

    private static final int MAX_BYTES = MAX_MEGABYTES << 20;

    /** One puzzle of a file, or why it could not be read. The source names the file, and the line in a list. */
    sealed interface Entry {
        String source();
    }

    record Found(String source, Puzzle puzzle) implements Entry {}

    record Unreadable(String source, String reason) implements Entry {}

    private PuzzleFiles() {}

    /** Never empty. */
    static List<Entry> read(String file, InputStream standardInput) {
        String name = InputFile.name(file);
        List<PuzzleReader.Entry> read;
        try {
            read = new PuzzleReader(new Solver()::mayHaveOneAnswer).readAll(text(file, standardInput));
        } catch (CommandFailure failure) {
            return List.of(new Unreadable(name, String.valueOf(failure.getMessage())));
        }
        return read.stream()
                .map(entry -> entry(read.size() == 1 ? name : name + ":" + entry.line(), entry.reading()))
                .toList();
    }

    /** The text of a file. Throws {@link CommandFailure} where there is none. */
    static String text(String file, InputStream standardInput) {
        byte[] bytes = InputFile.head(
                file,
                standardInput,
                MAX_BYTES + 1,
                "There is no such file. To read a code or an ID, pipe it in and name the file -.");
        String text = TextFiles.decode(bytes);
        FileKind.notText(text).ifPresent(refusal -> {
            throw new CommandFailure(ReadingWords.refusal(refusal));
        });
        if (bytes.length > MAX_BYTES) {
            throw new CommandFailure("This file is too large: the limit is " + MAX_MEGABYTES + " MB.");
        }
        return text;
    }

    private static Entry entry(String source, Reading reading) {
        return reading instanceof Reading.Read read
                ? new Found(source, read.puzzle())
                : new Unreadable(source, ReadingWords.refusal((Refusal) reading));
    }
}
