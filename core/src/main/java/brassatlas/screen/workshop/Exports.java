package brassatlas.screen.workshop;

import brassatlas.notation.KeenId;
import brassatlas.notation.TwoGridsWriter;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.TextFile;
import brassatlas.screen.Host;
import java.util.Optional;

/** The ways out of the workshop for a complete draft, whatever its answers. */
public record Exports(Puzzle puzzle, Host host) {
    public String grids() {
        return TwoGridsWriter.write(puzzle);
    }

    /** Empty where Keen cannot hold the puzzle. */
    public Optional<String> keenId() {
        return KeenId.write(puzzle);
    }

    public void copy(String text) {
        host.copy(text);
    }

    public void download() {
        host.download(new TextFile(puzzle.game().id() + "-" + puzzle.size() + "x" + puzzle.size() + ".txt", grids()));
    }
}
