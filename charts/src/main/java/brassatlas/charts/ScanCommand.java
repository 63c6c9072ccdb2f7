package brassatlas.charts;

import brassatlas.engine.ScanRequest;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.Doubt;
import brassatlas.scan.PictureReader;
import brassatlas.scan.ScanResult;
import brassatlas.scan.ScannedBoard;
import brassatlas.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "scan", description = "Reads the puzzles in pictures, and prints their codes.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ScanCommand extends Subcommand {
    @Option(names = "--json", description = "Print each puzzle as a line of JSON, with its doubts.")
    boolean json;

    @Parameters(
            paramLabel = "PICTURE",
            arity = "1..*",
            description = "A PNG, JPEG, GIF or PDF file; - is standard input.")
    List<String> files;

    private final Solver solver = new Solver();

    /** A file as it was named, and a page of it. */
    private record Source(String file, int page) {
        String name() {
            String name = InputFile.name(file);
            return page == PictureFiles.NO_PAGE ? name : name + ", page " + page;
        }
    }

    static PictureReader reader(Solver solver) throws IOException {
        return ScanRequest.reader(IOUtils.toByteArray(PictureReader.class.getResource(PictureReader.WEIGHTS)), solver);
    }

    @Override
    public Integer call() throws IOException {
        PictureReader reader = reader(solver);
        boolean allGave = true;
        for (String file : files) {
            allGave &= scan(file, reader);
        }
        return allGave ? Exit.SUCCESS : Exit.FAILURE;
    }

    /** Tells whether the file gave a puzzle with one answer. */
    private boolean scan(String file, PictureReader reader) {
        Source whole = new Source(file, PictureFiles.NO_PAGE);
        List<ScannedBoard> boards = new ArrayList<>();
        List<Source> blurred = new ArrayList<>();
        try {
            PictureFiles.read(file, main.in(), (picture, page) -> {
                ScanResult result = reader.scan(picture, step -> {});
                if (result instanceof ScanResult.Found found) {
                    found.boards().forEach(board -> report(new Source(file, page), board));
                    boards.addAll(found.boards());
                } else if (result == ScanResult.Nothing.BLURRED) {
                    blurred.add(new Source(file, page));
                }
            });
        } catch (CommandFailure failure) {
            refuse(whole, String.valueOf(failure.getMessage()));
            return false;
        }
        for (Source source : blurred) {
            refuse(
                    source,
                    "The grid is too blurred or too small to read. Take another picture, closer and in more light.");
        }
        if (boards.isEmpty() && blurred.isEmpty()) {
            refuse(whole, "No Calcudoku or Mathrax of 3×3 to 9×9 was found. The whole grid must be in the picture.");
        }
        return boards.stream().anyMatch(ScannedBoard::hasOneAnswer);
    }

    private void report(Source source, ScannedBoard board) {
        Puzzle puzzle = board.transcript().draft().puzzle().orElse(null);
        int size = board.lattice().size();
        String unread = "Some clues of a " + size + "×" + size + " grid could not be read.";
        if (json) {
            Json line = puzzle == null ? PuzzleJson.error(unread) : PuzzleJson.of(puzzle, solver.examine(puzzle));
            print(source, line.with("doubts", Json.each(board.doubts(), doubt -> json(doubt, size))));
        } else if (puzzle != null) {
            main.out().println(PuzzleCode.write(puzzle));
        }
        String name = source.name() + ": " + (puzzle == null ? "" : PuzzleCode.write(puzzle) + ": ");
        if (!board.hasOneAnswer()) {
            main.err().println(name + (puzzle == null ? unread : "As it was read, this has no single answer."));
        }
        board.doubts().forEach(doubt -> main.err().println(name + sentence(doubt, size)));
    }

    private void refuse(Source source, String reason) {
        if (json) {
            print(source, PuzzleJson.error(reason));
        }
        main.err().println(source.name() + ": " + reason);
    }

    private void print(Source source, Json fields) {
        Json line = Json.of("file", source.file());
        if (source.page() != PictureFiles.NO_PAGE) {
            line.put("page", source.page());
        }
        line.putAll(fields);
        main.out().println(line.line());
    }

    private static Json json(Doubt doubt, int size) {
        String subject = switch (doubt.subject()) {
            case LABEL -> "label";
            case SEAL -> "seal";
            case RIGHT_EDGE -> "right";
            case LOWER_EDGE -> "below";
        };
        return Json.of("at", Json.place(size, doubt.cell()))
                .with("readings", doubt.readings())
                .with("of", subject);
    }

    private static String sentence(Doubt doubt, int size) {
        String what = switch (doubt.subject()) {
            case LABEL -> "the clue in";
            case SEAL -> "the seal below and right of";
            case RIGHT_EDGE -> "the edge right of";
            case LOWER_EDGE -> "the edge below";
        };
        List<String> readings = doubt.readings().stream()
                .map(text -> text.isEmpty() ? "nothing" : text)
                .toList();
        String others =
                readings.size() == 1 ? "" : ", but may be " + String.join(" or ", readings.subList(1, readings.size()));
        return "Check %s row %d, column %d. It was read as %s%s."
                .formatted(what, doubt.cell() / size + 1, doubt.cell() % size + 1, readings.get(0), others);
    }
}
